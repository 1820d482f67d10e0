#define _CRT_SECURE_NO_WARNINGS
#include <cstdio>
#include <cstring>

#define MAX (4 + 2)
#define BLOCK (-1)

typedef struct st
{
	int r;
	int c;
	int dir;
	int dead;
}FISH;

int MAP[MAX][MAX];
FISH fish[17];
int MAXANS;

/* -, ↑, ↖, ←, ↙, ↓, ↘, →, ↗ */
int dr[] = { 0, -1, -1, 0, 1, 1, 1, 0, -1 };
int dc[] = { 0, 0, -1, -1, -1, 0, 1, 1, 1 };
int changeDir[] = { 0, 2, 3, 4, 5, 6, 7, 8, 1 };

void input()
{
	for (int r = 0; r < MAX; r++)
		for (int c = 0; c < MAX; c++)
			MAP[r][c] = BLOCK;

	for (int r = 1; r <= 4; r++)
	{
		for (int c = 1; c <= 4; c++)
		{
			int n, d;
			scanf("%d %d", &n, &d);
			MAP[r][c] = n;
			fish[n].r = r;
			fish[n].c = c;
			fish[n].dir = d;
		}
	}
}

void moveFish(FISH* f)
{
	while (MAP[f->r + dr[f->dir]][f->c + dc[f->dir]] == BLOCK)
		f->dir = changeDir[f->dir];

	int nr = f->r + dr[f->dir];
	int nc = f->c + dc[f->dir];
	int tmp = MAP[nr][nc];

	MAP[nr][nc] = MAP[f->r][f->c];
	MAP[f->r][f->c] = tmp;
	fish[tmp].r = f->r;
	fish[tmp].c = f->c;
	f->r = nr;
	f->c = nc;
}

void DFS(int sr, int sc, int score)
{
	int saveMAP[MAX][MAX];
	FISH saveFish[17];
	memcpy(saveMAP, MAP, sizeof(MAP));
	memcpy(saveFish, fish, sizeof(fish));

	int n = MAP[sr][sc];
	int dir = fish[n].dir;
	fish[n].dead = 1;
	if (MAXANS < score + n) MAXANS = score + n;

	MAP[sr][sc] = BLOCK;
	for (int i = 1; i <= 16; i++)
		if (fish[i].dead == 0) moveFish(&fish[i]);
	MAP[sr][sc] = 0;

	for (int r = sr + dr[dir], c = sc + dc[dir]; MAP[r][c] != BLOCK; r += dr[dir], c += dc[dir])
		if (MAP[r][c] != 0) DFS(r, c, score + n);

	memcpy(MAP, saveMAP, sizeof(MAP));
	memcpy(fish, saveFish, sizeof(fish));
}

int main(void)
{
	input();
	DFS(1, 1, 0);
	printf("%d\n", MAXANS);
	return 0;
}
