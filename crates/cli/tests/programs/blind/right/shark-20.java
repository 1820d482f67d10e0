import java.util.*;
import java.util.stream.*;

public class Main {
  static class Fish implements Cloneable {
    int no, r, c, d;

    @Override
    protected Fish clone() {
      try {
        return (Fish) super.clone();
      } catch (CloneNotSupportedException e) {
        throw new RuntimeException(e);
      }
    }

    int frontR(int k) { return r + DR[d] * k; }
    int frontC(int k) { return c + DC[d] * k; }
  }

  static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
  static final int[] DC = {0, -1, -1, -1, 0, 1, 1, 1};

  static Optional<Fish> at(List<Fish> list, int r, int c) {
    return list.stream().filter(f -> f.r == r && f.c == c).findFirst();
  }

  static boolean stuck(Fish f, Fish shark) {
    int r = f.frontR(1), c = f.frontC(1);
    return r < 0 || r > 3 || c < 0 || c > 3 || (r == shark.r && c == shark.c);
  }

  static int eat(List<Fish> prev, Fish shark) {
    List<Fish> list = prev.stream().filter(f -> f != shark).map(Fish::clone).collect(Collectors.toList());

    for (Fish f : list) {
      while (stuck(f, shark)) f.d = (f.d + 1) % 8;
      int r = f.frontR(1), c = f.frontC(1);
      at(list, r, c).ifPresent(o -> {
        o.r = f.r;
        o.c = f.c;
      });
      f.r = r;
      f.c = c;
    }

    int best = 0;
    for (int k = 1; k <= 3; k++) {
      Optional<Fish> target = at(list, shark.frontR(k), shark.frontC(k));
      if (target.isPresent()) best = Math.max(best, eat(list, target.get()));
    }
    return shark.no + best;
  }

  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    List<Fish> list = new ArrayList<>();
    for (int i = 0; i < 16; i++) {
      Fish f = new Fish();
      f.no = sc.nextInt();
      f.d = sc.nextInt() - 1;
      f.r = i / 4;
      f.c = i % 4;
      list.add(f);
    }
    Fish first = list.get(0);
    list.sort(Comparator.comparingInt(f -> f.no));
    System.out.println(eat(list, first));
  }
}
