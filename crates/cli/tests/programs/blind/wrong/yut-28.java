import java.util.Scanner;

public class Main {
    static int[] input = new int[10];
    static int[] order = new int[10];
    static int max = 0;

    // {점수, 1칸, 2칸, 3칸, 4칸, 5칸}
    static int[][] table = {
        {0, 1, 2, 3, 4, 5}, {2, 2, 3, 4, 5, 6}, {4, 3, 4, 5, 6, 7},
        {6, 4, 5, 6, 7, 8}, {8, 5, 6, 7, 8, 9}, {10, 21, 22, 23, 29, 30},
        {12, 7, 8, 9, 10, 11}, {14, 8, 9, 10, 11, 12}, {16, 9, 10, 11, 12, 13},
        {18, 10, 11, 12, 13, 14}, {20, 24, 25, 29, 30, 31}, {22, 12, 13, 14, 15, 16},
        {24, 13, 14, 15, 16, 17}, {26, 14, 15, 16, 17, 18}, {28, 15, 16, 17, 18, 19},
        {30, 26, 27, 28, 29, 30}, {32, 17, 18, 19, 20, 32}, {34, 18, 19, 20, 32, 32},
        {36, 19, 20, 32, 32, 32}, {38, 20, 32, 32, 32, 32}, {40, 32, 32, 32, 32, 32},
        {13, 22, 23, 29, 30, 31}, {16, 23, 29, 30, 31, 20}, {19, 29, 30, 31, 20, 32},
        {22, 25, 29, 30, 31, 20}, {24, 29, 30, 31, 20, 32},
        {28, 27, 28, 29, 30, 31}, {27, 28, 29, 30, 31, 20}, {26, 29, 30, 31, 20, 32},
        {25, 30, 31, 20, 32, 32}, {30, 31, 20, 32, 32, 32}, {35, 20, 32, 32, 32, 32},
        {0, 32, 32, 32, 32, 32}
    };

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 10; i++) {
            input[i] = sc.nextInt();
        }
        perm(0, 0);
        System.out.println(max);
        sc.close();
    }

    // 중복순열
    static void perm(int cnt, int opened) {
        if (cnt == 10) {
            max = Math.max(max, calc());
            return;
        }
        for (int i = 0; i <= opened && i < 3; i++) {
            order[cnt] = i;
            perm(cnt + 1, Math.max(opened, i + 1));
        }
    }

    static int calc() {
        int[] loc = new int[4];
        int sum = 0;
        for (int i = 0; i < 10; i++) {
            int now = loc[order[i]];
            if (now == 32) return 0;
            int next = table[now][input[i]];
            if (next != 32) {
                for (int l : loc) {
                    if (l == next) return 0;
                }
            }
            loc[order[i]] = next;
            sum += table[next][0];
        }
        return sum;
    }
}
