// Fish and direction in a third index, counted from 1. The shark's mark is 100, and swaps go field by field.
#include <algorithm>
#include <cstring>
#include <iostream>
using namespace std;

int arr[5][5][2], ans;
int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, dy[8] = {0, -1, -1, -1, 0, 1, 1, 1};

pair<int, int> locate(int n) {
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++)
            if (arr[i][j][0] == n) return {i, j};
    return {-1, -1};
}

void dfs(int x, int y, int sum) {
    ans = max(ans, sum);
    for (int n = 1; n <= 16; n++) {
        pair<int, int> p = locate(n);
        if (p.first == -1) continue;
        for (int t = 0; t < 8; t++) {
            int d = (arr[p.first][p.second][1] + t) % 8;
            int nx = p.first + dx[d], ny = p.second + dy[d];
            if (nx < 1 || ny < 1 || nx > 4 || ny > 4 || arr[nx][ny][0] == 100) continue;
            arr[p.first][p.second][0] = arr[nx][ny][0];
            arr[p.first][p.second][1] = arr[nx][ny][1];
            arr[nx][ny][0] = n;
            arr[nx][ny][1] = d;
            break;
        }
    }
    int tmp[5][5][2];
    memcpy(tmp, arr, sizeof(arr));
    int d = arr[x][y][1];
    for (int k = 1; k <= 3; k++) {
        int nx = x + dx[d] * k, ny = y + dy[d] * k;
        if (nx < 1 || ny < 1 || nx > 4 || ny > 4 || arr[nx][ny][0] == 0) continue;
        int n = arr[nx][ny][0];
        arr[nx][ny][0] = 100;
        arr[x][y][0] = 0;
        arr[x][y][1] = 0;
        dfs(nx, ny, sum + n);
        memcpy(arr, tmp, sizeof(arr));
    }
}

int main() {
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++) {
            cin >> arr[i][j][0] >> arr[i][j][1];
            arr[i][j][1]--;
        }
    int n = arr[1][1][0];
    arr[1][1][0] = 100;
    dfs(1, 1, n);
    cout << ans;
}
