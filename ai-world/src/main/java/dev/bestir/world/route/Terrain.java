package dev.bestir.world.route;

/**
 * The cells of a world, as a host tells them. x and z are horizontal and y is up; the cell (x, y,
 * z) spans from those coordinates to one more on each axis.
 *
 * <p>The part that can be walked must be finite, and lie within the range of {@link Cells}. Every
 * change, loading and unloading included, must be reported: to the watchers, or by calling {@link
 * RouteMap#changed}.
 */
public interface Terrain {
  /** Not in memory. It can't be entered, stood on or seen through. */
  int UNLOADED = -2;

  /** Can't be entered or stood on, but is seen through: deep water, lava, a fence. */
  int BARRIER = -1;

  /** A wall or the ground. It blocks walking and sight, and bears what stands on it. */
  int SOLID = 0;

  /** Free, at the lowest cost. A value from 2 to {@link #MAX_COST} is that many times as dear. */
  int OPEN = 1;

  /** The dearest open cell. Higher values count as this. */
  int MAX_COST = 13;

  /**
   * Returns {@link #UNLOADED}, {@link #BARRIER}, {@link #SOLID}, or the cost of an open cell. It is
   * called often and with any coordinates, and must not load anything.
   */
  int cell(int x, int y, int z);

  /** Whether the world has one level, y = 0, where every open cell can be stood in. Constant. */
  boolean isFlat();

  /** Asks to be told of every later change. By default the host reports changes itself. */
  default void watch(Watcher watcher) {}

  /** Hears of changes to a terrain. */
  @FunctionalInterface
  interface Watcher {
    /** Says that cells in this box, both corners included, have changed. */
    void changed(int minX, int minY, int minZ, int maxX, int maxY, int maxZ);
  }
}
