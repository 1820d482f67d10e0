import java.util.*;

public class Main {
    static final int[][] D = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};

    static class Node {
        int[] cell = new int[16];
        int[] dir = new int[17];
        int shark, sharkDir, total;

        Node next(int p) {
            Node n = new Node();
            n.cell = cell.clone();
            n.dir = dir.clone();
            n.shark = p;
            n.sharkDir = dir[cell[p]];
            n.total = total + cell[p];
            n.cell[p] = 0;
            return n;
        }

        void flow() {
            for (int f = 1; f <= 16; f++) {
                int p = -1;
                for (int i = 0; i < 16; i++) if (cell[i] == f) p = i;
                if (p < 0) continue;
                int q = ahead(p, dir[f], 1);
                while (q < 0 || q == shark) {
                    dir[f] = (dir[f] + 1) % 8;
                    q = ahead(p, dir[f], 1);
                }
                cell[p] = cell[q];
                cell[q] = f;
            }
        }
    }

    static int ahead(int p, int d, int k) {
        int x = p / 4 + D[d][0] * k;
        int y = p % 4 + D[d][1] * k;
        return (x < 0 || y < 0 || x > 3 || y > 3) ? -1 : x * 4 + y;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Node root = new Node();
        for (int i = 0; i < 16; i++) {
            root.cell[i] = sc.nextInt();
            root.dir[root.cell[i]] = sc.nextInt() - 1;
        }

        int answer = 0;
        Queue<Node> queue = new LinkedList<>();
        queue.offer(root.next(0));
        while (!queue.isEmpty()) {
            Node now = queue.poll();
            now.flow();
            for (int k = 1; k < 4; k++) {
                int p = ahead(now.shark, now.sharkDir, k);
                if (p < 0) break;
                if (now.cell[p] == 0) continue;
                Node child = now.next(p);
                answer = Math.max(answer, child.total);
                queue.offer(child);
            }
        }
        System.out.println(answer);
    }
}
