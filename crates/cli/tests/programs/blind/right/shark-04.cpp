#include <algorithm>
#include <array>
#include <iostream>
#include <optional>

namespace {

struct Fish {
  int id;
  int dir;
};
using Ocean = std::array<std::array<std::optional<Fish>, 4>, 4>;

constexpr std::array<std::pair<int, int>, 8> kDirs{
    {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}}};

bool Inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

void Swim(Ocean& ocean, int id, int shark_r, int shark_c) {
  for (int i = 0; i < 16; ++i) {
    auto& here = ocean[i / 4][i % 4];
    if (!here || here->id != id) continue;
    for (;; here->dir = (here->dir + 1) % 8) {
      auto [dr, dc] = kDirs[here->dir];
      int r = i / 4 + dr, c = i % 4 + dc;
      if (!Inside(r, c) || (r == shark_r && c == shark_c)) continue;
      std::swap(here, ocean[r][c]);
      return;
    }
  }
}

int Eat(Ocean ocean, int r, int c) {
  if (!Inside(r, c) || !ocean[r][c]) return 0;
  const Fish meal = *ocean[r][c];
  ocean[r][c].reset();
  for (int id = 1; id <= 16; ++id) Swim(ocean, id, r, c);

  auto [dr, dc] = kDirs[meal.dir];
  return meal.id + std::max({Eat(ocean, r + dr, c + dc),
                             Eat(ocean, r + 2 * dr, c + 2 * dc),
                             Eat(ocean, r + 3 * dr, c + 3 * dc)});
}

}  // namespace

int main() {
  Ocean ocean;
  for (auto& row : ocean) {
    for (auto& slot : row) {
      int a, b;
      std::cin >> a >> b;
      slot = Fish{a, b - 1};
    }
  }
  std::cout << Eat(ocean, 0, 0) << '\n';
}
