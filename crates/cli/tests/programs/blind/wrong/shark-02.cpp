#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
typedef pair<int,int> pii;
typedef vector<vector<pii>> Board;

int dx[8] = {-1,-1,0,1,1,1,0,-1};
int dy[8] = {0,-1,-1,-1,0,1,1,1};

bool OOB(int x, int y){
  return x < 0 || x >= 4 || y < 0 || y >= 4;
}

pii where(Board& b, int num){
  for(int i = 0; i < 4; i++)
    for(int j = 0; j < 4; j++)
      if(b[i][j].X == num) return {i, j};
  return {-1, -1};
}

int go(Board b, int sx, int sy){
  int got = b[sx][sy].X;
  int sd = b[sx][sy].Y;
  b[sx][sy].X = 0;

  for(int n = 1; n <= 16; n++){
    int x, y;
    tie(x, y) = where(b, n);
    if(x == -1) continue;
    int& d = b[x][y].Y;
    while(OOB(x+dx[d], y+dy[d]) || (x+dx[d] == sx && y+dy[d] == sy))
      d = (d+1) % 8;
    int nx = x+dx[d], ny = y+dy[d];
    swap(b[x][y], b[nx][ny]);
  }

  int mx = 0;
  int x = sx + dx[sd], y = sy + dy[sd];
  while(!OOB(x, y) && b[x][y].X > 0){
    mx = max(mx, go(b, x, y));
    x += dx[sd];
    y += dy[sd];
  }
  return got + mx;
}

int main(){
  ios::sync_with_stdio(0);
  cin.tie(0);
  Board b(4, vector<pii>(4));
  for(auto& row : b)
    for(auto& p : row){
      cin >> p.X >> p.Y;
      p.Y--;
    }
  cout << go(b, 0, 0);
}
