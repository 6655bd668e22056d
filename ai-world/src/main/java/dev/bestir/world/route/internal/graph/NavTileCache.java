package dev.bestir.world.route.internal.graph;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.move.GridDirections;
import dev.bestir.world.route.internal.move.MoveCosts;
import dev.bestir.world.route.internal.move.VerticalMoves;
import dev.bestir.world.route.internal.move.Walkability;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of one kind of body. Each is read from the terrain when first needed, and again after a
 * change.
 */
public final class NavTileCache {
  private final Walkability walkability;
  private final VerticalMoves verticalMoves;
  private final PortalIndex portals;
  private LongObjectHashMap<NavTile> byKey = new LongObjectHashMap<>();
  private final LongObjectHashMap<NavSector> sectors = new LongObjectHashMap<>();
  private List<NavTile> all = new ArrayList<>();

  private final long[] standing = new long[NavTile.LINES];
  private final long[] uneven = new long[NavTile.LINES];
  private final int[] runs = new int[TileRegions.MAX_RUNS];
  private final VerticalMoves.Sink linker = this::linkTo;
  private @Nullable NavRegion linking;

  NavTileCache(Walkability walkability, VerticalMoves verticalMoves, PortalIndex portals) {
    this.walkability = walkability;
    this.verticalMoves = verticalMoves;
    this.portals = portals;
  }

  public NavTile at(int x, int y, int z) {
    NavTile tile = byKey.get(NavTile.key(x, y, z));
    if (tile == null) {
      tile = new NavTile(x, y, z, sectorAt(x, z));
      byKey.put(tile.key(), tile);
      all.add(tile);
    }
    if (!tile.fresh) {
      read(tile);
    }
    return tile;
  }

  public @Nullable NavRegion regionAt(int x, int y, int z) {
    NavTile tile = at(x, y, z);
    int localX = x & NavTile.MASK;
    int localZ = z & NavTile.MASK;
    return tile.stands(localX, localZ) ? tile.regions.at(localX, localZ) : null;
  }

  @Nullable NavRegion regionAt(long cell) {
    return regionAt(Cells.x(cell), Cells.y(cell), Cells.z(cell));
  }

  private NavSector sectorAt(int x, int z) {
    NavSector sector = sectors.get(NavSector.key(x, z));
    if (sector == null) {
      sector = new NavSector();
      sectors.put(NavSector.key(x, z), sector);
    }
    return sector;
  }

  private void read(NavTile tile) {
    for (int line = 0; line < NavTile.LINES; line++) {
      int z = tile.minZ + line - 1;
      long stands = 0;
      long costly = 0;
      for (int bit = 0; bit < NavTile.LINES; bit++) {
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
      uneven[line] = verticalMoves.possible ? costly | ~stands : costly;
    }
    tile.set(standing, uneven, portals.leaving(tile));
    tile.regions.label(runs);
    tile.fresh = true;
  }

  /** Brings the links of a tile's regions up to date. Portals are not among them. */
  void link(NavTile tile) {
    if (tile.linked) {
      return;
    }
    for (int i = 0; i < tile.regions.count(); i++) {
      tile.regions.get(i).unlink();
    }
    for (int direction = 0; direction < GridDirections.STRAIGHTS; direction++) {
      linkSide(tile, GridDirections.dx(direction), GridDirections.dz(direction));
    }
    for (int z = 0; verticalMoves.possible && z < NavTile.SIZE; z++) {
      for (int bits = tile.row(z); bits != 0; bits &= bits - 1) {
        int x = Integer.numberOfTrailingZeros(bits);
        linking = tile.regions.at(x, z);
        verticalMoves.forEachFrom(tile.minX + x, tile.y, tile.minZ + z, tile.around(x, z), linker);
      }
    }
    tile.linked = true;
  }

  private void linkSide(NavTile tile, int dx, int dz) {
    boolean wasOpen = false;
    for (int i = 0; i < NavTile.SIZE; i++) {
      int x = dx == 0 ? i : dx > 0 ? NavTile.MASK : 0;
      int z = dz == 0 ? i : dz > 0 ? NavTile.MASK : 0;
      boolean open = tile.stands(x, z) && tile.stands(x + dx, z + dz);
      if (open && !wasOpen) {
        linking = tile.regions.at(x, z);
        linkTo(tile.minX + x + dx, tile.y, tile.minZ + z + dz, Move.WALK, MoveCosts.STRAIGHT);
      }
      wasOpen = open;
    }
  }

  private void linkTo(int x, int y, int z, Move move, int length) {
    NavRegion other = regionAt(x, y, z);
    if (other != null && other != linking) {
      requireNonNull(linking).link(other, move == Move.WALK);
    }
  }

  /** Marks the tiles that overlap a box to be linked again, and perhaps to be read again. */
  void expire(CellBox box, boolean reread) {
    if (tileCount(box) > all.size()) {
      for (int i = 0; i < all.size(); i++) {
        expire(all.get(i).overlaps(box) ? all.get(i) : null, reread);
      }
      return;
    }
    for (int y = box.minY; y <= box.maxY; y++) {
      for (int z = box.minZ & ~NavTile.MASK; z <= box.maxZ; z += NavTile.SIZE) {
        for (int x = box.minX & ~NavTile.MASK; x <= box.maxX; x += NavTile.SIZE) {
          expire(byKey.get(NavTile.key(x, y, z)), reread);
        }
      }
    }
  }

  private static void expire(@Nullable NavTile tile, boolean reread) {
    if (tile != null) {
      tile.linked = false;
      tile.sector.expire();
      tile.fresh &= !reread;
    }
  }

  private static double tileCount(CellBox box) {
    double across = (box.maxX >> NavTile.SHIFT) - (box.minX >> NavTile.SHIFT) + 1;
    double along = (box.maxZ >> NavTile.SHIFT) - (box.minZ >> NavTile.SHIFT) + 1;
    return across * along * (box.maxY - box.minY + 1);
  }

  void clear() {
    byKey = new LongObjectHashMap<>();
    all = new ArrayList<>();
    sectors.clear();
    linking = null;
  }
}
