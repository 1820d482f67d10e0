// Each call copies the arrays that it is handed. Fish count from 0, and the target is written first.
#include <stdio.h>

struct FISH { int y, x, dir; };
const int dy[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dx[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int ret;

void solve(int board[][4], FISH *fish, int sy, int sx, int sum) {
    int next[4][4];
    FISH own[16];
    for (int y = 0; y < 4; ++y)
        for (int x = 0; x < 4; ++x) next[y][x] = board[y][x];
    for (int i = 0; i < 16; ++i) own[i] = fish[i];
    int prey = next[sy][sx], way = own[prey].dir;
    own[prey].y = -1;
    own[prey].x = -1;
    own[prey].dir = -1;
    next[sy][sx] = -1;
    sum += prey + 1;
    if (ret < sum) ret = sum;
    for (int f = 0; f < 16; ++f) {
        if (own[f].y == -1) continue;
        int cy = own[f].y, cx = own[f].x, nd = own[f].dir;
        int ny = cy + dy[nd], nx = cx + dx[nd];
        while (ny < 0 || ny >= 4 || nx < 0 || nx >= 4 || (ny == sy && nx == sx)) {
            nd = (nd + 1) % 8;
            ny = cy + dy[nd], nx = cx + dx[nd];
        }
        int target = next[ny][nx];
        if (target != -1) {
            own[target].y = cy;
            own[target].x = cx;
        }
        own[f].y = ny;
        own[f].x = nx;
        own[f].dir = nd;
        next[ny][nx] = f;
        next[cy][cx] = target;
    }
    for (int step = 1; step < 4; ++step) {
        int ny = sy + dy[way] * step, nx = sx + dx[way] * step;
        if (ny < 0 || ny >= 4 || nx < 0 || nx >= 4) break;
        if (next[ny][nx] != -1) solve(next, own, ny, nx, sum);
    }
}

int main() {
    FISH fish[16];
    int board[4][4];
    for (int y = 0; y < 4; ++y)
        for (int x = 0; x < 4; ++x) {
            int a, b;
            scanf("%d %d", &a, &b);
            --a, --b;
            fish[a].y = y, fish[a].x = x, fish[a].dir = b;
            board[y][x] = a;
        }
    solve(board, fish, 0, 0, 0);
    printf("%d\n", ret);
}
