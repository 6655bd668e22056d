package dev.bestir.world.grid;

import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The bodies of a grid world, and the spatial index over them.
 *
 * <p>A body is two records of four ints. The hot one has all that a neighbour query reads, so each
 * body that is passed costs one cache line. Bodies in one square of 8 by 8 cells are chained
 * through it, as are free slots. An id is a slot and its generation, so nothing is hashed, and a
 * stale id finds no body.
 */
final class BodyStore {
  static final int MOST_BODIES = 1 << 26;
  static final int MOST_FACTIONS = 256;

  private static final int SQUARE_BITS = 3;

  /** Coordinates are kept in 2,048ths of a cell. */
  private static final int FRACTION_BITS = 11;

  private static final double PARTS = 1 << FRACTION_BITS;
  private static final int X = 0;
  private static final int Z = 1;
  private static final int NEXT = 2;

  /** The generation above the faction, and the sign bit while the body exists. */
  private static final int TAG = 3;

  private static final int Y = 0;
  private static final int FACING = 1;
  private static final int HEALTH = 2;
  private static final int TOUGHNESS = 3;
  private static final int GENERATIONS = (1 << 23) - 1;
  private static final int EXISTS = 1 << 31;

  private final int sizeX;
  private final int sizeZ;
  private final boolean flat;
  private final int squaresX;
  private final int[] heads;
  private int[] hot = new int[256];
  private int[] cold = new int[256];

  /** Records are addressed by their offset. The one at 0 is unused, so that 0 can end a chain. */
  private int end = 4;

  private int free;
  private int count;

  BodyStore(int sizeX, int sizeZ, boolean flat) {
    this.sizeX = sizeX;
    this.sizeZ = sizeZ;
    this.flat = flat;
    squaresX = ((sizeX - 1) >> SQUARE_BITS) + 1;
    int squaresZ = ((sizeZ - 1) >> SQUARE_BITS) + 1;
    heads = new int[squaresX * squaresZ];
  }

  int count() {
    return count;
  }

  /** Returns the record of a body, or 0 if there is none. */
  int find(long id) {
    int slot = (int) id;
    return slot > 0 && slot < end >> 2 && hot[(slot << 2) + TAG] < 0 && idOf(slot << 2) == id
        ? slot << 2
        : 0;
  }

  long add(int faction, double x, double y, double z) {
    requireInside(x, y, z);
    int body = free;
    if (body != 0) {
      free = hot[body + NEXT];
    } else {
      if (end >> 2 == MOST_BODIES) {
        throw new IllegalStateException("A grid world holds fewer than " + MOST_BODIES + " bodies");
      }
      body = end;
      reserve(end + 4);
    }
    hot[body + TAG] |= EXISTS | faction;
    put(body, x, y, z);
    face(body, 1, 0);
    setHealth(body, 100);
    setToughness(body, 1);
    link(body);
    count++;
    return idOf(body);
  }

  void remove(int body) {
    unlink(body, squareOf(body));
    int generation = (int) (idOf(body) >> 32);
    Arrays.fill(hot, body, body + 4, 0);
    Arrays.fill(cold, body, body + 4, 0);
    hot[body + TAG] = ((generation + 1) & GENERATIONS) << 8;
    hot[body + NEXT] = free;
    free = body;
    count--;
  }

  void move(int body, double x, double y, double z) {
    requireInside(x, y, z);
    int square = squareOf(body);
    put(body, x, y, z);
    if (squareOf(body) != square) {
      unlink(body, square);
      link(body);
    }
  }

  void face(int body, double x, double z) {
    cold[body + FACING] =
        (int) (x * Short.MAX_VALUE) << 16 | ((int) (z * Short.MAX_VALUE) & 0xFFFF);
  }

  void read(int body, Pose into) {
    int facing = cold[body + FACING];
    double unit = 1.0 / Short.MAX_VALUE;
    into.set(
        hot[body + X] / PARTS,
        yOf(body),
        hot[body + Z] / PARTS,
        (facing >> 16) * unit,
        (short) facing * unit);
  }

  int faction(int body) {
    return hot[body + TAG] & (MOST_FACTIONS - 1);
  }

  float health(int body) {
    return Float.intBitsToFloat(cold[body + HEALTH]);
  }

  void setHealth(int body, double health) {
    cold[body + HEALTH] = Float.floatToIntBits((float) health);
  }

  float toughness(int body) {
    return Float.intBitsToFloat(cold[body + TOUGHNESS]);
  }

  void setToughness(int body, double toughness) {
    cold[body + TOUGHNESS] = Float.floatToIntBits((float) toughness);
  }

