import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

class Game {
    int[][] number = new int[4][4];
    int[][] arrow = new int[4][4];
    int y, x, point;

    Game() {
    }

    Game(Game g, int y, int x) {
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                number[i][j] = g.number[i][j];
                arrow[i][j] = g.arrow[i][j];
            }
        }
        this.y = y;
        this.x = x;
        point = g.point + number[y][x];
        number[y][x] = -1;
    }
}

public class Main {
    public static int[] my = {-1, -1, 0, 1, 1, 1, 0, -1};
    public static int[] mx = {0, -1, -1, -1, 0, 1, 1, 1};

    public static void swap(int[][] a, int y1, int x1, int y2, int x2) {
        int t = a[y1][x1];
        a[y1][x1] = a[y2][x2];
        a[y2][x2] = t;
    }

    public static int[] findFish(Game g, int n) {
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
                if (g.number[i][j] == n) return new int[]{i, j};
        return null;
    }

    public static void moveAllFish(Game g) {
        for (int n = 1; n < 17; n++) {
            int[] p = findFish(g, n);
            if (p == null) continue;
            for (int d = g.arrow[p[0]][p[1]]; ; d = (d + 1) % 8) {
                int y = p[0] + my[d];
                int x = p[1] + mx[d];
                if (y > -1 && y < 4 && x > -1 && x < 4 && g.number[y][x] != -1) {
                    g.arrow[p[0]][p[1]] = d;
                    swap(g.number, p[0], p[1], y, x);
                    swap(g.arrow, p[0], p[1], y, x);
                    break;
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Game origin = new Game();
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                origin.number[i][j] = kb.nextInt();
                origin.arrow[i][j] = kb.nextInt() - 1;
            }
        }

        Deque<Game> dq = new ArrayDeque<>();
        dq.add(new Game(origin, 0, 0));
        int answer = 0;
        while (!dq.isEmpty()) {
            Game g = dq.pollFirst();
            if (g.point > answer) answer = g.point;
            moveAllFish(g);
            g.number[g.y][g.x] = 0;
            int d = g.arrow[g.y][g.x];
            for (int i = 1; i <= 3; i++) {
                int y = g.y + my[d] * i;
                int x = g.x + mx[d] * i;
                if (y > -1 && y < 4 && x > -1 && x < 4 && g.number[y][x] > 0) dq.addLast(new Game(g, y, x));
            }
        }
        System.out.println(answer);
    }
}
