import java.util.*;
import java.io.*;

/**
 * 백준 19236 청소년 상어
 * 백트래킹 + 시뮬레이션
 */
public class Main {
	static int[][] map = new int[4][4];
	static int[] R = new int[17], C = new int[17], D = new int[17];
	static boolean[] eaten = new boolean[17];
	static int[][] deltas = { {}, { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 } };
	static int result;

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer tokens;
		for (int r = 0; r < 4; r++) {
			tokens = new StringTokenizer(in.readLine());
			for (int c = 0; c < 4; c++) {
				int no = Integer.parseInt(tokens.nextToken());
				R[no] = r;
				C[no] = c;
				D[no] = Integer.parseInt(tokens.nextToken());
			}
		}
		draw();
		dfs(map[0][0], 0);
		System.out.println(result);
	} // end of main

	// 물고기 정보로 맵 다시 그리기
	static void draw() {
		for (int[] row : map) Arrays.fill(row, 0);
		for (int no = 1; no <= 16; no++) {
			if (!eaten[no]) map[R[no]][C[no]] = no;
		}
	}

	static void dfs(int no, int sum) {
		int[] oldR = R.clone(), oldC = C.clone(), oldD = D.clone();
		int sr = R[no], sc = C[no], sd = D[no];
		eaten[no] = true;
		map[sr][sc] = 0;
		result = Math.max(result, sum + no);

		for (int i = 1; i <= 16; i++) {
			if (eaten[i]) continue;
			for (int t = 0; t < 8; t++) {
				int nr = R[i] + deltas[D[i]][0];
				int nc = C[i] + deltas[D[i]][1];
				if (isOut(nr, nc) || (nr == sr && nc == sc)) {
					if (++D[i] == 9) D[i] = 1;
					continue;
				}
				int j = map[nr][nc];
				R[j] = R[i];
				C[j] = C[i];
				map[R[i]][C[i]] = j;
				R[i] = nr;
				C[i] = nc;
				map[nr][nc] = i;
				break;
			}
		}

		for (int k = 1; k <= 3; k++) {
			int nr = sr + deltas[sd][0] * k;
			int nc = sc + deltas[sd][1] * k;
			if (!isOut(nr, nc) && map[nr][nc] != 0) dfs(map[nr][nc], sum + no);
		}

		// 원상복구
		R = oldR;
		C = oldC;
		D = oldD;
		eaten[no] = false;
		draw();
	}

	static boolean isOut(int r, int c) {
		return r < 0 || c < 0 || r >= 4 || c >= 4;
	}
} // end of class
