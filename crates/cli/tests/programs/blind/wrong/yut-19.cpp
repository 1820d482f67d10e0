#include <cstdio>

struct Node {
    int score;
    int next;
} node[40];

const int END = 32;
int roll[10];

void build()
{
    for (int i = 0; i <= 20; i++) node[i] = { i * 2, i + 1 };
    node[20].next = END;
    node[21] = { 13, 22 }; node[22] = { 16, 23 }; node[23] = { 19, 29 };
    node[24] = { 22, 25 }; node[25] = { 24, 29 };
    node[26] = { 28, 27 }; node[27] = { 27, 28 }; node[28] = { 26, 29 };
    node[29] = { 25, 30 }; node[30] = { 30, 31 }; node[31] = { 35, 20 };
    node[END] = { 0, END };
}

int walk(int p, int n)
{
    if (node[p].score == 10) p = 21;
    else if (node[p].score == 20) p = 24;
    else if (node[p].score == 30) p = 26;
    else p = node[p].next;

    while (--n) p = node[p].next;
    return p;
}

int game(int mask)
{
    int at[4] = { 0, };
    int total = 0;
    for (int t = 0; t < 10; t++, mask >>= 2) {
        int who = mask & 3;
        if (at[who] == END) return -1;
        int p = walk(at[who], roll[t]);
        if (p != END && (p == at[0] || p == at[1] || p == at[2] || p == at[3])) return -1;
        at[who] = p;
        total += node[p].score;
    }
    return total;
}

int main()
{
    build();
    for (int i = 0; i < 10; i++) scanf("%d", roll + i);

    int mx = 0;
    // 첫 말은 0번으로 고정
    for (int mask = 0; mask < (1 << 20); mask += 4) {
        int s = game(mask);
        if (mx < s) mx = s;
    }
    printf("%d\n", mx);
}
