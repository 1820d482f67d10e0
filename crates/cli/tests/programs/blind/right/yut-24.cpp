#include <iostream>
#include <initializer_list>
using namespace std;

struct Kan {
	int num;
	Kan* red;
	Kan* blue;
	int cnt;
};

Kan pool[40];
int poolCnt;
Kan* goal;
Kan* mal[4];
int dice[10];
int answer;

Kan* alloc(int num, Kan* next)
{
	pool[poolCnt] = { num, next, nullptr, 0 };
	return &pool[poolCnt++];
}

// 도착점에서부터 거꾸로 연결
Kan* chain(Kan* tail, initializer_list<int> nums)
{
	for (int n : nums) tail = alloc(n, tail);
	return tail;
}

void play(int turn, int score)
{
	if (turn == 10) {
		answer = score > answer ? score : answer;
		return;
	}
	for (Kan*& m : mal) {
		if (m == goal) continue;
		Kan* src = m;
		Kan* dst = src;
		for (int i = 0; i < dice[turn] && dst != goal; i++)
			dst = (i == 0 && dst->blue) ? dst->blue : dst->red;
		if (dst != goal && dst->cnt > 0) continue;

		src->cnt--; dst->cnt++; m = dst;
		play(turn + 1, score + dst->num);
		src->cnt++; dst->cnt--; m = src;
	}
}

int main()
{
	goal = alloc(0, nullptr);
	Kan* cur = alloc(40, goal);
	Kan* mid = chain(cur, { 35, 30, 25 });
	for (int n = 38; n >= 0; n -= 2) {
		cur = alloc(n, cur);
		if (n == 30) cur->blue = chain(mid, { 26, 27, 28 });
		if (n == 20) cur->blue = chain(mid, { 24, 22 });
		if (n == 10) cur->blue = chain(mid, { 19, 16, 13 });
	}
	cur->cnt = 4;
	for (int i = 0; i < 4; i++) mal[i] = cur;

	for (int i = 0; i < 10; i++) cin >> dice[i];
	play(0, 0);
	cout << answer << "\n";
	return 0;
}
