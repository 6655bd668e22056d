package dev.bestir.world.route;

/**
 * A map of another map's terrain, around a different origin. What lies out of range is unloaded.
 */
final class ShiftedMap {
  /** The range of places, so that no route leads where an agent can't be. */
  private static final int WIDEST = 1_048_575;

  private static final int HIGHEST = 2_047;

  final RouteMap map;

  /** Kept alive from here, since it is what hears of the terrain's changes. */
  @SuppressWarnings("UnusedVariable")
  private final RouteMap source;

  private final boolean flat;
  private final int originX;
  private final int originY;
  private final int originZ;

  ShiftedMap(RouteMap source, int x, int y, int z) {
    this.source = source;
    flat = source.terrain().isFlat();
    originX = x;
    originY = flat ? 0 : y;
    originZ = z;
    map = new RouteMap(shift(source.terrain()));
  }

  boolean hasOrigin(int x, int y, int z) {
    return x == originX && (flat || y == originY) && z == originZ;
  }

  /** Takes a box of the source's. */
  void changed(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    long west = Math.max(-WIDEST, (long) minX - originX);
    long east = Math.min(WIDEST, (long) maxX - originX);
    long bottom = flat ? 0 : Math.max(-HIGHEST, (long) minY - originY);
    long top = flat ? 0 : Math.min(HIGHEST, (long) maxY - originY);
    long north = Math.max(-WIDEST, (long) minZ - originZ);
    long south = Math.min(WIDEST, (long) maxZ - originZ);
    if (west <= east && bottom <= top && north <= south) {
      map.changed((int) west, (int) bottom, (int) north, (int) east, (int) top, (int) south);
    }
  }

  /** Takes a portal of the source's, unless an end of it is out of range. */
  void addPortal(Portal portal) {
    if (holds(portal.from()) && holds(portal.to())) {
      Portal moved =
          Portal.of(
              portal.id(), portal.kind(), shift(portal.from()), shift(portal.to()), portal.cost());
      map.addPortal(portal.isTwoWay() ? moved.twoWay() : moved);
    }
  }

  private Terrain shift(Terrain terrain) {
    if (terrain instanceof ShapedTerrain shaped) {
      return (ShapedTerrain)
          (x, y, z) ->
              holds(x, y, z) ? shaped.voxel(originX + x, originY + y, originZ + z) : Voxel.UNLOADED;
    }
    return new Terrain() {
      @Override
      public int cell(int x, int y, int z) {
        return holds(x, y, z) ? terrain.cell(originX + x, originY + y, originZ + z) : UNLOADED;
      }

      @Override
      public boolean isFlat() {
        return flat;
      }
    };
  }

  private long shift(long cell) {
    return Cells.of(Cells.x(cell) - originX, Cells.y(cell) - originY, Cells.z(cell) - originZ);
  }

  private boolean holds(long cell) {
    return holds(
        (long) Cells.x(cell) - originX,
        (long) Cells.y(cell) - originY,
        (long) Cells.z(cell) - originZ);
  }

  private static boolean holds(long x, long y, long z) {
    return x >= -WIDEST && x < WIDEST && y >= -HIGHEST && y < HIGHEST && z >= -WIDEST && z < WIDEST;
  }
}
