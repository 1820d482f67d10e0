import java.util.Scanner;

public class Main {

	static int dx[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
	static int dy[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
	static int res = 0;

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int a[][][] = new int[4][4][2]; // 0: 번호, 1: 방향
		for(int i=0; i<4; i++) {
			for(int j=0; j<4; j++) {
				a[i][j][0] = scan.nextInt();
				a[i][j][1] = scan.nextInt();
			}
		}
		go(a, 0, 0, 0);
		System.out.println(res);
	}

	static void go(int a[][][], int x, int y, int s) {
		int b[][][] = new int[4][4][2];
		for(int i=0; i<4; i++) {
			for(int j=0; j<4; j++) {
				b[i][j][0] = a[i][j][0];
				b[i][j][1] = a[i][j][1];
			}
		}
		s += b[x][y][0];
		int sd = b[x][y][1];
		b[x][y][0] = -1;
		if(res < s) res = s;

		for(int num=1; num<=16; num++) {
			for(int i=0; i<4; i++) {
				for(int j=0; j<4; j++) {
					if(b[i][j][0] == num) {
						change(b, i, j);
						break;
					}
				}
			}
		}

		b[x][y][0] = 0;
		for(int t=0; t<3; t++) {
			x += dx[sd];
			y += dy[sd];
			if(x<0 || y<0 || x>=4 || y>=4) return;
			if(b[x][y][0] != 0) go(b, x, y, s);
		}
	}

	static void change(int b[][][], int i, int j) {
		int me[] = b[i][j];
		for(int t=0; t<8; t++) {
			int ni = i + dx[me[1]];
			int nj = j + dy[me[1]];
			if(ni>=0 && nj>=0 && ni<4 && nj<4 && b[ni][nj][0] != -1) {
				b[i][j] = b[ni][nj];
				b[ni][nj] = me;
				return;
			}
			me[1] = me[1] % 8 + 1;
		}
	}
}