  /**
   * Shows the bodies in a rectangle, starting with its middle square in case the visitor stops
   * early.
   */
  void visit(double minX, double minZ, double maxX, double maxZ, Bodies.Visitor visitor) {
    if (!(maxX >= 0 && maxZ >= 0 && minX < sizeX && minZ < sizeZ && minX <= maxX && minZ <= maxZ)) {
      return;
    }
    int west = (int) Math.ceil(Math.max(0, minX) * PARTS);
    int north = (int) Math.ceil(Math.max(0, minZ) * PARTS);
    int east = (int) Math.min(maxX * PARTS, sizeX * PARTS - 1);
    int south = (int) Math.min(maxZ * PARTS, sizeZ * PARTS - 1);
    if (west > east || north > south) {
      return;
    }
    int middle = square((west + east) >>> 1, (north + south) >>> 1);
    if (!visitChain(heads[middle], west, north, east, south, visitor)) {
      return;
    }
    int across = square(east, north) - square(west, north);
    for (int row = square(west, north), last = square(west, south); row <= last; row += squaresX) {
      for (int square = row; square <= row + across; square++) {
        if (square != middle && !visitChain(heads[square], west, north, east, south, visitor)) {
          return;
        }
      }
    }
  }

  private boolean visitChain(
      int first, int west, int north, int east, int south, Bodies.Visitor visitor) {
    for (int body = first; body != 0; body = hot[body + NEXT]) {
      int x = hot[body + X];
      int z = hot[body + Z];
      if (x >= west
          && x <= east
          && z >= north
          && z <= south
          && !visitor.visit(idOf(body), x / PARTS, yOf(body), z / PARTS)) {
        return false;
      }
    }
    return true;
  }

  /** The chains are saved as they are, so that neighbours and new ids come in the same order. */
  void save(Archive.Writer out) {
    out.ints(hot, end);
    out.ints(cold, end);
    out.integer(free);
  }

  void restore(Archive.Reader in, int factions) {
    hot = in.ints();
    cold = in.ints();
    free = in.integer();
    end = hot.length;
    Archive.require(end >= 4 && end % 4 == 0 && cold.length == end, "its bodies are cut short");
    BitSet followers = new BitSet();
    for (int body = 4; body < end; body += 4) {
      int next = hot[body + NEXT];
      Archive.require(next >= 0 && next < end && next % 4 == 0, "a body has a bad link");
      followers.set(next >> 2);
    }
    int chained = lengthOf(free, -1, factions);
    for (int body = 4; body < end; body += 4) {
      if (hot[body + TAG] < 0 && !followers.get(body >> 2)) {
        Archive.require(isInside(body) && heads[squareOf(body)] == 0, "a body is out of place");
        heads[squareOf(body)] = body;
        count += lengthOf(body, squareOf(body), factions);
      }
    }
    Archive.require(chained + count == (end >> 2) - 1, "some bodies are in no chain");
  }

  /** Checks a chain of the bodies in a square, or with -1 of free slots. */
  private int lengthOf(int first, int square, int factions) {
    Archive.require(first >= 0 && first < end && first % 4 == 0, "a body has a bad link");
    int length = 0;
    for (int body = first; body != 0; body = hot[body + NEXT]) {
      boolean fits =
          square < 0
              ? hot[body + TAG] >= 0 && faction(body) == 0
              : hot[body + TAG] < 0
                  && isInside(body)
                  && squareOf(body) == square
                  && faction(body) < factions;
      length++;
      Archive.require(fits && length < end, "a body is out of place");
    }
    return length;
  }

  private void reserve(int length) {
    if (length > hot.length) {
      int room = (length + length / 2) & ~3;
      hot = Arrays.copyOf(hot, room);
      cold = Arrays.copyOf(cold, room);
    }
    end = length;
  }

  private long idOf(int body) {
    return (long) (hot[body + TAG] >> 8 & GENERATIONS) << 32 | body >> 2;
  }

  private double yOf(int body) {
    return flat ? 0 : cold[body + Y] / PARTS;
  }

  private void put(int body, double x, double y, double z) {
    hot[body + X] = fixed(x);
    hot[body + Z] = fixed(z);
    cold[body + Y] = flat ? 0 : fixed(y);
  }

  /** Rounds to the nearest part that is in the same cell. */
  private static int fixed(double coordinate) {
    int cell = (int) coordinate;
    return (cell << FRACTION_BITS)
        + Math.min((int) PARTS - 1, (int) ((coordinate - cell) * PARTS + 0.5));
  }

  private boolean isInside(int body) {
    return isInside(hot[body + X] / PARTS, yOf(body), hot[body + Z] / PARTS);
  }

  private boolean isInside(double x, double y, double z) {
    return x >= 0 && x < sizeX && z >= 0 && z < sizeZ && (flat || (y >= 0 && y <= 2_047));
  }

  private void requireInside(double x, double y, double z) {
    if (!isInside(x, y, z)) {
      throw new IllegalArgumentException(
          "(%s, %s, %s) is outside a world of %s by %s cells".formatted(x, y, z, sizeX, sizeZ));
    }
  }

  private int squareOf(int body) {
    return square(hot[body + X], hot[body + Z]);
  }

  private int square(int x, int z) {
    return (z >> (FRACTION_BITS + SQUARE_BITS)) * squaresX + (x >> (FRACTION_BITS + SQUARE_BITS));
  }

  private void link(int body) {
    int square = squareOf(body);
    hot[body + NEXT] = heads[square];
    heads[square] = body;
  }

  private void unlink(int body, int square) {
    int before = heads[square];
    if (before == body) {
      heads[square] = hot[body + NEXT];
      return;
    }
    while (hot[before + NEXT] != body) {
      before = hot[before + NEXT];
    }
    hot[before + NEXT] = hot[body + NEXT];
  }
}
