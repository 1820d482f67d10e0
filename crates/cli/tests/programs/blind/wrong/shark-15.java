import java.io.*;
import java.util.*;

public class Main {
	static int[][] board = new int[5][5];
	static int[][] fish = new int[17][3]; // 행, 열, 방향 (먹히면 방향 0)
	static int[] di = {0, -1, -1, 0, 1, 1, 1, 0, -1};
	static int[] dj = {0, 0, -1, -1, -1, 0, 1, 1, 1};
	static int ans = Integer.MIN_VALUE;

	static int[][] dup(int[][] src) {
		int[][] dst = new int[src.length][];
		for (int i = 0; i < src.length; i++)
			dst[i] = Arrays.copyOf(src[i], src[i].length);
		return dst;
	}

	static boolean check(int i, int j) {
		return 1 <= i && i <= 4 && 1 <= j && j <= 4;
	}

	static void fishTurn(int si, int sj) {
		for (int n = 1; n <= 16; n++) {
			int[] f = fish[n];
			if (f[2] == 0)
				continue;
			int ni = f[0] + di[f[2]], nj = f[1] + dj[f[2]];
			while (!check(ni, nj) || (ni == si && nj == sj)) {
				f[2] = f[2] == 8 ? 1 : f[2] + 1;
				ni = f[0] + di[f[2]];
				nj = f[1] + dj[f[2]];
			}
			int m = board[ni][nj];
			fish[m][0] = f[0];
			fish[m][1] = f[1];
			board[f[0]][f[1]] = m;
			board[ni][nj] = n;
			f[0] = ni;
			f[1] = nj;
		}
	}

	static void sharkTurn(int si, int sj, int eat) {
		int n = board[si][sj];
		int d = fish[n][2];
		fish[n][2] = 0;
		board[si][sj] = 0;
		ans = Math.max(ans, eat + n);

		fishTurn(si, sj);

		int ni = si, nj = sj;
		for (int k = 1; k <= 3; k++) {
			ni += di[d] * k;
			nj += dj[d] * k;
			if (!check(ni, nj))
				break;
			if (board[ni][nj] == 0)
				continue;
			int[][] b = dup(board), f = dup(fish);
			sharkTurn(ni, nj, eat + n);
			board = b;
			fish = f;
		}
	}

	public static void main(String[] args) throws IOException {
		StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
		for (int i = 1; i <= 4; i++) {
			for (int j = 1; j <= 4; j++) {
				in.nextToken();
				int n = (int) in.nval;
				in.nextToken();
				board[i][j] = n;
				fish[n] = new int[] {i, j, (int) in.nval};
			}
		}
		sharkTurn(1, 1, 0);
		System.out.print(ans);
	}
}
