// A grid of numbers and an array of fish, both copied for each choice of prey.
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1}, DC = {0, -1, -1, -1, 0, 1, 1, 1};

    static class Fish {
        int r, c, way;
        boolean eaten;

        Fish copy() {
            Fish other = new Fish();
            other.r = r; other.c = c; other.way = way; other.eaten = eaten;
            return other;
        }
    }

    static boolean inside(int r, int c) { return r >= 0 && c >= 0 && r < 4 && c < 4; }

    static int hunt(int[][] given, Fish[] school, int sr, int sc) {
        int[][] map = new int[4][4];
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++) map[i][j] = given[i][j];
        Fish[] fish = new Fish[17];
        for (int n = 1; n <= 16; n++) fish[n] = school[n].copy();
        int prey = map[sr][sc], way = fish[prey].way, best = 0;
        fish[prey].eaten = true;
        map[sr][sc] = 0;
        for (int n = 1; n <= 16; n++) {
            Fish f = fish[n];
            if (f.eaten) continue;
            int d = f.way;
            while (!inside(f.r + DR[d], f.c + DC[d]) || f.r + DR[d] == sr && f.c + DC[d] == sc) d = (d + 1) % 8;
            int r = f.r + DR[d], c = f.c + DC[d], other = map[r][c];
            map[r][c] = n;
            map[f.r][f.c] = other;
            if (other != 0) { fish[other].r = f.r; fish[other].c = f.c; }
            f.r = r; f.c = c; f.way = d;
        }
        for (int r = sr + DR[way], c = sc + DC[way]; inside(r, c); r += DR[way], c += DC[way])
            if (map[r][c] != 0) best = Math.max(best, hunt(map, fish, r, c));
        return prey + best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] map = new int[4][4];
        Fish[] fish = new Fish[17];
        for (int i = 0; i < 16; i++) {
            Fish f = new Fish();
            map[i / 4][i % 4] = in.nextInt();
            f.r = i / 4; f.c = i % 4; f.way = in.nextInt() - 1;
            fish[map[i / 4][i % 4]] = f;
        }
        System.out.println(hunt(map, fish, 0, 0));
    }
}
