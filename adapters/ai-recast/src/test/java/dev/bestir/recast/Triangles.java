package dev.bestir.recast;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A level for tests, and a slow and obvious test of lines against it, without the code under test.
 */
final class Triangles {
  private static final double SQUARE = 1;

  private final List<double[][]> all = new ArrayList<>();

  /** The triangles that reach into each square of the ground. */
  private final Map<List<Integer>, List<double[][]>> bySquare = new HashMap<>();

  static Triangles readObj(Path file) throws IOException {
    Triangles level = new Triangles();
    List<double[]> vertices = new ArrayList<>();
    for (String line : Files.readAllLines(file)) {
      String[] words = line.trim().split("\\s+", -1);
      if (words[0].equals("v")) {
        vertices.add(IntStream.of(1, 2, 3).mapToDouble(i -> Float.parseFloat(words[i])).toArray());
      } else if (words[0].equals("f")) {
        level.add(
            IntStream.of(1, 2, 3)
                .mapToObj(i -> vertices.get(Integer.parseInt(words[i]) - 1))
                .toArray(double[][]::new));
      }
    }
    return level;
  }

  Triangles floor(double west, double north, double east, double south, double y) {
    return ramp(west, north, east, south, y, y);
  }

  Triangles ramp(double west, double north, double east, double south, double westY, double eastY) {
    return quad(
        new double[][] {
          {west, westY, north}, {west, westY, south}, {east, eastY, south}, {east, eastY, north}
        });
  }

  Triangles wall(double x1, double z1, double x2, double z2) {
    return quad(new double[][] {{x1, 0, z1}, {x1, 3, z1}, {x2, 3, z2}, {x2, 0, z2}});
  }

  LevelGeometry geometry(double scale) {
    float[] vertices = new float[9 * all.size()];
    for (int i = 0; i < vertices.length; i++) {
      vertices[i] = (float) (scale * all.get(i / 9)[i / 3 % 3][i % 3]);
    }
    return LevelGeometry.of(vertices, IntStream.range(0, 3 * all.size()).toArray());
  }

  boolean block(double[] from, double[] to) {
    for (List<Integer> square : squaresUnder(from, to)) {
      for (double[][] triangle : bySquare.getOrDefault(square, List.of())) {
        if (crosses(from, to, triangle)) {
          return true;
        }
      }
    }
    return false;
  }

  /** A segment crosses a triangle if its ends are on opposite sides, and it is inside each edge. */
  private static boolean crosses(double[] from, double[] to, double[][] t) {
    if (volume(from, t[0], t[1], t[2]) * volume(to, t[0], t[1], t[2]) >= 0) {
      return false;
    }
    double a = volume(from, to, t[0], t[1]);
    double b = volume(from, to, t[1], t[2]);
    double c = volume(from, to, t[2], t[0]);
    return (a >= 0 && b >= 0 && c >= 0) || (a <= 0 && b <= 0 && c <= 0);
  }

  static double[] above(double[] point, double height) {
    return new double[] {point[0], point[1] + height, point[2]};
  }

  private Triangles quad(double[][] corners) {
    add(corners[0], corners[1], corners[2]);
    add(corners[0], corners[2], corners[3]);
    return this;
  }

  private void add(double[]... corners) {
    all.add(corners);
    squaresUnder(corners)
        .forEach(
            square -> bySquare.computeIfAbsent(square, unseen -> new ArrayList<>()).add(corners));
  }

  private static List<List<Integer>> squaresUnder(double[]... points) {
    double[] box = boundsOf(points);
    List<List<Integer>> squares = new ArrayList<>();
    for (int x = (int) Math.floor(box[0] / SQUARE); x * SQUARE <= box[3]; x++) {
      for (int z = (int) Math.floor(box[2] / SQUARE); z * SQUARE <= box[5]; z++) {
        squares.add(List.of(x, z));
      }
    }
    return squares;
  }

  private static double[] boundsOf(double[]... points) {
    double[] box = {1e9, 1e9, 1e9, -1e9, -1e9, -1e9};
    for (double[] point : points) {
      for (int axis = 0; axis < 3; axis++) {
        box[axis] = Math.min(box[axis], point[axis]);
        box[axis + 3] = Math.max(box[axis + 3], point[axis]);
      }
    }
    return box;
  }

  private static double volume(double[] o, double[] a, double[] b, double[] c) {
    double sum = 0;
    for (int i = 0; i < 3; i++) {
      int j = (i + 1) % 3;
      int k = (i + 2) % 3;
      sum += (a[i] - o[i]) * ((b[j] - o[j]) * (c[k] - o[k]) - (b[k] - o[k]) * (c[j] - o[j]));
    }
    return sum;
  }
}
