// A grid of pointers into an array of fish, and one struct that holds the whole game.
#include <cstdio>

struct Fish { int number, way, row, col; };
struct Game {
    Fish school[17];
    Fish *sea[4][4];
};
const int DR[] = {-1, -1, 0, 1, 1, 1, 0, -1}, DC[] = {0, -1, -1, -1, 0, 1, 1, 1};

bool inside(int r, int c) { return 0 <= r && r < 4 && 0 <= c && c < 4; }

int hunt(const Game *before, int prey) {
    Game game = {};
    for (int n = 1; n <= 16; n++) {
        Fish *f = &(game.school[n] = before->school[n]);
        if (n == prey) f->number = 0;
        if (f->number) game.sea[f->row][f->col] = f;
    }
    Fish shark = game.school[prey];
    for (Fish *f = game.school + 1; f <= game.school + 16; f++) {
        if (!f->number) continue;
        int r, c;
        while (r = f->row + DR[f->way], c = f->col + DC[f->way], !inside(r, c) || (r == shark.row && c == shark.col))
            f->way = (f->way + 1) % 8;
        Fish *other = game.sea[r][c];
        game.sea[r][c] = f;
        game.sea[f->row][f->col] = other;
        if (other) other->row = f->row, other->col = f->col;
        f->row = r, f->col = c;
    }
    int best = 0;
    for (int r = shark.row, c = shark.col; inside(r += DR[shark.way], c += DC[shark.way]);) {
        int score = game.sea[r][c] ? hunt(&game, game.sea[r][c]->number) : 0;
        if (score > best) best = score;
    }
    return prey + best;
}

int main() {
    Game *game = new Game();
    int first = 0;
    for (int i = 0; i < 16; i++) {
        int n, d;
        scanf("%d %d", &n, &d);
        game->school[n] = Fish{n, d - 1, i / 4, i % 4};
        if (i == 0) first = n;
    }
    printf("%d\n", hunt(game, first));
}
