package dev.bestir.world.route.internal.graph;

import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.internal.move.GridDirections;
import dev.bestir.world.route.internal.move.VerticalMoves;
import dev.bestir.world.route.internal.move.Walkability;

/** Reads a tile's unread cells from the terrain, and brings its bits and regions up to date. */
final class NavTileReader {
  /** The bits of a line that are on a tile's edge or border. */
  private static final long RIM = 3 | 3L << NavTile.SIZE;

  private final Walkability walkability;
  private final boolean climbs;
  private final PortalIndex portals;
  private final long[] standing = new long[NavTile.LINES];
  private final int[] exits = new int[GridDirections.STRAIGHTS];
  private final int[] runs = new int[TileRegions.MAX_RUNS];

  NavTileReader(Walkability walkability, VerticalMoves verticalMoves, PortalIndex portals) {
    this.walkability = walkability;
    this.climbs = verticalMoves.possible;
    this.portals = portals;
  }

  void read(NavTile tile) {
    // All that calls the host comes first: if it throws, the tile is still unread.
    for (long rows = tile.unreadRows; rows != 0; rows &= rows - 1) {
      readLine(tile, Long.numberOfTrailingZeros(rows));
    }
    int had = tile.regions.count();
    boolean followed = false;
    if (tile.unreadRows == NavTile.ALL_LINES) {
      tile.setOpen(standing);
      tile.exitsChanged = tile.edited;
    } else if (((tile.unreadRows | tile.unreadColumns) & RIM) == 0) {
      followed = flipChangedCells(tile);
    } else {
      for (int side = 0; side < exits.length; side++) {
        exits[side] = exitsOf(tile, side);
      }
      followed = flipChangedCells(tile);
      tile.exitsChanged |= tile.edited && !hasSameWaysOut(tile);
    }
    if (!followed) {
      tile.regions.label(runs);
      int count = tile.regions.count();
      tile.regrouped |= tile.edited && (had > 1 || count > 1);
    }
    tile.findIrregular(climbs, portals.leaving(tile));
    tile.unreadRows = 0;
    tile.unreadColumns = 0;
  }

  private void readLine(NavTile tile, int line) {
    int z = tile.minZ + line - 1;
    long stands = tile.line(line) & ~tile.unreadColumns;
    long costly = 0;
    for (long columns = tile.unreadColumns; columns != 0; columns &= columns - 1) {
      int bit = Long.numberOfTrailingZeros(columns);
      int x = tile.minX + bit - 1;
      if (walkability.stands(x, tile.y, z)) {
        stands |= 1L << bit;
        int surcharge = walkability.cost(x, tile.y, z) - Terrain.OPEN;
        costly |= surcharge > 0 ? 1L << bit : 0;
        if (NavTile.contains(bit - 1, line - 1)) {
          tile.setSurcharge(NavTile.cell(x, z), surcharge);
        }
      }
    }
    standing[line] = stands;
    tile.setCostly(line, tile.unreadColumns, costly);
  }

  /** An exit that opens or closes beside one that stays only makes a way wider or narrower. */
  private boolean hasSameWaysOut(NavTile tile) {
    for (int side = 0; side < exits.length; side++) {
      int now = exitsOf(tile, side);
      int stayed = now & exits[side];
      if (((now ^ exits[side]) & ~(stayed << 1 | stayed >>> 1)) != 0) {
        return false;
      }
    }
    return true;
  }

  private static int exitsOf(NavTile tile, int side) {
    return tile.exits(GridDirections.dx(side), GridDirections.dz(side));
  }

  /** Returns whether the regions could follow every flip. */
  private boolean flipChangedCells(NavTile tile) {
    boolean followed = true;
    for (long rows = tile.unreadRows; rows != 0; rows &= rows - 1) {
      int line = Long.numberOfTrailingZeros(rows);
      for (long flips = standing[line] ^ tile.line(line); flips != 0; flips &= flips - 1) {
        int bit = Long.numberOfTrailingZeros(flips);
        tile.flip(line, bit);
        if (followed && NavTile.contains(bit - 1, line - 1)) {
          followed = tile.regions.followFlip(bit - 1, line - 1);
        }
      }
    }
    return followed;
  }
}
