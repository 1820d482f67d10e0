import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
	static class Fish {
		int num, dir;

		Fish(int num, int dir) {
			this.num = num;
			this.dir = dir;
		}
	}

	static int[] dr = { -1, -1, 0, 1, 1, 1, 0, -1 };
	static int[] dc = { 0, -1, -1, -1, 0, 1, 1, 1 };
	static int max;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		Fish[][] map = new Fish[4][4];
		for (int r = 0; r < 4; r++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int c = 0; c < 4; c++) {
				map[r][c] = new Fish(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()) - 1);
			}
		}
		dfs(map, 0, 0, 0);
		System.out.println(max);
	}

	private static void dfs(Fish[][] origin, int sr, int sc, int sum) {
		Fish[][] map = copy(origin);
		Fish food = map[sr][sc];
		int dir = food.dir;
		map[sr][sc] = null;
		sum += food.num;
		max = Math.max(max, sum);

		// 물고기 이동
		for (int n = 1; n <= 16; n++) {
			move(map, n, sr, sc);
		}

		// 상어 이동
		for (int k = 1; k <= 3; k++) {
			int nr = sr + dr[dir] * k;
			int nc = sc + dc[dir] * k;
			if (isIn(nr, nc) && map[nr][nc] != null) {
				dfs(map, nr, nc, sum);
			}
		}
	}

	private static void move(Fish[][] map, int n, int sr, int sc) {
		for (int r = 0; r < 4; r++) {
			for (int c = 0; c < 4; c++) {
				Fish f = map[r][c];
				if (f == null || f.num != n) continue;
				while (true) {
					int nr = r + dr[f.dir];
					int nc = c + dc[f.dir];
					if (isIn(nr, nc) && !(nr == sr && nc == sc)) {
						map[r][c] = map[nr][nc];
						map[nr][nc] = f;
						return;
					}
					f.dir = (f.dir + 1) % 8;
				}
			}
		}
	}

	private static Fish[][] copy(Fish[][] origin) {
		Fish[][] map = new Fish[4][];
		for (int r = 0; r < 4; r++) {
			map[r] = origin[r].clone();
		}
		return map;
	}

	private static boolean isIn(int r, int c) {
		return r >= 0 && r < 4 && c >= 0 && c < 4;
	}
}
