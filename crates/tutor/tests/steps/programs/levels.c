/* A board for each depth, wiped and then filled. Fish count from 0, so a blank reads as fish 1. */
#include <stdio.h>
#include <string.h>

int board[18][4][4], heading[18][16], best;
int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, dc[8] = {0, -1, -1, -1, 0, 1, 1, 1};

int inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

void move(int b[4][4], int *way, int fish, int sr, int sc) {
    int r, c;
    for (r = 0; r < 4; r++)
        for (c = 0; c < 4; c++) {
            int nr, nc;
            if (b[r][c] != fish) continue;
            for (;; way[fish] = (way[fish] + 1) % 8) {
                nr = r + dr[way[fish]];
                nc = c + dc[way[fish]];
                if (inside(nr, nc) && !(nr == sr && nc == sc)) break;
            }
            b[r][c] = b[nr][nc];
            b[nr][nc] = fish;
            return;
        }
}

void go(int depth, int r, int c, int sum) {
    int i, prey, d;
    memset(board[depth], 0, sizeof board[depth]);
    for (i = 0; i < 16; i++) {
        board[depth][i / 4][i % 4] = board[depth - 1][i / 4][i % 4];
        heading[depth][i] = heading[depth - 1][i];
    }
    prey = board[depth][r][c];
    d = heading[depth][prey];
    board[depth][r][c] = -1;
    sum += prey + 1;
    if (sum > best) best = sum;
    for (i = 0; i < 16; i++) move(board[depth], heading[depth], i, r, c);
    for (i = 1; inside(r + i * dr[d], c + i * dc[d]); i++)
        if (board[depth][r + i * dr[d]][c + i * dc[d]] >= 0) go(depth + 1, r + i * dr[d], c + i * dc[d], sum);
}

int main(void) {
    int i, n, d;
    for (i = 0; i < 16 && scanf("%d %d", &n, &d) == 2; i++) {
        board[0][i / 4][i % 4] = n - 1;
        heading[0][n - 1] = d - 1;
    }
    go(1, 0, 0, 0);
    printf("%d\n", best);
    return 0;
}
