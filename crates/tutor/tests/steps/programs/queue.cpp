// Breadth first, on states with member functions and std::array. The shark is 17.
#include <array>
#include <iostream>
#include <queue>
using namespace std;

const int DR[] = {-1, -1, 0, 1, 1, 1, 0, -1}, DC[] = {0, -1, -1, -1, 0, 1, 1, 1};
bool inside(int r, int c) { return 0 <= r && r < 4 && 0 <= c && c < 4; }

class State {
    struct Cell { int fish = 0, way = 0; };
    array<array<Cell, 4>, 4> sea;
    int row = 0, col = 0;

    void swim(int fish) {
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++) {
                Cell &it = sea[r][c];
                if (it.fish != fish) continue;
                while (!inside(r + DR[it.way], c + DC[it.way]) || sea[r + DR[it.way]][c + DC[it.way]].fish == 17)
                    it.way = (it.way + 1) % 8;
                swap(it, sea[r + DR[it.way]][c + DC[it.way]]);
                return;
            }
    }

public:
    int score = 0;
    void read() {
        for (auto &line : sea)
            for (auto &cell : line) cin >> cell.fish >> cell.way, cell.way--;
    }
    void eat(int r, int c) {
        score += sea[r][c].fish;
        sea[row][col].fish = 0;
        sea[r][c].fish = 17;
        row = r, col = c;
    }
    void branch(queue<State> &todo) {
        for (int fish = 1; fish <= 16; fish++) swim(fish);
        int way = sea[row][col].way;
        for (int r = row + DR[way], c = col + DC[way]; inside(r, c); r += DR[way], c += DC[way]) {
            if (sea[r][c].fish == 0) continue;
            State next = *this;
            next.eat(r, c);
            todo.push(next);
        }
    }
};

int main() {
    State first;
    first.read();
    first.eat(0, 0);
    queue<State> todo;
    todo.push(first);
    int best = 0;
    while (!todo.empty()) {
        State now = todo.front();
        todo.pop();
        best = max(best, now.score);
        now.branch(todo);
    }
    cout << best << '\n';
}
