#include <stdio.h>
#include <algorithm>

struct Cell { int n, d; };
struct Sea { Cell a[4][4]; };

const int vx[8] = { -1, -1, 0, 1, 1, 1, 0, -1 };
const int vy[8] = { 0, -1, -1, -1, 0, 1, 1, 1 };

inline bool ok(int x, int y) { return x >= 0 && y >= 0 && x < 4 && y < 4; }

Sea nextSea(Sea s)
{
    int px[18], py[18];
    std::fill(px, px + 18, -1);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            px[s.a[i][j].n] = i, py[s.a[i][j].n] = j;

    for (int n = 1; n <= 16; n++)
    {
        if (px[n] < 0) continue;
        int x = px[n], y = py[n];
        for (int rot = 0; rot <= 4; rot++)
        {
            int d = (s.a[x][y].d + rot) % 8;
            int tx = x + vx[d], ty = y + vy[d];
            if (!ok(tx, ty) || s.a[tx][ty].n == 17) continue;

            int m = s.a[tx][ty].n;
            s.a[x][y].d = d;
            std::swap(s.a[x][y], s.a[tx][ty]);
            px[m] = x, py[m] = y;
            break;
        }
    }
    return s;
}

// 상어 = 17, 빈칸 = 0
int hunt(Sea s, int x, int y)
{
    Cell c = s.a[x][y];
    s.a[x][y].n = 17;
    s = nextSea(s);
    s.a[x][y].n = 0;

    int r = 0;
    for (x += vx[c.d], y += vy[c.d]; ok(x, y); x += vx[c.d], y += vy[c.d])
        if (s.a[x][y].n) r = std::max(r, hunt(s, x, y));
    return r + c.n;
}

int main()
{
    Sea s;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
        {
            scanf("%d%d", &s.a[i][j].n, &s.a[i][j].d);
            s.a[i][j].d -= 1;
        }
    printf("%d", hunt(s, 0, 0));
}
