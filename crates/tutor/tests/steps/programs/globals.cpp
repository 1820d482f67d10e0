// A global grid and a table of fish, saved on the stack and put back cell by cell.
#include <iostream>
using namespace std;

struct Fish { int y, x, dir; bool live; } fish[17];
int sea[4][4], answer;
const int dy[] = {-1, -1, 0, 1, 1, 1, 0, -1}, dx[] = {0, -1, -1, -1, 0, 1, 1, 1};

bool outside(int y, int x) { return y < 0 || y > 3 || x < 0 || x > 3; }

void swim(int n) {
    int y = fish[n].y, x = fish[n].x, d = fish[n].dir;
    while (outside(y + dy[d], x + dx[d]) || sea[y + dy[d]][x + dx[d]] == -1) d = (d + 1) % 8;
    int ny = y + dy[d], nx = x + dx[d], other = sea[ny][nx];
    if (other == 0) {
        sea[y][x] = 0;
        fish[n].dir = d;
    } else {
        sea[y][x] = other;
        fish[other].y = y, fish[other].x = x;
        fish[n].dir = d;
    }
    sea[ny][nx] = n;
    fish[n].y = ny;
    fish[n].x = nx;
}

void dfs(int y, int x, int d, int sum) {
    answer = max(answer, sum);
    for (int n = 1; n <= 16; n++)
        if (fish[n].live) swim(n);
    int old_sea[4][4];
    Fish old_fish[17];
    for (int i = 0; i < 16; i++) old_sea[i / 4][i % 4] = sea[i / 4][i % 4];
    for (int n = 0; n < 17; n++) old_fish[n] = fish[n];
    for (int ny = y + dy[d], nx = x + dx[d]; !outside(ny, nx); ny += dy[d], nx += dx[d]) {
        int prey = sea[ny][nx];
        if (prey == 0) continue;
        sea[y][x] = 0;
        sea[ny][nx] = -1;
        fish[prey].live = false;
        dfs(ny, nx, fish[prey].dir, sum + prey);
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++) sea[i][j] = old_sea[i][j];
        for (int n = 1; n <= 16; n++) fish[n] = old_fish[n];
    }
}

int main() {
    for (int i = 0; i < 16; i++) {
        int n, d;
        cin >> n >> d;
        sea[i / 4][i % 4] = n;
        fish[n] = Fish{i / 4, i % 4, d - 1, true};
    }
    int first = sea[0][0];
    sea[0][0] = -1;
    fish[first].live = false;
    dfs(0, 0, fish[first].dir, first);
    cout << answer << endl;
}
