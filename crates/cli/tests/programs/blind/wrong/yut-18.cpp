#include <bits/stdc++.h>
using namespace std;

vector<int> road[4] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40}
};
vector<int> yut(10);
pair<int, int> mal[4]; // {길, 칸}

bool goal(pair<int, int> p) {
    return p.second >= (int)road[p.first].size();
}

bool same(pair<int, int> a, pair<int, int> b) {
    if (goal(a) || goal(b)) return false;
    if (a == b) return true;
    int ra = road[a.first].size() - a.second;
    int rb = road[b.first].size() - b.second;
    if (a.first == 0 || b.first == 0) return false;
    return ra == rb && ra <= 4;
}

int rec(int turn) {
    if (turn == 10) return 0;
    int best = 0;
    for (int i = 0; i < 4; i++) {
        if (goal(mal[i])) continue;
        auto old = mal[i];
        auto now = old;
        now.second += yut[turn];
        if (now.first == 0 && now.second % 5 == 0 && now.second <= 15)
            now = {now.second / 5, 0};

        bool hit = false;
        for (int j = 0; j < 4; j++)
            if (j != i && same(now, mal[j])) hit = true;
        if (hit) continue;

        mal[i] = now;
        int gain = goal(now) ? 0 : road[now.first][now.second];
        best = max(best, gain + rec(turn + 1));
        mal[i] = old;
    }
    return best;
}

int main() {
    for (int &x : yut) cin >> x;
    cout << rec(0) << "\n";
}
