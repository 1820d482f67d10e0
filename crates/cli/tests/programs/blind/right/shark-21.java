import java.awt.Point;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.StringTokenizer;

public class Main
{
	static int[] dx = { -1, -1, 0, 1, 1, 1, 0, -1 };
	static int[] dy = { 0, -1, -1, -1, 0, 1, 1, 1 };
	static int Answer;

	public static void main(String args[]) throws Exception
	{
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		Map<Point, Integer> who = new HashMap<Point, Integer>();
		Point[] where = new Point[17];
		int[] look = new int[17];

		for (int i = 1; i <= 4; i++)
		{
			StringTokenizer st = new StringTokenizer(br.readLine());
			for (int j = 1; j <= 4; j++)
			{
				int a = Integer.parseInt(st.nextToken());
				look[a] = Integer.parseInt(st.nextToken()) - 1;
				where[a] = new Point(i, j);
				who.put(where[a], a);
			}
		}

		recur(who, where, look, new Point(1, 1), 0);
		System.out.println(Answer);
	}

	static void recur(Map<Point, Integer> who, Point[] where, int[] look, Point shark, int sum)
	{
		int food = who.remove(shark);
		where[food] = null;
		sum += food;
		Answer = Answer < sum ? sum : Answer;

		for (int n = 1; n <= 16; n++)
		{
			Point from = where[n];
			if (from == null) continue;

			Point to;
			while (true)
			{
				to = new Point(from.x + dx[look[n]], from.y + dy[look[n]]);
				if (to.x >= 1 && to.x <= 4 && to.y >= 1 && to.y <= 4 && !to.equals(shark)) break;
				look[n] = (look[n] + 1) % 8;
			}

			Integer other = who.put(to, n);
			where[n] = to;
			if (other == null)
			{
				who.remove(from);
			}
			else
			{
				who.put(from, other);
				where[other] = from;
			}
		}

		for (int k = 1; k <= 3; k++)
		{
			Point p = new Point(shark.x + dx[look[food]] * k, shark.y + dy[look[food]] * k);
			if (who.containsKey(p))
				recur(new HashMap<Point, Integer>(who), where.clone(), look.clone(), p, sum);
		}
	}
}
