#include <iostream>
#include <cstring>
using namespace std;

int N[18][4][4]; // 깊이별 번호
int D[18][4][4]; // 깊이별 방향
int yy[9] = { 0,-1,-1,0,1,1,1,0,-1 };
int xx[9] = { 0,0,-1,-1,-1,0,1,1,1 };
int MAX = -21e8;

void run(int lev, int sy, int sx, int sum)
{
	memcpy(N[lev], N[lev - 1], sizeof(N[0]));
	memcpy(D[lev], D[lev - 1], sizeof(D[0]));

	sum += N[lev][sy][sx];
	N[lev][sy][sx] = 0;
	if (sum > MAX) MAX = sum;

	for (int t = 1; t <= 16; t++)
	{
		int flag = 0;
		for (int y = 0; y < 4 && !flag; y++)
		{
			for (int x = 0; x < 4 && !flag; x++)
			{
				if (N[lev][y][x] != t) continue;
				flag = 1;
				int d = D[lev][y][x] - 1;
				int ny, nx;
				do
				{
					d++;
					if (d > 8) d = 1;
					ny = y + yy[d];
					nx = x + xx[d];
				} while (ny < 0 || nx < 0 || ny > 3 || nx > 3 || (ny == sy && nx == sx));
				N[lev][y][x] = N[lev][ny][nx];
				D[lev][y][x] = D[lev][ny][nx];
				N[lev][ny][nx] = t;
				D[lev][ny][nx] = d;
			}
		}
	}

	int sd = D[lev][sy][sx];
	for (int i = 3; i >= 1; i--)
	{
		int ny = sy + yy[sd] * i;
		int nx = sx + xx[sd] * i;
		if (ny < 0 || nx < 0 || ny > 3 || nx > 3) continue;
		if (N[lev][ny][nx] == 0) continue;
		run(lev + 1, ny, nx, sum);
	}
}

int main()
{
	for (int y = 0; y < 4; y++)
		for (int x = 0; x < 4; x++)
			cin >> N[0][y][x] >> D[0][y][x];
	run(1, 0, 0, 0);
	cout << MAX;
	return 0;
}
