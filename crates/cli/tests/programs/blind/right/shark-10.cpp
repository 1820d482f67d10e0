#include <iostream>
#include <algorithm>
using namespace std;

pair<int, int> room[4][4]; // {물고기 번호, 방향}
int dx[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };
int dy[8] = { 0, -1, -1, -1, 0, 1, 1, 1 };
int sx, sy, sdir;
int total, ans;

bool InRange(int x, int y) {
    return 0 <= x && x < 4 && 0 <= y && y < 4;
}

bool FishCanGo(int x, int y) {
    return InRange(x, y) && make_pair(x, y) != make_pair(sx, sy);
}

int GetDir(int x, int y) {
    for (int i = 0; i < 8; i++) {
        int d = (room[x][y].second + i) % 8;
        if (FishCanGo(x + dx[d], y + dy[d])) return d;
    }
    return room[x][y].second;
}

void Move(int num) {
    for (int x = 0; x < 4; x++)
        for (int y = 0; y < 4; y++)
            if (room[x][y].first == num) {
                int d = GetDir(x, y);
                room[x][y].second = d;
                swap(room[x][y], room[x + dx[d]][y + dy[d]]);
                return;
            }
}

void Search() {
    ans = max(ans, total);

    // 남은 물고기를 다 먹어도 안 되면 종료
    int remain = 0;
    for (auto& line : room)
        for (auto& p : line) remain += p.first;
    if (total + remain <= ans) return;

    for (int i = 1; i <= 16; i++) Move(i);

    pair<int, int> keep[4][4];
    for (int i = 0; i < 4; i++) copy(room[i], room[i] + 4, keep[i]);
    int x = sx, y = sy, d = sdir, t = total;

    for (int dist = 1; dist <= 3; dist++) {
        int nx = x + dx[d] * dist, ny = y + dy[d] * dist;
        if (!InRange(nx, ny) || room[nx][ny].first == 0) continue;

        sx = nx, sy = ny, sdir = room[nx][ny].second;
        total = t + room[nx][ny].first;
        room[nx][ny] = make_pair(0, 0);
        Search();
        for (int i = 0; i < 4; i++) copy(keep[i], keep[i] + 4, room[i]);
    }
}

int main() {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) {
            int p, d;
            cin >> p >> d;
            room[i][j] = make_pair(p, d - 1);
        }

    total = room[0][0].first;
    sdir = room[0][0].second;
    room[0][0] = make_pair(0, 0);
    Search();

    cout << ans;
    return 0;
}
