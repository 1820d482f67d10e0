// A vector of fish that is sorted by number. Each call draws its grid from it, and the eaten are erased.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Fish {
    int id, r, c, d;
    bool operator<(const Fish &other) const { return id < other.id; }
};
int dr[] = {-1, -1, 0, 1, 1, 1, 0, -1}, dc[] = {0, -1, -1, -1, 0, 1, 1, 1};

int hunt(vector<Fish> fishes, int at) {
    Fish shark = fishes[at];
    fishes.erase(fishes.begin() + at);
    vector<vector<int>> grid(4, vector<int>(4, 0));
    for (const Fish &f : fishes) grid[f.r][f.c] = f.id;
    for (Fish &f : fishes) {
        int r, c;
        for (;; f.d = (f.d + 1) % 8) {
            r = f.r + dr[f.d], c = f.c + dc[f.d];
            if (r >= 0 && r < 4 && c >= 0 && c < 4 && (r != shark.r || c != shark.c)) break;
        }
        for (Fish &other : fishes)
            if (other.id == grid[r][c]) other.r = f.r, other.c = f.c;
        swap(grid[r][c], grid[f.r][f.c]);
        f.r = r, f.c = c;
    }
    int best = 0;
    for (int i = 0; i < (int)fishes.size(); i++)
        for (int k = 1; k < 4; k++)
            if (fishes[i].r == shark.r + k * dr[shark.d] && fishes[i].c == shark.c + k * dc[shark.d])
                best = max(best, hunt(fishes, i));
    return shark.id + best;
}

int main() {
    vector<Fish> fishes;
    for (int i = 0; i < 16; i++) {
        int id, d;
        cin >> id >> d;
        fishes.push_back({id, i / 4, i % 4, d - 1});
    }
    int first = fishes[0].id;
    sort(fishes.begin(), fishes.end());
    cout << hunt(fishes, first - 1) << endl;
}
