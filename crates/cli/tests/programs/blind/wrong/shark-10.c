#include <stdio.h>
#include <string.h>

typedef struct {
    int num;
    int dir;
} Room;

Room map[4][4];
Room temp[4][4];
int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dy[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int max_sum;

int find(int num, int *x, int *y)
{
    int i, j;
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            if (map[i][j].num == num) {
                *x = i;
                *y = j;
                return 1;
            }
    return 0;
}

void move_fish(void)
{
    int n, k, x, y;
    for (n = 1; n <= 16; n++) {
        if (!find(n, &x, &y))
            continue;
        for (k = 0; k < 8; k++) {
            int d = (map[x][y].dir + k) % 8;
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx > 3 || ny < 0 || ny > 3 || map[nx][ny].num == -1)
                continue;
            map[x][y] = map[nx][ny];
            map[nx][ny].num = n;
            map[nx][ny].dir = d;
            break;
        }
    }
}

void dfs(int x, int y, int sum)
{
    int i, d;

    sum += map[x][y].num;
    d = map[x][y].dir;
    if (sum > max_sum)
        max_sum = sum;

    map[x][y].num = -1;
    move_fish();
    map[x][y].num = 0;

    for (i = 1; i <= 3; i++) {
        int nx = x + dx[d] * i, ny = y + dy[d] * i;
        if (nx < 0 || nx > 3 || ny < 0 || ny > 3)
            break;
        if (map[nx][ny].num == 0)
            continue;
        memcpy(temp, map, sizeof(map));
        dfs(nx, ny, sum);
        memcpy(map, temp, sizeof(map));
    }
}

int main(void)
{
    int i, j;
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++) {
            scanf("%d %d", &map[i][j].num, &map[i][j].dir);
            map[i][j].dir--;
        }
    dfs(0, 0, 0);
    printf("%d\n", max_sum);
    return 0;
}
