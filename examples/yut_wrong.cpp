// Passes all four samples, and is wrong on few inputs. `puzzles check yut` finds out why.
#include <algorithm>
#include <iostream>
using namespace std;

const int FINISH = 21;
const int points[] = {0,  2,  4,  6,  8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                      34, 36, 38, 40, 0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
const int ahead[] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                     18, 19, 20, 21, 21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};
int rolls[10], piece[4];

int landing(int from, int roll) {
    int to = from == 5 ? 22 : from == 10 ? 25 : from == 15 ? 27 : ahead[from];
    while (--roll) to = ahead[to];
    return to;
}

int play(int turn) {
    if (turn == 10) return 0;
    int best = 0;
    for (int i = 0; i < 4; i++) {
        int from = piece[i], to = landing(from, rolls[turn]);
        if (to != FINISH && count(piece, piece + 4, to)) continue;
        piece[i] = to;
        best = max(best, points[to] + play(turn + 1));
        piece[i] = from;
    }
    return best;
}

int main() {
    for (int& roll : rolls) cin >> roll;
    cout << play(0);
}
