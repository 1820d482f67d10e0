#include <iostream>
#include <vector>
using namespace std;

// 이동 기록을 남겨두고 거꾸로 되돌린다
struct Log { int id, from, to, oldDir; };

int cell[36];
int at[17], dir[17];
int off[8] = {-6, -7, -1, 5, 6, 7, 1, -5};
vector<Log> logs;
int answer;

void exchange(int a, int b) {
    swap(cell[a], cell[b]);
    at[cell[a]] = a;
    at[cell[b]] = b;
}

void dfs(int s, int sum) {
    int id = cell[s];
    sum += id;
    if (answer < sum) answer = sum;
    cell[s] = -1;
    at[id] = 0;

    size_t mark = logs.size();
    for (int i = 1; i <= 16; i++) {
        if (!at[i]) continue;
        int old = dir[i];
        while (cell[at[i] + off[dir[i]]] < 0) dir[i] = (dir[i] + 1) % 8;
        logs.push_back({i, at[i], at[i] + off[dir[i]], old});
        exchange(logs.back().from, logs.back().to);
    }

    cell[s] = 0;
    for (int p = s + off[dir[id]]; cell[p] >= 0; p += off[dir[id]])
        if (cell[p]) dfs(p, sum);

    while (logs.size() > mark) {
        Log l = logs.back();
        logs.pop_back();
        exchange(l.from, l.to);
        dir[l.id] = l.oldDir;
    }
    cell[s] = id;
    at[id] = s;
}

int main() {
    for (int i = 0; i < 36; i++) cell[i] = -1;
    for (int r = 1; r <= 4; r++)
        for (int c = 1; c <= 4; c++) {
            int a, b;
            cin >> a >> b;
            cell[r * 6 + c] = a;
            at[a] = r * 6 + c;
            dir[a] = b - 1;
        }
    dfs(7, 0);
    cout << answer << "\n";
}
