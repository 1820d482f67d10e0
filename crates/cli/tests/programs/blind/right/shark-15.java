import java.io.*;
import java.util.*;

public class Main {
    static class Shark {
        int x, y, dir, eatSum;

        Shark(int x, int y, int dir, int eatSum) {
            this.x = x;
            this.y = y;
            this.dir = dir;
            this.eatSum = eatSum;
        }
    }

    static class Fish {
        int x, y, id, dir;
        boolean isAlive;

        Fish(int x, int y, int id, int dir, boolean isAlive) {
            this.x = x;
            this.y = y;
            this.id = id;
            this.dir = dir;
            this.isAlive = isAlive;
        }
    }

    static int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dy = {0, -1, -1, -1, 0, 1, 1, 1};
    static int maxSum = 0;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[][] arr = new int[4][4];
        List<Fish> fishes = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 4; j++) {
                arr[i][j] = Integer.parseInt(st.nextToken());
                fishes.add(new Fish(i, j, arr[i][j], Integer.parseInt(st.nextToken()) - 1, true));
            }
        }
        Collections.sort(fishes, (o1, o2) -> o1.id - o2.id);

        Fish f = fishes.get(arr[0][0] - 1);
        f.isAlive = false;
        arr[0][0] = -1;
        dfs(arr, new Shark(0, 0, f.dir, f.id), fishes);
        System.out.println(maxSum);
    }

    static void dfs(int[][] arr, Shark shark, List<Fish> fishes) {
        maxSum = Math.max(maxSum, shark.eatSum);
        fishes.forEach(e -> moveFish(e, arr, fishes));

        for (int dist = 1; dist < 4; dist++) {
            int nx = shark.x + dx[shark.dir] * dist;
            int ny = shark.y + dy[shark.dir] * dist;
            if (nx < 0 || nx >= 4 || ny < 0 || ny >= 4 || arr[nx][ny] <= 0) continue;

            int[][] arrCopy = Arrays.stream(arr).map(int[]::clone).toArray(int[][]::new);
            List<Fish> fishCopy = new ArrayList<>();
            for (Fish e : fishes) fishCopy.add(new Fish(e.x, e.y, e.id, e.dir, e.isAlive));

            Fish f = fishCopy.get(arr[nx][ny] - 1);
            f.isAlive = false;
            arrCopy[shark.x][shark.y] = 0;
            arrCopy[nx][ny] = -1;
            dfs(arrCopy, new Shark(nx, ny, f.dir, shark.eatSum + f.id), fishCopy);
        }
    }

    static void moveFish(Fish fish, int[][] arr, List<Fish> fishes) {
        if (!fish.isAlive) return;
        for (int i = 0; i < 8; i++) {
            int nextDir = (fish.dir + i) % 8;
            int nx = fish.x + dx[nextDir];
            int ny = fish.y + dy[nextDir];
            if (nx < 0 || nx >= 4 || ny < 0 || ny >= 4 || arr[nx][ny] == -1) continue;

            arr[fish.x][fish.y] = arr[nx][ny];
            if (arr[nx][ny] > 0) {
                Fish temp = fishes.get(arr[nx][ny] - 1);
                temp.x = fish.x;
                temp.y = fish.y;
            }
            fish.x = nx;
            fish.y = ny;
            fish.dir = nextDir;
            arr[nx][ny] = fish.id;
            return;
        }
    }
}
