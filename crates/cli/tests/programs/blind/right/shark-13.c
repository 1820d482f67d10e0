#include <stdio.h>

struct state {
	int grid[4][4];
	int row[17], col[17], dir[17];
};

static const int drow[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };
static const int dcol[8] = { 0, -1, -1, -1, 0, 1, 1, 1 };

static int outside(int r, int c)
{
	return (r | c) & ~3;
}

static void put(struct state *s, int n, int r, int c)
{
	s->grid[r][c] = n;
	s->row[n] = r;
	s->col[n] = c;
}

static int eat(struct state s, int r, int c)
{
	int n = s.grid[r][c];
	int d = s.dir[n];
	int best = 0;
	int i;

	s.grid[r][c] = 0;
	s.dir[n] = -1;	/* 죽은 물고기 */

	for (i = 1; i <= 16; i++) {
		int nr, nc;

		if (s.dir[i] < 0)
			continue;
		for (;;) {
			nr = s.row[i] + drow[s.dir[i]];
			nc = s.col[i] + dcol[s.dir[i]];
			if (!outside(nr, nc) && (nr != r || nc != c))
				break;
			s.dir[i] = (s.dir[i] + 1) % 8;
		}
		put(&s, s.grid[nr][nc], s.row[i], s.col[i]);
		put(&s, i, nr, nc);
	}

	while (r += drow[d], c += dcol[d], !outside(r, c)) {
		if (s.grid[r][c]) {
			int v = eat(s, r, c);
			if (v > best)
				best = v;
		}
	}
	return n + best;
}

int main(void)
{
	struct state s = { 0 };
	int i, a, b;

	for (i = 0; i < 16; i++) {
		scanf("%d %d", &a, &b);
		put(&s, a, i / 4, i % 4);
		s.dir[a] = b - 1;
	}
	printf("%d\n", eat(s, 0, 0));
	return 0;
}
