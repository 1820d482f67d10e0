#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

class Fish {
public:
    int no, r, c, d;
    bool eaten;
    bool operator<(const Fish& o) const { return no < o.no; }
};

int mr[] = {-1, -1, 0, 1, 1, 1, 0, -1};
int mc[] = {0, -1, -1, -1, 0, 1, 1, 1};
int ret;

int findAt(const vector<Fish>& v, int r, int c) {
    for (int i = 0; i < (int)v.size(); i++) {
        if (v[i].r == r && v[i].c == c) return i;
    }
    return -1;
}

void play(vector<Fish> v, int idx, int sum, int cnt) {
    Fish shark = v[idx];
    v[idx].eaten = true;
    sum += shark.no;
    ret = max(ret, sum);
    if (cnt == 16) return;

    for (Fish& f : v) {
        if (f.eaten) continue;
        for (int t = 0; t < 8; t++, f.d = (f.d + 1) % 8) {
            int r = f.r + mr[f.d], c = f.c + mc[f.d];
            if (r < 0 || c < 0 || r > 3 || c > 3) continue;
            if (r == shark.r && c == shark.c) continue;
            int j = findAt(v, r, c);
            if (j >= 0) {
                v[j].r = f.r;
                v[j].c = f.c;
            }
            f.r = r;
            f.c = c;
            break;
        }
    }

    for (int len = 1; len <= 3; len++) {
        int j = findAt(v, shark.r + mr[shark.d] * len, shark.c + mc[shark.d] * len);
        if (j >= 0) play(v, j, sum, cnt + 1);
    }
}

int main() {
    vector<Fish> v;
    for (int i = 0; i < 16; i++) {
        int a, b;
        cin >> a >> b;
        v.push_back({a, i / 4, i % 4, b - 1, false});
    }
    sort(v.begin(), v.end());
    play(v, findAt(v, 0, 0), 0, 1);
    cout << ret << endl;
    return 0;
}
