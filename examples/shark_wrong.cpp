// Passes all four samples, and is wrong on one board in 10,000. `puzzles check shark` finds out why.
#include <bits/stdc++.h>
using namespace std;

struct Fish { int number, way; };
using Sea = array<array<Fish, 4>, 4>;
const int dr[] = {-1, -1, 0, 1, 1, 1, 0, -1}, dc[] = {0, -1, -1, -1, 0, 1, 1, 1};
int best;

bool inside(int r, int c) { return 0 <= r && r < 4 && 0 <= c && c < 4; }

void swim(Sea& sea, int number, int shark_r, int shark_c) {
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) {
            if (sea[r][c].number != number) continue;
            for (int& way = sea[r][c].way;; way = (way + 1) % 8) {
                int nr = r + dr[way], nc = c + dc[way];
                if (inside(nr, nc) && (nr != shark_r || nc != shark_c))
                    return swap(sea[r][c], sea[nr][nc]);
            }
        }
}

void eat(Sea sea, int r, int c, int total) {
    int number = sea[r][c].number, way = sea[r][c].way;
    total += number;
    sea[r][c].number = 0;
    for (int fish = 1; fish <= 16; fish++) swim(sea, fish, r, c);
    for (int step = 1; step <= 3; step++) {
        int nr = r + dr[way] * step, nc = c + dc[way] * step;
        if (!inside(nr, nc)) best = max(best, total);
        else if (sea[nr][nc].number) eat(sea, nr, nc, total);
    }
}

int main() {
    Sea sea;
    for (auto& row : sea)
        for (auto& fish : row) cin >> fish.number >> fish.way, fish.way--;
    eat(sea, 0, 0, 0);
    cout << best;
}
