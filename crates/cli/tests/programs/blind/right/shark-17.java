import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {

    enum Direction {
        N(-1, 0), NW(-1, -1), W(0, -1), SW(1, -1), S(1, 0), SE(1, 1), E(0, 1), NE(-1, 1);

        final int dr;
        final int dc;

        Direction(int dr, int dc) {
            this.dr = dr;
            this.dc = dc;
        }

        Direction rotate() {
            return values()[(ordinal() + 1) % 8];
        }
    }

    static final class Fish {
        final int number;
        final Direction direction;

        Fish(int number, Direction direction) {
            this.number = number;
            this.direction = direction;
        }
    }

    static final class Sea {
        final Fish[][] cells = new Fish[4][4];

        Sea copy() {
            Sea sea = new Sea();
            for (int r = 0; r < 4; r++) {
                sea.cells[r] = cells[r].clone();
            }
            return sea;
        }

        boolean contains(int r, int c) {
            return 0 <= r && r < 4 && 0 <= c && c < 4;
        }

        void swim(int number, int sharkRow, int sharkCol) {
            for (int r = 0; r < 4; r++) {
                for (int c = 0; c < 4; c++) {
                    if (cells[r][c] == null || cells[r][c].number != number) {
                        continue;
                    }
                    Direction d = cells[r][c].direction;
                    while (!contains(r + d.dr, c + d.dc) || (r + d.dr == sharkRow && c + d.dc == sharkCol)) {
                        d = d.rotate();
                    }
                    cells[r][c] = cells[r + d.dr][c + d.dc];
                    cells[r + d.dr][c + d.dc] = new Fish(number, d);
                    return;
                }
            }
        }

        int hunt(int r, int c) {
            Fish prey = cells[r][c];
            cells[r][c] = null;
            for (int number = 1; number <= 16; number++) {
                swim(number, r, c);
            }

            int max = 0;
            Direction d = prey.direction;
            for (int nr = r + d.dr, nc = c + d.dc; contains(nr, nc); nr += d.dr, nc += d.dc) {
                if (cells[nr][nc] != null) {
                    max = Math.max(max, copy().hunt(nr, nc));
                }
            }
            return prey.number + max;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Sea sea = new Sea();
        for (int r = 0; r < 4; r++) {
            String[] line = br.readLine().trim().split("\\s+");
            for (int c = 0; c < 4; c++) {
                int number = Integer.parseInt(line[c * 2]);
                int direction = Integer.parseInt(line[c * 2 + 1]);
                sea.cells[r][c] = new Fish(number, Direction.values()[direction - 1]);
            }
        }
        System.out.println(sea.hunt(0, 0));
    }
}
