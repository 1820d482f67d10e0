import java.util.*;
import java.io.*;

public class Main {
	static int N = 10, ARRIVE = -1;
	static int[] yut;
	static int ans;

	// 바깥 칸은 점수 그대로, 안쪽 칸은 점수+100
	static int oneStep(int p) {
		switch (p) {
		case -1:
		case 40: return ARRIVE;
		case 113: return 116;
		case 116: return 119;
		case 122: return 124;
		case 128: return 127;
		case 127: return 126;
		case 119:
		case 124:
		case 126: return 125;
		case 125: return 130;
		case 130: return 135;
		case 135: return 40;
		default: return p + 2;
		}
	}

	static void solve(int depth, int[] mal, int score) {
		if (depth == N) {
			if (score > ans) ans = score;
			return;
		}

		for (int i = 0; i < 4; i++) {
			if (mal[i] == ARRIVE) continue;

			int p = mal[i];
			int left = yut[depth];
			if (p == 10) { p = 113; left--; }
			else if (p == 20) { p = 122; left--; }
			else if (p == 30) { p = 128; left--; }
			while (left-- > 0) p = oneStep(p);

			boolean flag = true;
			for (int j = 0; j < 4; j++) {
				if (p != ARRIVE && mal[j] == p) flag = false;
			}
			if (!flag) return;

			int[] tmp = mal.clone();
			tmp[i] = p;
			solve(depth + 1, tmp, p == ARRIVE ? score : score + p % 100);
		}
	}

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		StringTokenizer st = new StringTokenizer(br.readLine(), " ");
		yut = new int[N];
		for (int i = 0; i < N; i++) yut[i] = Integer.parseInt(st.nextToken());

		solve(0, new int[4], 0);
		bw.write(ans + "\n");
		bw.flush();
	}
}
