// A static grid and a list of fish, which are saved, and put back row by row. A cell is cleared before a swap.
import java.util.*;

public class Main {
    static int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1}, dy = {0, -1, -1, -1, 0, 1, 1, 1};
    static int[][] map = new int[4][4];
    static List<Fish> fishes = new ArrayList<>();
    static int answer;

    static class Fish implements Comparable<Fish> {
        int id, x, y, dir;
        boolean alive;
        Fish(int id, int x, int y, int dir, boolean alive) {
            this.id = id; this.x = x; this.y = y; this.dir = dir; this.alive = alive;
        }
        public int compareTo(Fish other) { return id - other.id; }
    }

    static void move(Fish fish) {
        if (!fish.alive) return;
        for (int i = 0; i < 8; i++) {
            int d = (fish.dir + i) % 8, nx = fish.x + dx[d], ny = fish.y + dy[d];
            if (nx < 0 || ny < 0 || nx > 3 || ny > 3 || map[nx][ny] < 0) continue;
            map[fish.x][fish.y] = 0;
            if (map[nx][ny] > 0) {
                Fish other = fishes.get(map[nx][ny] - 1);
                other.x = fish.x;
                other.y = fish.y;
                map[fish.x][fish.y] = other.id;
            }
            fish.x = nx;
            fish.y = ny;
            map[nx][ny] = fish.id;
            fish.dir = d;
            return;
        }
    }

    static void dfs(int x, int y, int sum) {
        Fish prey = fishes.get(map[x][y] - 1);
        prey.alive = false;
        map[x][y] = -1;
        answer = Math.max(answer, sum += prey.id);
        fishes.forEach(Main::move);
        map[x][y] = 0;
        for (int k = 1; k < 4; k++) {
            int nx = x + dx[prey.dir] * k, ny = y + dy[prey.dir] * k;
            if (nx < 0 || ny < 0 || nx > 3 || ny > 3 || map[nx][ny] == 0) continue;
            int[][] saved = new int[4][];
            for (int i = 0; i < 4; i++) saved[i] = map[i].clone();
            List<Fish> before = new ArrayList<>();
            for (Fish f : fishes) before.add(new Fish(f.id, f.x, f.y, f.dir, f.alive));
            List<Fish> own = fishes;
            fishes = before;
            dfs(nx, ny, sum);
            for (int i = 0; i < 4; i++) System.arraycopy(saved[i], 0, map[i], 0, 4);
            fishes = own;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 16; i++) {
            map[i / 4][i % 4] = in.nextInt();
            fishes.add(new Fish(map[i / 4][i % 4], i / 4, i % 4, in.nextInt() - 1, true));
        }
        Collections.sort(fishes);
        dfs(0, 0, 0);
        System.out.println(answer);
    }
}
