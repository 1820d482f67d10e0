#include <iostream>
#include <string>
#include <vector>
using namespace std;

// 판을 문자열로 관리: a~p 물고기, '.' 빈칸, '#' 벽
struct Snap {
	string sea, dirs;
	size_t pos;
	int sum;
};

int main() {
	const int W = 5;
	const int mv[8] = { -W, -W - 1, -1, W - 1, W, W + 1, 1, -W + 1 };

	Snap s{ string(32, '#'), string(16, 0), W + 1, 0 };
	for (int i = 1; i <= 4; i++) {
		for (int j = 1; j <= 4; j++) {
			int a, b;
			cin >> a >> b;
			s.sea[i * W + j] = 'a' + a - 1;
			s.dirs[a - 1] = b - 1;
		}
	}

	int best = 0;
	vector<Snap> level{ s };
	while (!level.empty()) {
		vector<Snap> following;
		for (Snap& t : level) {
			int k = t.sea[t.pos] - 'a';
			t.sum += k + 1;
			if (best < t.sum) best = t.sum;

			t.sea[t.pos] = '#';
			for (int f = 0; f < 16; f++) {
				size_t p = t.sea.find('a' + f);
				if (p == string::npos) continue;
				int d = t.dirs[f];
				while (t.sea[p + mv[d]] == '#') d = (d + 1) % 8;
				t.dirs[f] = d;
				swap(t.sea[p], t.sea[p + mv[d]]);
			}
			t.sea[t.pos] = '.';

			int go = mv[(int)t.dirs[k]];
			for (size_t p = t.pos + go; t.sea[p] != '#'; p += go) {
				if (t.sea[p] != '.') following.push_back({ t.sea, t.dirs, p, t.sum });
			}
		}
		level = following;
	}
	cout << best << endl;
}
