package dev.bestir.world.route;

/**
 * A terrain whose cells have shapes and kinds: slabs, stairs, fences, water, ladders and doors. A
 * body meets it with its real {@link Hitbox}. Nothing of it is cached, but every change must still
 * be reported, as for any {@link Terrain}.
 */
@FunctionalInterface
public interface ShapedTerrain extends Terrain {
  /**
   * Returns what is in a cell, or {@link Voxel#UNLOADED}. It is called often and with any
   * coordinates, must not load anything, and should return constants.
   */
  Voxel voxel(int x, int y, int z);

  /** Returns the nearest value of a plain terrain. */
  @Override
  default int cell(int x, int y, int z) {
    return voxel(x, y, z).asCell();
  }

  /** Returns false, and must not be overridden. */
  @Override
  default boolean isFlat() {
    return false;
  }
}
