#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <vector>
using namespace std;

using Pos = array<int, 4>;

const int FIN = 32;
const vector<int> val = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20,
                         22, 24, 26, 28, 30, 32, 34, 36, 38, 13, 16,
                         19, 22, 24, 28, 27, 26, 25, 30, 35, 40, 0};

int forwardOne(int p, bool first) {
  if (first) {
    switch (p) {
      case 5: return 20;
      case 10: return 23;
      case 15: return 25;
    }
  }
  if (p == 19) return 31;
  if (p == 22 || p == 24) return 28;
  return min(p + 1, FIN);
}

int main() {
  map<Pos, int> cur;
  cur[Pos{0, 0, 0, 0}] = 0;

  for (int t = 0; t < 10; t++) {
    int n;
    cin >> n;
    map<Pos, int> nxt;
    for (const auto& [pos, sc] : cur) {
      for (int i = 0; i < 4; i++) {
        if (pos[i] == FIN) continue;
        int p = pos[i];
        for (int s = 0; s < n; s++) p = forwardOne(p, s == 0);
        if (p != FIN && count(pos.begin(), pos.end(), p)) continue;

        Pos moved = pos;
        moved[i] = p;
        sort(moved.begin(), moved.end());
        nxt.insert({moved, sc + val[p]});
      }
    }
    cur.swap(nxt);
  }

  int answer = 0;
  for (const auto& e : cur) answer = max(answer, e.second);
  cout << answer << '\n';
}
