import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {

    static class Piece {
        int number;      // 서 있는 칸의 숫자
        boolean inside;  // 안쪽 길인지
        boolean out;

        void move(int steps) {
            for (int i = 0; i < steps && !out; i++) {
                if (number == 40) {
                    out = true;
                    number = 0;
                } else if (inside) {
                    stepInside();
                } else if (i == 0 && number > 0 && number % 10 == 0) {
                    inside = true;
                    number = number == 10 ? 13 : number == 20 ? 22 : 28;
                } else {
                    number += 2;
                }
            }
        }

        void stepInside() {
            if (number == 19 || number == 24 || number == 26) number = 25;
            else if (number < 19) number += 3;
            else if (number == 22) number = 24;
            else if (number == 27 || number == 28) number--;
            else number += 5;
            if (number == 40) inside = false;
        }

        boolean overlaps(Piece p) {
            return p != this && !out && !p.out && number == p.number && inside == p.inside;
        }
    }

    static List<Integer> rolls = new ArrayList<>();
    static int[] selected = new int[10];
    static int answer = 0;

    static void choose(int idx, int kinds) {
        if (idx == 10) {
            simulate();
            return;
        }
        for (int i = 0; i < Math.min(4, kinds + 1); i++) {
            selected[idx] = i;
            choose(idx + 1, i == kinds ? kinds + 1 : kinds);
        }
    }

    static void simulate() {
        Piece[] pieces = {new Piece(), new Piece(), new Piece(), new Piece()};
        int total = 0;
        for (int t = 0; t < 10; t++) {
            Piece p = pieces[selected[t]];
            if (p.out) return;
            p.move(rolls.get(t));
            for (Piece q : pieces) {
                if (p.overlaps(q)) return;
            }
            total += p.number;
        }
        if (total > answer) answer = total;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        while (rolls.size() < 10) rolls.add(scanner.nextInt());
        choose(0, 0);
        System.out.println(answer);
    }
}
