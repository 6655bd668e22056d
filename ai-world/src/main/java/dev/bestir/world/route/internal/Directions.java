package dev.bestir.world.route.internal;

import java.util.stream.IntStream;

/**
 * The eight directions on a level, and which of them a search needs to try.
 *
 * <p>On even ground many routes are equally short. Keeping only those that go diagonally first
 * (Harabor and Grastien's jump point rules, without corner cutting) leaves a straight move one way
 * on, unless it has just passed a corner, and a diagonal move three.
 */
final class Directions {
  /** Directions below this are straight, and the rest diagonal. */
  static final int STRAIGHTS = 4;

  /** In place of a direction: the cell was not reached along its level, so every way is tried. */
  static final int ANY = 8;

  private static final int[] DX = {1, -1, 0, 0, 1, -1, 1, -1};
  private static final int[] DZ = {0, 0, 1, -1, 1, 1, -1, -1};
  private static final int[] OFFSETS =
      IntStream.range(0, ANY).map(way -> DX[way] + DZ[way] * Tile.SIZE).toArray();
  private static final byte[] ONWARD = new byte[(ANY + 1) << 9];

  static {
    for (int index = 0; index < ONWARD.length; index++) {
      for (int next = 0; next < ANY; next++) {
        if (isOnward(index >> 9, index & 511, DX[next], DZ[next])) {
          ONWARD[index] |= (byte) (1 << next);
        }
      }
    }
  }

  private Directions() {}

  static int dx(int direction) {
    return DX[direction];
  }

  static int dz(int direction) {
    return DZ[direction];
  }

  /** Returns the difference that a move makes to the number of a cell within a tile. */
  static int offset(int direction) {
    return OFFSETS[direction];
  }

  /** Returns a bit for each direction to try, given the nine bits of {@link Tile#around}. */
  static int onward(int arrival, int around) {
    return ONWARD[arrival << 9 | around] & 0xFF;
  }

  /** Returns a bit for each direction that leaves the tile from a cell of it. */
  static int leaving(int x, int z) {
    return (-((x + 1) >> Tile.SHIFT) & 0b0101_0001)
        | ((x - 1) >> 31 & 0b1010_0010)
        | (-((z + 1) >> Tile.SHIFT) & 0b0011_0100)
        | ((z - 1) >> 31 & 0b1100_1000);
  }

  private static boolean isOnward(int arrival, int around, int dx, int dz) {
    if (!isOpen(around, dx, dz) || !isOpen(around, dx, 0) || !isOpen(around, 0, dz)) {
      return false;
    }
    if (arrival == ANY) {
      return true;
    }
    int cameX = DX[arrival];
    int cameZ = DZ[arrival];
    if (arrival >= STRAIGHTS) {
      return (dx == 0 || dx == cameX) && (dz == 0 || dz == cameZ);
    }
    if (dx * cameX + dz * cameZ < 0) {
      return false;
    }
    int sideX = cameX == 0 ? dx : 0;
    int sideZ = cameZ == 0 ? dz : 0;
    return (sideX == 0 && sideZ == 0) || !isOpen(around, sideX - cameX, sideZ - cameZ);
  }

  private static boolean isOpen(int around, int dx, int dz) {
    return (around >> ((dz + 1) * 3 + dx + 1) & 1) != 0;
  }
}
