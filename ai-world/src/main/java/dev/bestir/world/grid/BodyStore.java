package dev.bestir.world.grid;

import dev.bestir.world.Bodies;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The bodies of a grid world, and the spatial index over them. Bodies in one square of 8 by 8 cells
 * are chained through their records, as are free slots.
 */
final class BodyStore extends BodyRecords {
  static final int MOST_BODIES = 1 << 26;
  static final int ALL_FACTIONS = -1;

  private static final int SQUARE_BITS = 3;

  private final int sizeX;
  private final int sizeZ;
  private final int squaresX;

  /** For each square, its first body and the set of its factions. */
  private final int[] squares;

  private int free;
  private int count;

  /** Keeps the compiler from dropping reads that are made only to warm the cache. */
  @SuppressWarnings("UnusedVariable")
  private int prefetched;

  BodyStore(int sizeX, int sizeZ, boolean flat) {
    super(flat);
    this.sizeX = sizeX;
    this.sizeZ = sizeZ;
    squaresX = ((sizeX - 1) >> SQUARE_BITS) + 1;
    int squaresZ = ((sizeZ - 1) >> SQUARE_BITS) + 1;
    squares = new int[2 * squaresX * squaresZ];
  }

  int count() {
    return count;
  }

  long add(int faction, double x, double y, double z) {
    requireInside(x, y, z);
    int body = free;
    if (body != 0 && !isSpent(body)) {
      free = records[body + NEXT];
    } else {
      if (end / RECORD == MOST_BODIES) {
        throw new IllegalStateException("A grid world holds fewer than " + MOST_BODIES + " bodies");
      }
      body = end;
      reserve(end + RECORD);
    }
    records[body + TAG] |= EXISTS | faction;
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
    Arrays.fill(records, body, body + RECORD, 0);
    records[body + TAG] = Math.min(generation + 1, GENERATIONS) << 8;
    if (isSpent(body) && free != 0) {
      int last = free;
      while (records[last + NEXT] != 0) {
        last = records[last + NEXT];
      }
      records[last + NEXT] = body;
    } else {
      records[body + NEXT] = free;
      free = body;
    }
    count--;
  }

