#include <iostream>
using namespace std;

// 0 출발, 1~20 바깥, 21 도착, 22~24 / 25~26 / 27~29 지름길, 30~32 가운데
int nxt[33] = {
	1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
	11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
	21, 21,
	23, 24, 30,
	26, 30,
	28, 29, 30,
	31, 32, 20
};
int point[33] = {
	0, 2, 4, 6, 8, 10, 12, 14, 16, 18,
	20, 22, 24, 26, 28, 30, 32, 34, 36, 38,
	40, 0,
	13, 16, 19,
	22, 24,
	26, 27, 28,
	25, 30, 35
};
int blue[33];
int dice[10], horse[4], ans;
bool used[33];

void dfs(int t, int sum) {
	if (t == 10) {
		if (sum > ans) ans = sum;
		return;
	}
	for (int i = 0; i < 4; i++) {
		int from = horse[i];
		if (from == 21) continue;
		int to = blue[from] ? blue[from] : nxt[from];
		for (int k = 1; k < dice[t]; k++) to = nxt[to];
		if (to != 21 && used[to]) continue;

		used[from] = false;
		used[to] = true;
		horse[i] = to;
		dfs(t + 1, sum + point[to]);
		horse[i] = from;
		used[to] = false;
		used[from] = true;
	}
}

int main() {
	blue[5] = 22;
	blue[10] = 25;
	blue[15] = 27;
	for (int i = 0; i < 10; i++) cin >> dice[i];
	dfs(0, 0);
	cout << ans;
	return 0;
}
