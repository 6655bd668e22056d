package dev.bestir.world.route.internal.move;

/**
 * The eight directions on a level, and which of them a search needs to try.
 *
 * <p>On even ground many routes are equally short. Keeping only those that go diagonally first
 * (Harabor and Grastien's jump point rules, without corner cutting) leaves one successor after a
 * straight move, unless it has just passed a corner, and three after a diagonal move.
 */
public final class GridDirections {
  /** Directions below this are straight, and the rest diagonal. */
  public static final int STRAIGHTS = 4;

  /** In place of a direction: the cell was not reached along its level, so every way is tried. */
  public static final int ANY = 8;

  private static final int[] DX = {1, -1, 0, 0, 1, -1, 1, -1};
  private static final int[] DZ = {0, 0, 1, -1, 1, 1, -1, -1};
  private static final byte[] SUCCESSORS = new byte[(ANY + 1) << 9];

  static {
    for (int index = 0; index < SUCCESSORS.length; index++) {
      for (int next = 0; next < ANY; next++) {
        if (isSuccessor(index >> 9, index & 511, DX[next], DZ[next])) {
          SUCCESSORS[index] |= (byte) (1 << next);
        }
      }
    }
  }

  private GridDirections() {}

  public static int dx(int direction) {
    return DX[direction];
  }

  public static int dz(int direction) {
    return DZ[direction];
  }

  /**
   * Returns a bit for each direction to try. {@code around} has nine bits that say where the body
   * can stand: the cell and its neighbours, row by row from the lowest corner.
   */
  public static int successors(int arrival, int around) {
    return SUCCESSORS[arrival << 9 | around] & 0xFF;
  }

  private static boolean isSuccessor(int arrival, int around, int dx, int dz) {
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
