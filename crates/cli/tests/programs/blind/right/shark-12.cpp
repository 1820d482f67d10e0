#include <iostream>
#include <vector>
#include <algorithm>
#define endl '\n'
using namespace std;

typedef vector<vector<int>> vvi;

struct Shark {
    int x, y, d, size;
    Shark(int x, int y, int d, int size) : x(x), y(y), d(d), size(size) {}
};

// 입력 방향을 8로 나눈 나머지로 사용
int dir[8][2] = {{-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}};
vector<int> results;

bool wall(int x, int y) { return min(x, y) < 0 || max(x, y) > 3; }

void fish_move(vvi &num, vvi &way, const Shark &s) {
    vector<pair<int, int>> loc(17, {-1, -1});
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            loc[num[i][j]] = {i, j};

    for (int k = 1; k <= 16; k++) {
        int x = loc[k].first, y = loc[k].second;
        if (x == -1) continue;

        int cnt = 0;
        while (cnt++ < 8) {
            int nx = x + dir[way[x][y]][0];
            int ny = y + dir[way[x][y]][1];
            if (wall(nx, ny) || (nx == s.x && ny == s.y)) {
                way[x][y] = (way[x][y] + 1) % 8;
            } else {
                loc[num[nx][ny]] = {x, y};
                loc[k] = {nx, ny};
                swap(num[x][y], num[nx][ny]);
                swap(way[x][y], way[nx][ny]);
                break;
            }
        }
    }
}

void shark_move(vvi num, vvi way, Shark s) {
    num[s.x][s.y] = 0;
    fish_move(num, way, s);

    bool moved = false;
    for (int i = 1; i <= 3; i++) {
        int nx = s.x + dir[s.d][0] * i;
        int ny = s.y + dir[s.d][1] * i;
        if (wall(nx, ny)) break;
        if (!num[nx][ny]) continue;
        moved = true;
        shark_move(num, way, Shark(nx, ny, way[nx][ny], s.size + num[nx][ny]));
    }
    if (!moved) results.push_back(s.size); // 집으로
}

int main() {
    ios_base::sync_with_stdio(false);
    vvi num(4, vector<int>(4)), way = num;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) {
            cin >> num[i][j] >> way[i][j];
            way[i][j] %= 8;
        }
    shark_move(num, way, Shark(0, 0, way[0][0], num[0][0]));
    cout << *max_element(results.begin(), results.end()) << endl;
}
