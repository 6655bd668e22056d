package dev.bestir.world.route;

import dev.bestir.world.route.internal.cell.PackedCellGrid;

/**
 * An editable world of one level, at four bits a cell. It starts open, and is solid beyond its
 * edges. One caller at a time.
 */
public final class FlatTerrain implements Terrain {
  private final PackedCellGrid grid;

  /**
   * Makes open ground from (0, 0) to (sizeX - 1, sizeZ - 1).
   *
   * @throws IllegalArgumentException if a side is under 1 or over 2^20, or cells exceed 2^30
   */
  public FlatTerrain(int sizeX, int sizeZ) {
    this(new PackedCellGrid(sizeX, 1, sizeZ));
  }

  private FlatTerrain(PackedCellGrid grid) {
    this.grid = grid;
  }

  /**
   * Makes a terrain from what {@link #save} returned.
   *
   * @throws IllegalArgumentException if that is not a whole flat terrain
   */
  public static FlatTerrain restore(long[] saved) {
    PackedCellGrid grid = PackedCellGrid.of(saved);
    if (grid.sizeY != 1) {
      throw new IllegalArgumentException("The saved terrain has " + grid.sizeY + " levels");
    }
    return new FlatTerrain(grid);
  }

  /** Returns the number of cells along x. */
  public int sizeX() {
    return grid.sizeX;
  }

  /** Returns the number of cells along z. */
  public int sizeZ() {
    return grid.sizeZ;
  }

  /** Returns the cell at x and z, whatever y is. */
  @Override
  public int cell(int x, int y, int z) {
    return grid.covers(x, z) ? grid.get(x, 0, z) : SOLID;
  }

  @Override
  public boolean isFlat() {
    return true;
  }

  @Override
  public void watch(Watcher watcher) {
    grid.watch(watcher);
  }

  /**
   * Sets one cell to a constant of {@link Terrain}, or to a cost.
   *
   * @throws IllegalArgumentException if the place is outside, or the value is not a cell's
   */
  public void set(int x, int z, int cell) {
    fill(x, z, x, z, cell);
  }

  /** Does {@link #set} for a rectangle, both corners included, as one change. */
  public void fill(int minX, int minZ, int maxX, int maxZ, int cell) {
    grid.fill(minX, 0, minZ, maxX, 0, maxZ, cell);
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
