#include <cstdio>
#include <vector>
using namespace std;

int a[10], go[34][6], w[34];

// 경로를 따라 1~5칸 뒤의 위치를 채운다
void fill_path(vector<int> p, int from, int to) {
    for (int i = from; i <= to; i++)
        for (int k = 1; k <= 5; k++)
            go[p[i]][k] = i + k < (int)p.size() ? p[i + k] : 33;
}

int f(int n, int p, int q, int r, int s) {
    if (n == 10) return 0;
    int res = 0;
    for (int i = 0; i < 4; i++) {
        if (p != 33) {
            int t = go[p][a[n]];
            if (t == 33 || (t != q && t != r && t != s)) {
                int v = w[t] + f(n + 1, t, q, r, s);
                if (v > res) res = v;
            }
        }
        int tmp = p; p = q; q = r; r = s; s = tmp;
    }
    return res;
}

int main() {
    vector<int> rim;
    for (int i = 0; i <= 20; i++) rim.push_back(i), w[i] = 2 * i;
    int inner[] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
    for (int i = 0; i < 11; i++) w[21 + i] = inner[i];

    fill_path(rim, 0, 20);
    fill_path({5, 21, 22, 23, 29, 30, 31, 20}, 0, 6);
    fill_path({10, 24, 25, 29, 30, 31, 20}, 0, 2);
    fill_path({15, 26, 27, 28, 29, 30, 31, 20}, 0, 3);

    for (int i = 0; i < 10; i++) scanf("%d", &a[i]);
    printf("%d", f(0, 0, 0, 0, 0));
}
