import java.util.Scanner;

public class Main {
	static int[] delta = { -6, -7, -1, 5, 6, 7, 1, -5 };

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		int[] sea = new int[36];
		java.util.Arrays.fill(sea, -1);
		for (int i = 7; i < 29; i++) {
			if (i % 6 == 0 || i % 6 == 5) continue;
			sea[i] = s.nextInt() * 10 + s.nextInt() - 1; // 십의 자리부터 번호, 일의 자리 방향
		}
		System.out.println(f(sea, 7));
	}

	static int f(int[] sea, int p) {
		int mine = sea[p];
		sea[p] = -1;
		next:
		for (int n = 1; n <= 16; n++) {
			for (int i = 7; i < 29; i++) {
				if (sea[i] / 10 != n) continue;
				int d = sea[i] % 10;
				while (sea[i + delta[d]] == -1) d = (d + 1) % 8;
				sea[i] = sea[i + delta[d]];
				sea[i + delta[d]] = n * 10 + d;
				continue next;
			}
		}
		sea[p] = 0;

		int best = 0;
		int step = delta[mine % 10];
		for (int q = p + step; sea[q] != -1; q += step)
			if (sea[q] > 0) best = Math.max(best, f(sea.clone(), q));
		return best + mine / 10;
	}
}
