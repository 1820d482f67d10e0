/* Flat arrays and memcpy. The round is played anew for each distance, from a board that is put back. */
#include <stdio.h>
#include <string.h>

char cell[16], way[16];
int dr[] = {0, -1, -1, 0, 1, 1, 1, 0, -1}, dc[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

int ahead(int at, int d, int count) {
    int r = at / 4 + dr[d] * count, c = at % 4 + dc[d] * count;
    return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : r * 4 + c;
}

void trade(char *a, char *b) {
    char t = *a;
    *a = *b;
    *b = t;
}

int hunt(int shark) {
    char old_cell[16], old_way[16];
    int prey = cell[shark], best = 0, k, n, at, to;
    cell[shark] = 0;
    memcpy(old_cell, cell, 16);
    memcpy(old_way, way, 16);
    for (k = 1; k <= 3; k++) {
        for (n = 1; n <= 16; n++) {
            for (at = 0; at < 16 && cell[at] != n; at++) {}
            if (at == 16) continue;
            while ((to = ahead(at, way[at], 1)) < 0 || to == shark) way[at] = way[at] % 8 + 1;
            trade(&way[at], &way[to]);
            trade(&cell[at], &cell[to]);
        }
        to = ahead(shark, way[shark], k);
        if (to >= 0 && cell[to] && (n = hunt(to)) > best) best = n;
        memcpy(cell, old_cell, 16);
        memcpy(way, old_way, 16);
    }
    return prey + best;
}

int main(void) {
    int i, n, d;
    for (i = 0; i < 16; i++) {
        scanf("%d %d", &n, &d);
        cell[i] = n, way[i] = d;
    }
    printf("%d\n", hunt(0));
    return 0;
}
