#include <iostream>
#include <map>
#include <tuple>
using namespace std;

using School = map<int, tuple<int, int, int>>;  // 번호 -> (x, y, 방향)

const int mx[8] = {0, -1, -1, -1, 0, 1, 1, 1};
const int my[8] = {-1, -1, 0, 1, 1, 1, 0, -1};

int whoIs(const School& s, int x, int y) {
    for (auto it = s.begin(); it != s.end(); ++it)
        if (get<0>(it->second) == x && get<1>(it->second) == y) return it->first;
    return 0;
}

int feed(School s, int victim) {
    int sx, sy, sd;
    tie(sx, sy, sd) = s[victim];
    s.erase(victim);

    auto passable = [&](int x, int y) {
        return 0 <= x && x < 4 && 0 <= y && y < 4 && !(x == sx && y == sy);
    };

    for (auto& kv : s) {
        int x, y, d;
        tie(x, y, d) = kv.second;
        while (!passable(x + mx[d], y + my[d])) d = d == 7 ? 0 : d + 1;
        if (int other = whoIs(s, x + mx[d], y + my[d])) {
            get<0>(s[other]) = x;
            get<1>(s[other]) = y;
        }
        kv.second = make_tuple(x + mx[d], y + my[d], d);
    }

    int extra = 0;
    for (int k : {1, 2, 3}) {
        int next = whoIs(s, sx + k * mx[sd], sy + k * my[sd]);
        if (next) extra = max(extra, feed(s, next));
    }
    return victim + extra;
}

int main() {
    School s;
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++) {
            int n, d;
            cin >> n >> d;
            s[n] = make_tuple(x, y, d - 1);
        }
    cout << feed(s, whoIs(s, 0, 0)) << endl;
    return 0;
}
