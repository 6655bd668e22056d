package dev.bestir.world.route.internal.graph;

import static java.util.Objects.requireNonNull;

import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.move.GridDirections;
import dev.bestir.world.route.internal.move.VerticalMoves;
import dev.bestir.world.route.internal.move.Walkability;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of one kind of body. Each is read from the terrain when first needed, and again after a
 * change.
 */
public final class NavTileCache {
  private final NavTileReader reader;
  private final VerticalMoves verticalMoves;
  private LongObjectHashMap<NavTile> byKey = new LongObjectHashMap<>();
  private final LongObjectHashMap<NavSector> sectors = new LongObjectHashMap<>();
  private List<NavTile> all = new ArrayList<>();

  private final VerticalMoves.Sink linker = this::linkTo;
  private @Nullable NavRegion linking;

  NavTileCache(Walkability walkability, VerticalMoves verticalMoves, PortalIndex portals) {
    reader = new NavTileReader(walkability, verticalMoves, portals);
    this.verticalMoves = verticalMoves;
  }

  public NavTile at(int x, int y, int z) {
    NavTile tile = byKey.get(NavTile.key(x, y, z));
    if (tile == null) {
      tile = new NavTile(x, y, z, sectorAt(x, z));
      byKey.put(tile.key(), tile);
      all.add(tile);
    }
    refresh(tile);
    return tile;
  }

  void refresh(NavTile tile) {
    if (tile.unreadRows != 0) {
      reader.read(tile);
    }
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

  /** Brings the links of a tile's regions up to date. Portals are not among them. */
  void link(NavTile tile) {
    if (tile.linked) {
      return;
    }
    refresh(tile);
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
    tile.linkedRegions = tile.regions.count();
    tile.linked = true;
  }

  private void linkSide(NavTile tile, int dx, int dz) {
    int exits = tile.exits(dx, dz);
    if (exits == 0) {
      return;
    }
    NavTile next = at(tile.minX + dx * NavTile.SIZE, tile.y, tile.minZ + dz * NavTile.SIZE);
    // Cells side by side are in one region, so the first of each stretch stands for it.
    for (int firsts = exits & ~(exits << 1); firsts != 0; firsts &= firsts - 1) {
      int along = Integer.numberOfTrailingZeros(firsts);
      int x = dx == 0 ? along : dx > 0 ? NavTile.MASK : 0;
      int z = dz == 0 ? along : dz > 0 ? NavTile.MASK : 0;
      int nextX = (x + dx) & NavTile.MASK;
      int nextZ = (z + dz) & NavTile.MASK;
      if (next.stands(nextX, nextZ)) {
        tile.regions.at(x, z).link(next.regions.at(nextX, nextZ), true);
      }
    }
  }

  private void linkTo(int x, int y, int z, Move move, int length) {
    NavRegion other = regionAt(x, y, z);
    if (other != null && other != linking) {
      requireNonNull(linking).link(other, move == Move.WALK);
    }
  }

  /** Visits the tiles that overlap a box, of those that have ever been needed. */
  void forEachIn(CellBox box, Consumer<NavTile> action) {
    if (tileCount(box) > all.size()) {
      for (int i = 0; i < all.size(); i++) {
        if (all.get(i).overlaps(box)) {
          action.accept(all.get(i));
        }
      }
      return;
    }
    for (int y = box.minY; y <= box.maxY; y++) {
      for (int z = box.minZ & ~NavTile.MASK; z <= box.maxZ; z += NavTile.SIZE) {
        for (int x = box.minX & ~NavTile.MASK; x <= box.maxX; x += NavTile.SIZE) {
          NavTile tile = byKey.get(NavTile.key(x, y, z));
          if (tile != null) {
            action.accept(tile);
          }
        }
      }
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
