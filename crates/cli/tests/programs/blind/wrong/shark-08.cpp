// 19236 청소년 상어
#include <iostream>
#include <vector>
#include <map>
using namespace std;

struct Info { int y, x, dir; bool alive; };

vector<vector<int>> board(4, vector<int>(4));
vector<Info> info(17);
pair<int, int> delta[8] = { {-1,0},{-1,-1},{0,-1},{1,-1},{1,0},{1,1},{0,1},{-1,1} };
int ans = -1;

bool isOut(int y, int x) { return y < 0 || x < 0 || y >= 4 || x >= 4; }

void moveAll(int sharkY, int sharkX) {
	for (int id = 1; id < 17; ++id) {
		Info& me = info[id];
		if (!me.alive) continue;
		int ny, nx;
		while (true) {
			ny = me.y + delta[me.dir].first;
			nx = me.x + delta[me.dir].second;
			if (!isOut(ny, nx) && (ny != sharkY || nx != sharkX)) break;
			me.dir = (me.dir + 1) % 8;
		}
		int you = board[ny][nx];
		if (you != 0) {
			info[you].y = me.y;
			info[you].x = me.x;
		}
		swap(board[ny][nx], board[me.y][me.x]);
		me.y = ny;
		me.x = nx;
	}
}

void backtrack(int y, int x, int dir, int acc) {
	ans = max(ans, acc);

	auto prevBoard = board;
	auto prevInfo = info;
	moveAll(y, x);

	for (int dist = 1; dist <= 3; ++dist) {
		int ny = y + delta[dir].first * dist;
		int nx = x + delta[dir].second * dist;
		if (isOut(ny, nx) || board[ny][nx] == 0) continue;

		int id = board[ny][nx];
		board[ny][nx] = 0;
		info[id].alive = false;
		backtrack(ny, nx, info[id].dir, acc + id);
		board[ny][nx] = id;
	}

	board = prevBoard;
	info = prevInfo;
}

int main() {
	cin.tie(nullptr)->sync_with_stdio(false);
	for (int y = 0; y < 4; ++y) {
		for (int x = 0; x < 4; ++x) {
			int id, dir;
			cin >> id >> dir;
			board[y][x] = id;
			info[id] = { y, x, dir - 1, true };
		}
	}
	int id = board[0][0];
	board[0][0] = 0;
	info[id].alive = false;
	backtrack(0, 0, info[id].dir, id);
	cout << ans << '\n';
}
