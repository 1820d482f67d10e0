#include <iostream>
#include <algorithm>
#define GOAL 99
using namespace std;

int cmd[10];
int piece[4];
int score[100];
int link_to[100];
bool exist[100];
int result;

void connect(int from, int to, int value)
{
	link_to[from] = to;
	score[to] = value;
}

void init()
{
	for (int i = 0; i < 20; i++) connect(i, i + 1, 2 * (i + 1));
	connect(20, GOAL, 0);
	connect(GOAL, GOAL, 0);

	// 파란 칸은 +30 번이 지름길 입구
	connect(35, 51, 13); connect(51, 52, 16); connect(52, 53, 19); connect(53, 80, 25);
	connect(40, 61, 22); connect(61, 62, 24); connect(62, 80, 25);
	connect(45, 71, 28); connect(71, 72, 27); connect(72, 73, 26); connect(73, 80, 25);
	connect(80, 81, 30); connect(81, 82, 35); connect(82, 20, 40);
}

void select(int depth, int sum)
{
	if (depth >= 10)
	{
		result = max(result, sum);
		return;
	}

	for (int p = 0; p < 4; p++)
	{
		int before = piece[p];
		if (before == GOAL) continue;

		int after = before;
		if (after == 5 || after == 10 || after == 15) after += 30;
		for (int m = 0; m < cmd[depth]; m++) after = link_to[after];

		if (after != GOAL && exist[after]) continue;

		exist[before] = false;
		exist[after] = true;
		piece[p] = after;

		select(depth + 1, sum + score[after]);

		piece[p] = before;
		exist[after] = false;
	}
}

int main()
{
	init();
	for (int i = 0; i < 10; i++)
		cin >> cmd[i];
	select(0, 0);
	cout << result << endl;
	return 0;
}
