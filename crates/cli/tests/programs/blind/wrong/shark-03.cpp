#include <cstdio>

int sea[4][4];
int fr[17], fc[17], fd[17], dead[17];
int dr[8] = { -1,-1,0,1,1,1,0,-1 };
int dc[8] = { 0,-1,-1,-1,0,1,1,1 };
int best;

void swim(int sr, int sc) {
	for (int n = 1; n <= 16; n++) {
		if (dead[n]) continue;
		for (int t = 0; t < 8; t++) {
			int d = (fd[n] + t) % 8;
			int r = fr[n] + dr[d];
			int c = fc[n] + dc[d];
			if (r < 0 || r > 3 || c < 0 || c > 3) continue;
			if (r == sr && c == sc) continue;
			int o = sea[r][c];
			sea[fr[n]][fc[n]] = o;
			if (o) {
				fr[o] = fr[n];
				fc[o] = fc[n];
			}
			sea[r][c] = n;
			fr[n] = r; fc[n] = c; fd[n] = d;
			break;
		}
	}
}

void solve(int r, int c, int total) {
	// 백업
	int tsea[4][4], tr[17], tc[17], td[17];
	for (int i = 0; i < 16; i++) {
		tsea[i / 4][i % 4] = sea[i / 4][i % 4];
		tr[i] = fr[i]; tc[i] = fc[i]; td[i] = fd[i];
	}

	// 먹기
	int n = sea[r][c];
	int d = fd[n];
	dead[n] = 1;
	sea[r][c] = 0;
	total += n;
	if (total > best) best = total;

	swim(r, c);

	for (int k = 1; k < 4; k++) {
		int nr = r + dr[d] * k;
		int nc = c + dc[d] * k;
		if (nr < 0 || nr > 3 || nc < 0 || nc > 3) break;
		if (sea[nr][nc]) solve(nr, nc, total);
	}

	// 복구
	dead[n] = 0;
	for (int i = 0; i < 16; i++) {
		sea[i / 4][i % 4] = tsea[i / 4][i % 4];
		fr[i] = tr[i]; fc[i] = tc[i]; fd[i] = td[i];
	}
}

int main() {
	for (int i = 0; i < 4; i++) {
		for (int j = 0; j < 4; j++) {
			int a, b;
			scanf("%d %d", &a, &b);
			sea[i][j] = a;
			fr[a] = i; fc[a] = j; fd[a] = b - 1;
		}
	}
	solve(0, 0, 0);
	printf("%d\n", best);
	return 0;
}
