#include<iostream>
#include<cstring>
using namespace std;

#define WALL -1
#define SHARK 99

int arr[6][6];
int way[6][6];
int di[9] = { 0,-1,-1,0,1,1,1,0,-1 };
int dj[9] = { 0,0,-1,-1,-1,0,1,1,1 };
int maxi = 0;

int turn(int d) {
	d++;
	if (d >= 8) d = 1;
	return d;
}

void fishmove() {
	for (int k = 1; k <= 16; k++) {
		int pi = 0, pj = 0;
		for (int i = 1; i <= 4; i++) {
			for (int j = 1; j <= 4; j++) {
				if (arr[i][j] == k) { pi = i; pj = j; }
			}
		}
		if (pi == 0) continue; //이미 먹힘

		int d = way[pi][pj];
		for (int cnt = 0; cnt < 8; cnt++) {
			int ni = pi + di[d];
			int nj = pj + dj[d];
			if (arr[ni][nj] == WALL || arr[ni][nj] == SHARK) {
				d = turn(d);
				continue;
			}
			arr[pi][pj] = arr[ni][nj];
			way[pi][pj] = way[ni][nj];
			arr[ni][nj] = k;
			way[ni][nj] = d;
			break;
		}
	}
}

void dfs(int si, int sj, int sum) {
	if (maxi < sum) maxi = sum;
	fishmove();

	int arr2[6][6], way2[6][6];
	memcpy(arr2, arr, sizeof(arr));
	memcpy(way2, way, sizeof(way));

	int d = way[si][sj];
	int ni = si + di[d], nj = sj + dj[d];
	while (arr[ni][nj] != WALL) {
		if (arr[ni][nj] > 0) {
			int food = arr[ni][nj];
			arr[si][sj] = 0;
			arr[ni][nj] = SHARK;
			dfs(ni, nj, sum + food);
			memcpy(arr, arr2, sizeof(arr));
			memcpy(way, way2, sizeof(way));
		}
		ni += di[d];
		nj += dj[d];
	}
}

int main() {
	memset(arr, -1, sizeof(arr));
	for (int i = 1; i <= 4; i++)
		for (int j = 1; j <= 4; j++)
			cin >> arr[i][j] >> way[i][j];

	int start = arr[1][1];
	arr[1][1] = SHARK;
	dfs(1, 1, start);
	cout << maxi;
}
