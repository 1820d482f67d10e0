import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int EMPTY = 0, SHARK = -1;
    static int[] rowMove = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] colMove = {0, -1, -1, -1, 0, 1, 1, 1};
    static int maxEat;

    static class Point {
        int row, col;

        Point(int row, int col) {
            this.row = row;
            this.col = col;
        }

        Point go(int d) {
            return new Point(row + rowMove[d], col + colMove[d]);
        }

        boolean valid() {
            return row >= 0 && col >= 0 && row < 4 && col < 4;
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int[][] space = new int[4][4];
        int[] direction = new int[17];
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                space[i][j] = input.nextInt();
                direction[space[i][j]] = input.nextInt() - 1;
            }
        }

        // 상어 입장
        int first = space[0][0];
        space[0][0] = SHARK;
        backtracking(space, direction, new Point(0, 0), direction[first], first);
        System.out.println(maxEat);
    }

    static void backtracking(int[][] space, int[] direction, Point shark, int sharkDir, int eat) {
        moveFishes(space, direction);

        // 먹을 수 있는 후보
        List<Point> candidates = new ArrayList<>();
        for (Point p = shark.go(sharkDir); p.valid(); p = p.go(sharkDir)) {
            if (space[p.row][p.col] > 0) candidates.add(p);
        }
        if (candidates.isEmpty()) {
            maxEat = Math.max(maxEat, eat);
            return;
        }

        for (Point p : candidates) {
            int[][] copied = new int[4][4];
            for (int i = 0; i < 4; i++) System.arraycopy(space[i], 0, copied[i], 0, 4);
            int number = copied[p.row][p.col];
            copied[p.row][p.col] = SHARK;
            backtracking(copied, direction.clone(), p, direction[number], eat + number);
        }
    }

    static void moveFishes(int[][] space, int[] direction) {
        for (int number = 1; number <= 16; number++) {
            Point from = locate(space, number);
            if (from == null) continue;
            for (int i = 0; i < 8; i++) {
                int d = (direction[number] + i) % 8;
                Point to = from.go(d);
                if (!to.valid() || space[to.row][to.col] < EMPTY) continue;
                space[from.row][from.col] = space[to.row][to.col];
                space[to.row][to.col] = number;
                direction[number] = d;
                break;
            }
        }
    }

    static Point locate(int[][] space, int number) {
        for (int i = 0; i < 16; i++) {
            if (space[i / 4][i % 4] == number) return new Point(i / 4, i % 4);
        }
        return null;
    }
}
