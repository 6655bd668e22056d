package dev.bestir.minestom;

import dev.bestir.world.Bodies;
import java.util.Arrays;
import net.minestom.server.coordinate.Point;
import org.jspecify.annotations.Nullable;

/**
 * Positions in flat arrays, chained by square of ground. Minestom's entity tracker takes several
 * cache misses for each entity of each query.
 */
final class SpatialHash {
  private static final double SQUARE = 8;
  private static final int NONE = -1;

  private int[] firsts = new int[128];
  private int[] nexts = new int[64];
  private int[] ids = new int[64];
  private double[] points = new double[3 * 64];
  private long[] squares = new long[64];

  /** Null in a row that queries leave out. */
  private @Nullable String[] factions = new String[64];

  private int count;

  void set(int row, int id, Point at, @Nullable String faction) {
    if (row >= ids.length) {
      int room = 2 * Integer.highestOneBit(row);
      points = Arrays.copyOf(points, 3 * room);
      factions = Arrays.copyOf(factions, room);
      nexts = Arrays.copyOf(nexts, room);
      squares = Arrays.copyOf(squares, room);
      ids = Arrays.copyOf(ids, room);
    }
    ids[row] = id;
    factions[row] = faction;
    move(row, at);
  }

  void move(int row, Point to) {
    points[3 * row] = to.x();
    points[3 * row + 1] = to.y();
    points[3 * row + 2] = to.z();
  }

  /**
   * Sorts the first rows into squares. A row that moves stays in its square until the next call.
   */
  void index(int rows) {
    count = rows;
    if (firsts.length < 2 * ids.length) {
      firsts = new int[2 * ids.length];
    }
    Arrays.fill(firsts, NONE);
    for (int row = 0; row < rows; row++) {
      squares[row] = key(square(points[3 * row]), square(points[3 * row + 2]));
      nexts[row] = firsts[bucket(squares[row])];
      firsts[bucket(squares[row])] = row;
    }
  }

  /** Visits those within a distance on x and z: all, or only the enemies of a faction. */
  void near(double x, double z, double radius, @Nullable String enemiesOf, Bodies.Visitor visitor) {
    double side = 2 * radius / SQUARE + 1;
    if (side * side > count) {
      for (int row = 0; row < count; row++) {
        if (matches(row, x, z, radius, enemiesOf) && !visit(row, visitor)) {
          return;
        }
      }
      return;
    }
    for (int squareX = square(x - radius); squareX <= square(x + radius); squareX++) {
      for (int squareZ = square(z - radius); squareZ <= square(z + radius); squareZ++) {
        long key = key(squareX, squareZ);
        for (int row = firsts[bucket(key)]; row != NONE; row = nexts[row]) {
          if (squares[row] == key
              && matches(row, x, z, radius, enemiesOf)
              && !visit(row, visitor)) {
            return;
          }
        }
      }
    }
  }

  private boolean matches(int row, double x, double z, double radius, @Nullable String enemiesOf) {
    String faction = factions[row];
    return faction != null
        && (enemiesOf == null || !(faction.isEmpty() || faction.equals(enemiesOf)))
        && Math.abs(points[3 * row] - x) <= radius
        && Math.abs(points[3 * row + 2] - z) <= radius;
  }

  private boolean visit(int row, Bodies.Visitor visitor) {
    return visitor.visit(ids[row], points[3 * row], points[3 * row + 1], points[3 * row + 2]);
  }

  private int bucket(long key) {
    return ((int) (key >> 32) * 1_237 + (int) key) & (firsts.length - 1);
  }

  private static long key(int squareX, int squareZ) {
    return (long) squareX << 32 | Integer.toUnsignedLong(squareZ);
  }

  private static int square(double coordinate) {
    return (int) Math.floor(coordinate / SQUARE);
  }
}
