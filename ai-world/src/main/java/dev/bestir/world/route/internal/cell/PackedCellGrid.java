package dev.bestir.world.route.internal.cell;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A box of cells at four bits each. A cache line holds a patch of 16 by 8 on one level. */
public final class PackedCellGrid {
  private static final long MAX_CELLS = 1L << 30;
  private static final int MAX_SIDE = 1 << 20;
  private static final int MAX_HEIGHT = 1024;
  private static final int HEADER = 3;
  private static final long EVERY_NIBBLE = 0x1111_1111_1111_1111L;

  public final int sizeX;
  public final int sizeY;
  public final int sizeZ;
  private final int patchesX;
  private final int longsPerLevel;
  private final long[] bits;

  /** Replaced and never changed, since a watcher may add another. */
  private List<Terrain.Watcher> watchers = List.of();

  public PackedCellGrid(int sizeX, int sizeY, int sizeZ) {
    if (Math.min(sizeX, Math.min(sizeY, sizeZ)) < 1
        || Math.max(sizeX, sizeZ) > MAX_SIDE
        || sizeY > MAX_HEIGHT
        || ((sizeX + 15L) & ~15) * sizeY * ((sizeZ + 7) & ~7) > MAX_CELLS) {
      throw new IllegalArgumentException(
          "A terrain of %d x %d x %d: it needs 1 to %d cells a side, 1 to %d levels, and at most %d cells"
              .formatted(sizeX, sizeY, sizeZ, MAX_SIDE, MAX_HEIGHT, MAX_CELLS));
    }
    this.sizeX = sizeX;
    this.sizeY = sizeY;
    this.sizeZ = sizeZ;
    patchesX = (sizeX + 15) >> 4;
    longsPerLevel = patchesX * ((sizeZ + 7) & ~7);
    bits = new long[longsPerLevel * sizeY];
    Arrays.fill(bits, (Terrain.OPEN - Terrain.UNLOADED) * EVERY_NIBBLE);
  }

  public static PackedCellGrid of(long[] saved) {
    if (saved.length < HEADER) {
      throw new IllegalArgumentException("A saved terrain is cut short");
    }
    PackedCellGrid grid = new PackedCellGrid((int) saved[0], (int) saved[1], (int) saved[2]);
    grid.restore(saved);
    return grid;
  }

  public boolean covers(int x, int z) {
    return x >= 0 && x < sizeX && z >= 0 && z < sizeZ;
  }

  public int get(int x, int y, int z) {
    return (int) (bits[indexOf(x, y, z)] >>> (x << 2) & 15) + Terrain.UNLOADED;
  }

  public void fill(int minX, int minY, int minZ, int maxX, int maxY, int maxZ, int cell) {
    if (cell < Terrain.UNLOADED || cell > Terrain.MAX_COST) {
      throw new IllegalArgumentException(
          cell + " is not UNLOADED, BARRIER, SOLID or a cost from 1 to " + Terrain.MAX_COST);
    }
    boolean ordered = minX <= maxX && minY <= maxY && minZ <= maxZ;
    if (!ordered || !covers(minX, minZ) || !covers(maxX, maxZ) || minY < 0 || maxY >= sizeY) {
      throw new IllegalArgumentException(
          "(%d, %d, %d) to (%d, %d, %d) is not a box inside a terrain of %d x %d x %d"
              .formatted(minX, minY, minZ, maxX, maxY, maxZ, sizeX, sizeY, sizeZ));
    }
    boolean changed = false;
    for (int y = minY; y <= maxY; y++) {
      for (int z = minZ; z <= maxZ; z++) {
        for (int x = minX; x <= maxX; x++) {
          int difference = (get(x, y, z) - Terrain.UNLOADED) ^ (cell - Terrain.UNLOADED);
          bits[indexOf(x, y, z)] ^= (long) difference << (x << 2);
          changed |= difference != 0;
        }
      }
    }
    if (changed) {
      report(minX, minY, minZ, maxX, maxY, maxZ);
    }
  }

  public void watch(Terrain.Watcher watcher) {
    List<Terrain.Watcher> kept = new ArrayList<>(watchers);
    kept.removeIf(other -> other instanceof WeakWatcher weak && weak.isDropped());
    kept.add(requireNonNull(watcher));
    watchers = kept;
  }

  public long[] save() {
    long[] saved = Arrays.copyOf(new long[] {sizeX, sizeY, sizeZ}, HEADER + bits.length);
    System.arraycopy(bits, 0, saved, HEADER, bits.length);
    return saved;
  }

  public void restore(long[] saved) {
    if (saved.length != HEADER + bits.length
        || saved[0] != sizeX
        || saved[1] != sizeY
        || saved[2] != sizeZ) {
      throw new IllegalArgumentException(
          "Not a whole save of a terrain of %d x %d x %d".formatted(sizeX, sizeY, sizeZ));
    }
    System.arraycopy(saved, HEADER, bits, 0, bits.length);
    report(0, 0, 0, sizeX - 1, sizeY - 1, sizeZ - 1);
  }

  private int indexOf(int x, int y, int z) {
    return y * longsPerLevel + (((z >> 3) * patchesX + (x >> 4)) << 3) + (z & 7);
  }

  private void report(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    List<Terrain.Watcher> told = watchers;
    Throwable fault = null;
    for (int i = 0; i < told.size(); i++) {
      try {
        told.get(i).changed(minX, minY, minZ, maxX, maxY, maxZ);
      } catch (Throwable thrown) {
        fault = DeferredThrows.first(fault, thrown);
      }
    }
    DeferredThrows.rethrow(fault);
  }
}
