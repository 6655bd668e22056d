package dev.bestir.world.route;

/** A price on cells beyond the terrain's own, for one search: crowds, danger, a conversation. */
@FunctionalInterface
public interface ExtraCost {
  /**
   * Returns what passing through a cell adds, in cells of open ground. It is clamped to the range
   * from 0 to 1,000, and NaN counts as 0. It must not edit the terrain or use the search.
   *
   * <p>A sliced or replayed search repeats an unbroken one only if the answers stay the same.
   */
  double at(int x, int y, int z);
}
