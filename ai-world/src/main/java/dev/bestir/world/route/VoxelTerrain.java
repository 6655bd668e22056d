package dev.bestir.world.route;

import dev.bestir.world.route.internal.cell.PackedCellGrid;

/**
 * An editable box of voxels, at four bits a cell. It starts open. It is solid beneath y = 0 and
 * beyond its sides, and open above. One caller at a time.
 */
public final class VoxelTerrain implements Terrain {
  private final PackedCellGrid grid;

  /**
   * Makes an empty box with a corner at (0, 0, 0).
   *
   * @throws IllegalArgumentException if a size is under 1, a side over 2^20, the height over 1,024,
   *     or cells exceed 2^30
   */
  public VoxelTerrain(int sizeX, int sizeY, int sizeZ) {
    this(new PackedCellGrid(sizeX, sizeY, sizeZ));
  }

  private VoxelTerrain(PackedCellGrid grid) {
    this.grid = grid;
  }

  /**
   * Makes a terrain from what {@link #save} returned.
   *
   * @throws IllegalArgumentException if that is not a whole terrain
   */
  public static VoxelTerrain restore(long[] saved) {
    return new VoxelTerrain(PackedCellGrid.of(saved));
  }

  /** Returns the number of cells along x. */
  public int sizeX() {
    return grid.sizeX;
  }

  /** Returns the number of levels. */
  public int sizeY() {
    return grid.sizeY;
  }

  /** Returns the number of cells along z. */
  public int sizeZ() {
    return grid.sizeZ;
  }

  @Override
  public int cell(int x, int y, int z) {
    if (y < 0 || !grid.covers(x, z)) {
      return SOLID;
    }
    return y < grid.sizeY ? grid.get(x, y, z) : OPEN;
  }

  @Override
  public boolean isFlat() {
    return false;
  }

  @Override
  public void watch(Watcher watcher) {
    grid.watch(watcher);
  }

  /**
   * Sets one cell to a constant of {@link Terrain}, or to the cost for feet that are in it.
   *
   * @throws IllegalArgumentException if the place is outside, or the value is not a cell's
   */
  public void set(int x, int y, int z, int cell) {
    fill(x, y, z, x, y, z, cell);
  }

  /** Does {@link #set} for a box, both corners included, as one change. */
  public void fill(int minX, int minY, int minZ, int maxX, int maxY, int maxZ, int cell) {
    grid.fill(minX, minY, minZ, maxX, maxY, maxZ, cell);
  }

  /** Returns a copy of the size and the cells. Equal terrains give equal arrays. */
  public long[] save() {
    return grid.save();
  }

  /**
   * Replaces every cell with what {@link #save} returned.
   *
   * @throws IllegalArgumentException if that was a terrain of another size
   */
  public void load(long[] saved) {
    grid.restore(saved);
  }
}
