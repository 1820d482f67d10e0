// A grid of objects with null for an empty cell, and a new object for every move.
import java.io.*;
import java.util.*;

public class Main {
    static int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1}, dy = {0, -1, -1, -1, 0, 1, 1, 1};
    static int answer;

    static class Fish {
        int x, y, num, dir;
        Fish(int x, int y, int num, int dir) { this.x = x; this.y = y; this.num = num; this.dir = dir; }
    }

    static Fish[][] copy(Fish[][] map) {
        Fish[][] result = new Fish[4][4];
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
                if (map[i][j] != null) result[i][j] = new Fish(i, j, map[i][j].num, map[i][j].dir);
        return result;
    }

    static void move(Fish[][] map, int sx, int sy) {
        List<Fish> order = new ArrayList<>();
        for (Fish[] row : map)
            for (Fish f : row)
                if (f != null) order.add(f);
        order.sort((a, b) -> a.num - b.num);
        for (Fish f : order) {
            for (int i = 0; i < 8; i++) {
                int d = (f.dir + i) % 8, nx = f.x + dx[d], ny = f.y + dy[d];
                if (nx < 0 || ny < 0 || nx > 3 || ny > 3 || nx == sx && ny == sy) continue;
                Fish other = map[nx][ny];
                map[f.x][f.y] = other;
                if (other != null) { other.x = f.x; other.y = f.y; }
                map[nx][ny] = new Fish(nx, ny, f.num, d);
                break;
            }
        }
    }

    static void dfs(Fish[][] map, int x, int y, int sum) {
        Fish prey = map[x][y];
        map[x][y] = null;
        answer = Math.max(answer, sum + prey.num);
        move(map, x, y);
        for (int k = 1; k < 4; k++) {
            int nx = x + dx[prey.dir] * k, ny = y + dy[prey.dir] * k;
            if (nx < 0 || ny < 0 || nx > 3 || ny > 3 || map[nx][ny] == null) continue;
            dfs(copy(map), nx, ny, sum + prey.num);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Fish[][] map = new Fish[4][4];
        for (int i = 0; i < 4; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 4; j++)
                map[i][j] = new Fish(i, j, Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()) - 1);
        }
        dfs(map, 0, 0, 0);
        System.out.println(answer);
    }
}
