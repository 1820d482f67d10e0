// The shark is -1 in a global grid. A meal is made and taken back by hand, and the round by a copy.
#include <iostream>
using namespace std;

struct FISH { int x, y, Dir; bool Live; };
int Answer, MAP[4][4];
FISH Fish[20];
int dx[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int dy[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

void Copy(int A[][4], int B[][4], FISH C[], FISH D[]) {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) A[i][j] = B[i][j];
    for (int i = 1; i <= 16; i++) C[i] = D[i];
}

void Trade(int a, int b) {
    FISH Temp = Fish[a];
    Fish[a].x = Fish[b].x;
    Fish[a].y = Fish[b].y;
    Fish[b].x = Temp.x;
    Fish[b].y = Temp.y;
}

void Move() {
    for (int i = 1; i <= 16; i++) {
        if (Fish[i].Live == false) continue;
        int x = Fish[i].x, y = Fish[i].y, d = Fish[i].Dir;
        for (int k = 0; k < 8; k++, d = d % 8 + 1) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || ny < 0 || nx >= 4 || ny >= 4 || MAP[nx][ny] == -1) continue;
            if (MAP[nx][ny] == 0) {
                Fish[i].x = nx;
                Fish[i].y = ny;
                MAP[nx][ny] = i;
                MAP[x][y] = 0;
            } else {
                Trade(i, MAP[nx][ny]);
                swap(MAP[x][y], MAP[nx][ny]);
            }
            Fish[i].Dir = d;
            break;
        }
    }
}

void DFS(int x, int y, int Dir, int Sum) {
    if (Sum > Answer) Answer = Sum;
    int C_MAP[4][4];
    FISH C_Fish[20];
    Copy(C_MAP, MAP, C_Fish, Fish);
    Move();
    for (int i = 1; i <= 3; i++) {
        int nx = x + dx[Dir] * i, ny = y + dy[Dir] * i;
        if (nx < 0 || ny < 0 || nx >= 4 || ny >= 4) break;
        if (MAP[nx][ny] == 0) continue;
        int Num = MAP[nx][ny];
        MAP[x][y] = 0;
        MAP[nx][ny] = -1;
        Fish[Num].Live = false;
        DFS(nx, ny, Fish[Num].Dir, Sum + Num);
        MAP[x][y] = -1;
        MAP[nx][ny] = Num;
        Fish[Num].Live = true;
    }
    Copy(MAP, C_MAP, Fish, C_Fish);
}

int main() {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) {
            int a, b;
            cin >> a >> b;
            MAP[i][j] = a;
            Fish[a] = {i, j, b, true};
        }
    int Num = MAP[0][0];
    Fish[Num].Live = false;
    MAP[0][0] = -1;
    DFS(0, 0, Fish[Num].Dir, Num);
    cout << Answer << endl;
}
