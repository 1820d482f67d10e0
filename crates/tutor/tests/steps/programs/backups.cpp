// Two vector grids and a backup for each depth. The eaten fish stays in its cell, under a flag.
#include <iostream>
#include <vector>
using namespace std;

typedef vector<vector<int>> Grid;
Grid num(4, vector<int>(4)), dir(4, vector<int>(4));
int saved_num[20][4][4], saved_dir[20][4][4], answer;
bool eaten[17];
int dy[] = {0, -1, -1, 0, 1, 1, 1, 0, -1}, dx[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

void swim(int n, int sy, int sx) {
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++) {
            if (num[y][x] != n) continue;
            while (true) {
                int ny = y + dy[dir[y][x]], nx = x + dx[dir[y][x]];
                if (ny >= 0 && nx >= 0 && ny < 4 && nx < 4 && !(ny == sy && nx == sx)) {
                    swap(num[y][x], num[ny][nx]);
                    swap(dir[y][x], dir[ny][nx]);
                    return;
                }
                if (++dir[y][x] == 9) dir[y][x] = 1;
            }
        }
}

void dfs(int depth, int y, int x, int sum) {
    int prey = num[y][x], d = dir[y][x];
    answer = max(answer, sum + prey);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) saved_num[depth][i][j] = num[i][j], saved_dir[depth][i][j] = dir[i][j];
    eaten[prey] = true;
    for (int n = 1; n <= 16; n++)
        if (!eaten[n]) swim(n, y, x);
    for (int ny = y + dy[d], nx = x + dx[d]; ny >= 0 && nx >= 0 && ny < 4 && nx < 4; ny += dy[d], nx += dx[d])
        if (!eaten[num[ny][nx]]) dfs(depth + 1, ny, nx, sum + prey);
    eaten[prey] = false;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) num[i][j] = saved_num[depth][i][j], dir[i][j] = saved_dir[depth][i][j];
}

int main() {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) cin >> num[i][j] >> dir[i][j];
    dfs(0, 0, 0, 0);
    cout << answer << "\n";
}
