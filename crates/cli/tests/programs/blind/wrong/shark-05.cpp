#include <array>
#include <iostream>
#include <utility>

using Grid = std::array<int, 16>;

constexpr int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
constexpr int DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};

int dp[17][16];
int result = 0;

// 범위 밖이면 -1
int step(int pos, int d) {
    int r = pos / 4 + DR[d];
    int c = pos % 4 + DC[d];
    if (r < 0 || r >= 4 || c < 0 || c >= 4) return -1;
    return r * 4 + c;
}

void search(Grid id, std::array<int, 17> heading, int shark, int depth, int score) {
    const int prey = id[shark];
    id[shark] = 0;
    score += prey;
    if (score < dp[depth][shark]) return;
    dp[depth][shark] = score;
    if (score > result) result = score;

    for (int f = 1; f <= 16; ++f) {
        int p = 0;
        while (p < 16 && id[p] != f) ++p;
        if (p == 16) continue;

        int to = step(p, heading[f]);
        while (to == -1 || to == shark) {
            heading[f] = (heading[f] + 1) & 7;
            to = step(p, heading[f]);
        }
        std::swap(id[p], id[to]);
    }

    for (int p = step(shark, heading[prey]); p != -1; p = step(p, heading[prey])) {
        if (id[p] != 0) search(id, heading, p, depth + 1, score);
    }
}

int main() {
    Grid id{};
    std::array<int, 17> heading{};
    for (auto& f : id) {
        int d;
        std::cin >> f >> d;
        heading[f] = d - 1;
    }
    search(id, heading, 0, 0, 0);
    std::cout << result << "\n";
}
