import java.io.*;
import java.util.*;

public class Main {

    static Fish[][] grid;
    static int best;
    static final int[] di = {-1, -1, 0, 1, 1, 1, 0, -1}, dj = {0, -1, -1, -1, 0, 1, 1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        grid = new Fish[4][4];
        for (int i = 0; i < 4; i++) {
            int[] in = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
            for (int j = 0; j < 4; j++) grid[i][j] = new Fish(in[j << 1], in[(j << 1) + 1] - 1, i, j);
        }
        process(0, 0, 0);
        System.out.print(new StringBuilder().append(best).append('\n'));
    }

    static void process(int si, int sj, int score) {
        Fish[][] backup = grid;
        Fish prey = backup[si][sj];
        score += prey.size;
        best = Math.max(best, score);

        // 번호 작은 순서대로 꺼내기
        PriorityQueue<Fish> pq = new PriorityQueue<>();
        grid = new Fish[4][4];
        for (Fish[] row : backup) {
            for (Fish f : row) {
                if (f == null || f == prey) continue;
                pq.add(grid[f.i][f.j] = new Fish(f.size, f.d, f.i, f.j));
            }
        }

        while (!pq.isEmpty()) {
            Fish cur = pq.poll();
            int ni = cur.i + di[cur.d], nj = cur.j + dj[cur.d];
            if (!inner(ni, nj) || (ni == si && nj == sj)) {
                cur.d = (cur.d + 1) % 8;
                pq.add(cur);
                continue;
            }
            place(grid[ni][nj], cur.i, cur.j);
            place(cur, ni, nj);
        }

        for (int m = 1; inner(si + m * di[prey.d], sj + m * dj[prey.d]); m++) {
            int ni = si + m * di[prey.d], nj = sj + m * dj[prey.d];
            if (grid[ni][nj] != null) process(ni, nj, score);
        }
        grid = backup;
    }

    static void place(Fish f, int i, int j) {
        grid[i][j] = f;
        if (f != null) {
            f.i = i;
            f.j = j;
        }
    }

    static boolean inner(int i, int j) {
        return i >= 0 && j >= 0 && i < 4 && j < 4;
    }

    static class Fish implements Comparable<Fish> {
        int size, d, i, j;

        public Fish(int size, int d, int i, int j) {
            this.size = size;
            this.d = d;
            this.i = i;
            this.j = j;
        }

        @Override
        public int compareTo(Fish o) {
            return Integer.compare(size, o.size);
        }
    }
}