  /** Whether a free slot has given out all of its ids. Those stay at the end of the free chain. */
  private boolean isSpent(int body) {
    return records[body + TAG] >> 8 == GENERATIONS;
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

  /**
   * Shows the bodies in a rectangle, starting with its middle square in case the visitor stops
   * early. It skips squares that hold none of a set of {@linkplain #bitOf factions}.
   */
  void visit(
      double minX, double minZ, double maxX, double maxZ, int factions, Bodies.Visitor visitor) {
    if (!(maxX >= 0 && maxZ >= 0 && minX < sizeX && minZ < sizeZ && minX <= maxX && minZ <= maxZ)) {
      return;
    }
    int west = (int) Math.ceil(Math.max(0, minX) * UNITS_PER_CELL);
    int north = (int) Math.ceil(Math.max(0, minZ) * UNITS_PER_CELL);
    int east = (int) Math.min(maxX * UNITS_PER_CELL, sizeX * UNITS_PER_CELL - 1);
    int south = (int) Math.min(maxZ * UNITS_PER_CELL, sizeZ * UNITS_PER_CELL - 1);
    if (west > east || north > south) {
      return;
    }
    int middle = square((west + east) >>> 1, (north + south) >>> 1);
    int first = square(west, north);
    int across = square(east, north) - first;
    int last = square(west, south);
    if (!prefetch(first, across, last, factions)
        || !visitChain(head(middle, factions), west, north, east, south, visitor)) {
      return;
    }
    for (int row = first; row <= last; row += squaresX) {
      for (int square = row; square <= row + across; square++) {
        if (square != middle
            && !visitChain(head(square, factions), west, north, east, south, visitor)) {
          return;
        }
      }
    }
  }

  /**
   * Returns a faction's bit in a set of factions. Beyond 32 they share bits, which only costs time.
   */
  static int bitOf(int faction) {
    return 1 << (faction & 31);
  }

  /** Returns a square's first body, or 0 if it has none of the factions. It doesn't branch. */
  private int head(int square, int factions) {
    int present = squares[2 * square + 1] & factions;
    return squares[2 * square] & ((present | -present) >> 31);
  }

  /**
   * Reads the first links of every chain, so that their cache misses overlap. False if all are
   * empty.
   */
  private boolean prefetch(int first, int across, int last, int factions) {
    int any = 0;
    int sum = 0;
    for (int row = first; row <= last; row += squaresX) {
      for (int square = row; square <= row + across; square++) {
        int head = head(square, factions);
        any |= head;
        sum += records[records[head + NEXT] + NEXT];
      }
    }
    prefetched = sum;
    return any != 0;
  }

  private boolean visitChain(
      int first, int west, int north, int east, int south, Bodies.Visitor visitor) {
    for (int body = first; body != 0; body = records[body + NEXT]) {
      int x = records[body + X];
      int z = records[body + Z];
      if (x >= west
          && x <= east
          && z >= north
          && z <= south
          && !visitor.visit(idOf(body), x / UNITS_PER_CELL, yOf(body), z / UNITS_PER_CELL)) {
        return false;
      }
    }
    return true;
  }

  /** The chains are saved as they are, so that neighbours and new ids come in the same order. */
  void save(GridSaveFormat.Writer out) {
    out.writeInts(records, end);
    out.writeInt(free);
  }

  void restore(GridSaveFormat.Reader in, int factions) {
    records = in.readInts();
    free = in.readInt();
    end = records.length;
    GridSaveFormat.require(end >= FIRST && end % RECORD == ALIGNMENT, "its bodies are cut short");
    GridSaveFormat.require(
        Arrays.stream(records, 0, FIRST).allMatch(value -> value == 0), "its bodies start wrongly");
    BitSet followers = new BitSet();
    for (int body = FIRST; body < end; body += RECORD) {
      int next = records[body + NEXT];
      requireLink(next);
      followers.set(next / RECORD);
    }
    int chained = lengthOf(free, -1, factions);
    for (int body = FIRST; body < end; body += RECORD) {
      if (records[body + TAG] < 0 && !followers.get(body / RECORD)) {
        GridSaveFormat.require(
            isInside(body) && squares[2 * squareOf(body)] == 0, "a body is out of place");
        squares[2 * squareOf(body)] = body;
        count += lengthOf(body, squareOf(body), factions);
        recount(squareOf(body));
      }
    }
    GridSaveFormat.require(chained + count == end / RECORD - 1, "some bodies are in no chain");
  }

  /** Checks a chain of the bodies in a square, or with -1 of free slots. */
  private int lengthOf(int first, int square, int factions) {
    requireLink(first);
    int length = 0;
    for (int body = first; body != 0; body = records[body + NEXT]) {
      boolean fits =
          square < 0
              ? records[body + TAG] >= 0 && faction(body) == 0
              : records[body + TAG] < 0
                  && isInside(body)
                  && squareOf(body) == square
                  && faction(body) < factions;
      length++;
      GridSaveFormat.require(fits && length < end, "a body is out of place");
    }
    return length;
  }

  private void requireLink(int link) {
    GridSaveFormat.require(
        link == 0 || (link >= FIRST && link < end && link % RECORD == ALIGNMENT),
        "a body has a bad link");
  }

  private boolean isInside(int body) {
    return isInside(
        records[body + X] / UNITS_PER_CELL, yOf(body), records[body + Z] / UNITS_PER_CELL);
  }

  private boolean isInside(double x, double y, double z) {
    return x >= 0 && x < sizeX && z >= 0 && z < sizeZ && (flat || (y >= 0 && y <= 2_047));
  }

  void requireInside(double x, double y, double z) {
    if (!isInside(x, y, z)) {
      throw new IllegalArgumentException(
          "(%s, %s, %s) is outside a world of %s by %s cells".formatted(x, y, z, sizeX, sizeZ));
    }
  }

  private int squareOf(int body) {
    return square(records[body + X], records[body + Z]);
  }

  private int square(int x, int z) {
    return (z >> (FRACTION_BITS + SQUARE_BITS)) * squaresX + (x >> (FRACTION_BITS + SQUARE_BITS));
  }

  private void link(int body) {
    int square = squareOf(body);
    records[body + NEXT] = squares[2 * square];
    squares[2 * square] = body;
    squares[2 * square + 1] |= bitOf(faction(body));
  }

  private void unlink(int body, int square) {
    int before = squares[2 * square];
    if (before == body) {
      squares[2 * square] = records[body + NEXT];
    } else {
      while (records[before + NEXT] != body) {
        before = records[before + NEXT];
      }
      records[before + NEXT] = records[body + NEXT];
    }
    if (squares[2 * square] == 0 || squares[2 * square + 1] != bitOf(faction(body))) {
      recount(square);
    }
  }

  private void recount(int square) {
    int factions = 0;
    for (int body = squares[2 * square]; body != 0; body = records[body + NEXT]) {
      factions |= bitOf(faction(body));
    }
    squares[2 * square + 1] = factions;
  }
}
