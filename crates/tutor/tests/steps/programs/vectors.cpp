// Vectors of pairs, passed by value.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

typedef vector<vector<pair<int, int>>> Sea;
int dx[] = {0, -1, -1, 0, 1, 1, 1, 0, -1}, dy[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

bool fits(int x, int y) { return 0 <= min(x, y) && max(x, y) < 4; }

int eat(Sea sea, int sx, int sy) {
    int prey = sea[sx][sy].first, way = sea[sx][sy].second, best = 0;
    sea[sx][sy].first = 0;
    for (int n = 1; n <= 16; n++) {
        bool done = false;
        for (int at = 0; at < 16 && !done; at++) {
            int x = at / 4, y = at % 4;
            if (sea[x][y].first != n) continue;
            int d = sea[x][y].second;
            while (!fits(x + dx[d], y + dy[d]) || (x + dx[d] == sx && y + dy[d] == sy)) d = d % 8 + 1;
            sea[x][y].second = d;
            swap(sea[x][y], sea[x + dx[d]][y + dy[d]]);
            done = true;
        }
    }
    for (int x = sx + dx[way], y = sy + dy[way]; fits(x, y); x += dx[way], y += dy[way])
        if (sea[x][y].first > 0) best = max(best, eat(sea, x, y));
    return prey + best;
}

int main() {
    Sea sea(4, vector<pair<int, int>>(4));
    for (int x = 0; x < 4; x++)
        for (int y = 0; y < 4; y++)
            if (scanf("%d %d", &sea[x][y].first, &sea[x][y].second) != 2) return 1;
    printf("%d\n", eat(sea, 0, 0));
}
