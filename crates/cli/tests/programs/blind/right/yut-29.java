import java.io.*;
import java.util.*;

public class Main {
	static final int[] SCORE = {
			0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, // 0~19
			13, 16, 19, // 20~22
			22, 24, // 23~24
			28, 27, 26, // 25~27
			25, 30, 35, 40, 0 }; // 28~32
	static int[] red = new int[33], blue = new int[33];
	static int[] dice = new int[10], pos = new int[4];
	static int max;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		for (int i = 0; i < dice.length; i++)
			dice[i] = Integer.parseInt(st.nextToken());

		for (int i = 0; i < 32; i++)
			red[i] = i + 1;
		red[19] = 31;
		red[22] = red[24] = 28;
		red[32] = 32;
		blue = red.clone();
		blue[5] = 20;
		blue[10] = 23;
		blue[15] = 25;

		game(0, 0, 0L);
		System.out.println(max);
	}

	// visit : 말이 있는 칸 비트마스킹
	private static void game(int cnt, int sum, long visit) {
		if (cnt == 10) {
			max = Math.max(max, sum);
			return;
		}
		for (int m = 0; m < 4; m++) {
			int cur = pos[m];
			if (cur == 32)
				continue;
			int next = blue[cur];
			for (int s = dice[cnt]; s > 1; s--)
				next = red[next];
			if (next < 32 && (visit & 1L << next) != 0)
				continue;
			pos[m] = next;
			game(cnt + 1, sum + SCORE[next], visit & ~(1L << cur) | 1L << next);
			pos[m] = cur;
		}
	}
}
