#include <iostream>
#include <queue>
using namespace std;

const int dy[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dx[8] = {0, -1, -1, -1, 0, 1, 1, 1};

struct State {
    int num[4][4];
    int dir[4][4];
    int sy, sx, sd;
    int score;
};

bool inRange(int y, int x) {
    return 0 <= y && y < 4 && 0 <= x && x < 4;
}

void eat(State &s, int y, int x) {
    s.score += s.num[y][x];
    s.sd = s.dir[y][x];
    s.sy = y;
    s.sx = x;
    s.num[y][x] = 0;
}

void moveOne(State &s, int target) {
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++) {
            if (s.num[y][x] != target) continue;
            for (int i = 0; i < 8; i++) {
                int ny = y + dy[s.dir[y][x]];
                int nx = x + dx[s.dir[y][x]];
                if (inRange(ny, nx) && !(ny == s.sy && nx == s.sx)) {
                    swap(s.num[y][x], s.num[ny][nx]);
                    swap(s.dir[y][x], s.dir[ny][nx]);
                    return;
                }
                s.dir[y][x] = (s.dir[y][x] + 1) % 8;
            }
        }
    }
}

int main() {
    State init = {};
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++) {
            cin >> init.num[y][x] >> init.dir[y][x];
            init.dir[y][x]--;
        }
    }
    eat(init, 0, 0);

    int answer = 0;
    queue<State> q;
    q.push(init);
    while (!q.empty()) {
        State cur = q.front();
        q.pop();

        int ny = cur.sy + dy[cur.sd];
        int nx = cur.sx + dx[cur.sd];
        if (!inRange(ny, nx)) {
            answer = max(answer, cur.score);
            continue;
        }

        for (int f = 1; f <= 16; f++) moveOne(cur, f);

        for (; inRange(ny, nx); ny += dy[cur.sd], nx += dx[cur.sd]) {
            if (cur.num[ny][nx] == 0) continue;
            State nxt = cur;
            eat(nxt, ny, nx);
            q.push(nxt);
        }
    }
    cout << answer << '\n';
    return 0;
}
