import java.io.*;
import java.util.*;

class Fish implements Cloneable {
    int id, y, x, d;

    Fish(int id, int y, int x, int d) {
        this.id = id;
        this.y = y;
        this.x = x;
        this.d = d;
    }

    @Override
    public Fish clone() {
        return new Fish(id, y, x, d);
    }
}

public class Main {
    private static final int SIZE = 4;
    private static final int[] DY = {-1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] DX = {0, -1, -1, -1, 0, 1, 1, 1};

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        TreeMap<Integer, Fish> fishes = new TreeMap<>();
        for (int y = 0; y < SIZE; y++) {
            String[] tokens = reader.readLine().trim().split(" ");
            for (int x = 0; x < SIZE; x++) {
                int id = Integer.parseInt(tokens[2 * x]);
                fishes.put(id, new Fish(id, y, x, Integer.parseInt(tokens[2 * x + 1]) - 1));
            }
        }
        System.out.println(simulate(fishes, toGrid(fishes)[0][0]));
    }

    private static int simulate(TreeMap<Integer, Fish> before, int target) {
        TreeMap<Integer, Fish> fishes = new TreeMap<>();
        before.forEach((id, fish) -> fishes.put(id, fish.clone()));
        Fish shark = fishes.remove(target);
        int[][] grid = toGrid(fishes);

        for (Fish fish : fishes.values()) {
            while (!canGo(fish.y + DY[fish.d], fish.x + DX[fish.d], shark)) {
                fish.d = (fish.d + 1) % 8;
            }
            int ny = fish.y + DY[fish.d];
            int nx = fish.x + DX[fish.d];
            Fish other = fishes.get(grid[ny][nx]);
            if (other != null) {
                other.y = fish.y;
                other.x = fish.x;
                grid[other.y][other.x] = other.id;
            }
            fish.y = ny;
            fish.x = nx;
            grid[ny][nx] = fish.id;
        }

        int best = 0;
        for (int step = 1; step < SIZE; step++) {
            int ny = shark.y + DY[shark.d] * step;
            int nx = shark.x + DX[shark.d] * step;
            if (canGo(ny, nx, shark) && grid[ny][nx] != 0) {
                best = Math.max(best, simulate(fishes, grid[ny][nx]));
            }
        }
        return target + best;
    }

    private static int[][] toGrid(TreeMap<Integer, Fish> fishes) {
        int[][] grid = new int[SIZE][SIZE];
        for (Fish fish : fishes.values()) {
            grid[fish.y][fish.x] = fish.id;
        }
        return grid;
    }

    private static boolean canGo(int y, int x, Fish shark) {
        if (y < 0 || x < 0 || y >= SIZE || x >= SIZE) {
            return false;
        }
        return y != shark.y || x != shark.x;
    }
}
