import java.io.*;
import java.util.*;

public class Main {
	static class Node {
		int score;
		boolean occupied;
		Node red, blue;

		Node(int score) {
			this.score = score;
		}

		Node add(int... scores) {
			Node cur = this;
			for (int s : scores) {
				cur.red = new Node(s);
				cur = cur.red;
			}
			return cur;
		}
	}

	static Node start = new Node(0), end = new Node(0);
	static Node[] horses = new Node[4];
	static int[] dice = new int[10];
	static int answer;

	static void makeBoard() {
		Node[] outer = new Node[21];
		outer[0] = start;
		for (int i = 1; i <= 20; i++) outer[i] = outer[i - 1].add(i * 2);
		outer[20].red = end;

		Node center = new Node(25);
		center.add(30, 35, 40).red = end;

		outer[5].blue = new Node(13);
		outer[5].blue.add(16, 19).red = center;
		outer[10].blue = new Node(22);
		outer[10].blue.add(24).red = center;
		outer[15].blue = new Node(28);
		outer[15].blue.add(27, 26).red = center;
	}

	static void dfs(int idx, int sum) {
		if (idx == 10) {
			answer = Math.max(answer, sum);
			return;
		}
		for (int h = 0; h < 4; h++) {
			Node from = horses[h];
			if (from == end) continue;
			Node to = from.blue != null ? from.blue : from.red;
			for (int i = 1; i < dice[idx] && to != end; i++) to = to.red;
			if (to != end && to.occupied) continue;

			from.occupied = false;
			to.occupied = true;
			horses[h] = to;
			dfs(idx + 1, sum + to.score);
			horses[h] = from;
			to.occupied = false;
			from.occupied = true;
		}
	}

	public static void main(String[] args) throws IOException {
		StringTokenizer st = new StringTokenizer(new BufferedReader(new InputStreamReader(System.in)).readLine());
		for (int i = 0; i < 10; i++) dice[i] = Integer.parseInt(st.nextToken());
		makeBoard();
		Arrays.fill(horses, start);
		dfs(0, 0);
		System.out.println(answer);
	}
}
