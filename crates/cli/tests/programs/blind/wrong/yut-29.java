import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

public class Main {

    // 칸 id % 100 = 점수
    static final int[][] PATH = {
            {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
            {10, 113, 116, 119, 125, 130, 135, 40},
            {20, 122, 24, 125, 130, 135, 40},
            {30, 128, 127, 126, 125, 130, 135, 40}
    };

    static class Horse {
        final int path;
        final int index;

        Horse(int path, int index) {
            this.path = path;
            this.index = index;
        }

        boolean isFinished() {
            return index >= PATH[path].length;
        }

        int id() {
            return PATH[path][index];
        }

        Horse move(int count) {
            if (path == 0 && (id() == 10 || id() == 20 || id() == 30)) {
                return new Horse(id() / 10, count);
            }
            return new Horse(path, index + count);
        }
    }

    static int[] numbers;
    static Horse[] horses = new Horse[4];
    static Set<Integer> taken = new HashSet<>();

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        numbers = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
        Arrays.fill(horses, new Horse(0, 0));
        System.out.println(search(0));
    }

    static int search(int turn) {
        if (turn == numbers.length) {
            return 0;
        }

        int result = 0;
        for (int i = 0; i < 4 && i <= turn; i++) {
            Horse origin = horses[i];
            if (origin.isFinished()) {
                continue;
            }
            Horse moved = origin.move(numbers[turn]);
            if (!moved.isFinished() && taken.contains(moved.id())) {
                continue;
            }

            taken.remove(origin.id());
            horses[i] = moved;
            if (moved.isFinished()) {
                result = Math.max(result, search(turn + 1));
            } else {
                taken.add(moved.id());
                result = Math.max(result, moved.id() % 100 + search(turn + 1));
                taken.remove(moved.id());
            }
            horses[i] = origin;
            taken.add(origin.id());
        }
        return result;
    }
}
