#include<iostream>
#include<queue>
#include<vector>
using namespace std;

struct fish { int r, c, d, die; };
struct world {
	vector<vector<int> > g;
	vector<fish> f;
	fish shark;
	int ate;
};
int dr[8] = { -1,-1,0,1,1,1,0,-1 }, dc[8] = { 0,-1,-1,-1,0,1,1,1 };

world bite(world w, int r, int c) {
	int k = w.g[r][c];
	w.shark = w.f[k];
	w.f[k].die = 1;
	w.g[r][c] = 0;
	w.ate += k;
	return w;
}

int bfs(world s) {
	int res = 0;
	queue<world> q;
	q.push(bite(s, 1, 1));
	while (q.size()) {
		world w = q.front(); q.pop();
		if (w.ate > res) res = w.ate;

		//1. 물고기
		for (int k = 1; k <= 16; k++) {
			if (w.f[k].die) continue;
			int r = w.f[k].r, c = w.f[k].c;
			for (int i = 0; i < 8; i++) {
				int d = (w.f[k].d + i) % 8;
				int nr = r + dr[d], nc = c + dc[d];
				if (nr < 1 || nr > 4 || nc < 1 || nc > 4) continue;
				if (nr == w.shark.r && nc == w.shark.c) continue;
				if (w.g[nr][nc] > 0) {
					w.f[w.g[nr][nc]].r = r;
					w.f[w.g[nr][nc]].c = c;
				}
				swap(w.g[r][c], w.g[nr][nc]);
				w.f[k].r = nr; w.f[k].c = nc; w.f[k].d = d;
				break;
			}
		}
		//2. 상어
		int r = w.shark.r, c = w.shark.c;
		while (1) {
			r += dr[w.shark.d]; c += dc[w.shark.d];
			if (r < 1 || r > 4 || c < 1 || c > 4) break;
			if (w.g[r][c]) q.push(bite(w, r, c));
		}
	}
	return res;
}

int main() {
	world s;
	s.g.assign(5, vector<int>(5, 0));
	s.f.resize(17);
	s.shark = fish();
	s.ate = 0;
	for (int i = 1; i <= 4; i++) for (int j = 1; j <= 4; j++) {
		int a, b; cin >> a >> b;
		s.g[i][j] = a;
		s.f[a] = { i, j, b - 1, 0 };
	}
	cout << bfs(s) << endl;
}
