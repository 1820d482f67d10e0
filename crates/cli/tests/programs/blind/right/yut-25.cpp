#include <bits/stdc++.h>
using namespace std;

int board[5][26] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19},
    {20, 22, 24},
    {30, 28, 27, 26},
    {25, 30, 35}
};
int len[5] = {21, 4, 3, 4, 3};
int d[10];

int simulate(int code) {
    int line[4] = {}, idx[4] = {};
    bool done[4] = {};
    int sum = 0;

    for (int i = 0; i < 10; i++) {
        int k = code % 4;
        code /= 4;
        if (done[k]) return 0;

        int l = line[k], p = idx[k] + d[i];
        if (l >= 1 && l <= 3 && p >= len[l]) {
            p -= len[l];
            l = 4;
        }
        if (l == 4 && p >= 3) { // 40으로 합류
            p += 17;
            l = 0;
        }
        if (l == 0 && p > 20) {
            done[k] = true;
            continue;
        }
        if (l == 0 && p < 20 && p % 5 == 0) {
            l = p / 5;
            p = 0;
        }

        for (int j = 0; j < 4; j++)
            if (!done[j] && line[j] == l && idx[j] == p) return 0;
        line[k] = l;
        idx[k] = p;
        sum += board[l][p];
    }
    return sum;
}

int main(void) {
    for (int i = 0; i < 10; i++) cin >> d[i];
    int ans = 0;
    for (int tmp = 0; tmp < (1 << 18); tmp++) ans = max(ans, simulate(tmp * 4));
    cout << ans;
}
