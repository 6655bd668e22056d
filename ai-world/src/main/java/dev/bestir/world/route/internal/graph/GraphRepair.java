package dev.bestir.world.route.internal.graph;

import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.move.VerticalMoves;
import dev.bestir.world.route.internal.move.Walkability;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Keeps one graph's tiles, links and clusters true to a terrain that changes. A change is only
 * noted, and the terrain is read later.
 *
 * <p>A large change expires the links of every tile near it, and the clusters of their sectors.
 * Whoever next needs them builds them again.
 *
 * <p>A small edit seldom changes which regions touch, so it leaves links and clusters in place, and
 * queues its tile. To <em>settle</em> that tile is to read the edited cells, and to expire its
 * surroundings only if its own links come out differently. No link can be trusted until every
 * edited tile is settled.
 *
 * <p>{@link #advance} does all of this ahead of need, a share at a time.
 */
public final class GraphRepair {
  /** The longest side of a small edit. */
  private static final int SMALL = 8;

  /** About how many tiles take as long to repair as one sector. */
  private static final int SECTOR_WEIGHT = 16;

  private static final int PREFETCH_TILES = 32;

  private final NavTileCache tiles;
  private final Terrain terrain;
  private final boolean climbs;
  private final int footprint;
  private final int headroom;
  private final int moveReach;
  private final int verticalReach;
  private final List<NavTile> edited = new ArrayList<>();
  private final ArrayDeque<NavTile> unlinked = new ArrayDeque<>();
  private final ArrayDeque<NavSector> ungathered = new ArrayDeque<>();
  private final List<NavRegion> scratch = new ArrayList<>();

  /** The cells where the change at hand may alter whether the body can stand. */
  private final CellBox cells = new CellBox();

  private final CellBox box = new CellBox();
  private final Consumer<NavTile> markUnread = this::markUnread;
  private final Consumer<NavTile> markEdited = this::markEdited;
  private final Consumer<NavTile> expire = this::expire;

  /** Whether some of the queued edits are settled already. */
  private boolean begun;

  /**
   * Whether edits have come while others were half dealt with. Two neighbours may then have seen
   * their shared side change in different orders, so each tile's links are checked in full.
   */
  private boolean interleaved;

  /** Keeps the compiler from dropping reads that are made only to warm the cache. */
  @SuppressWarnings("UnusedVariable")
  private long prefetched;

  GraphRepair(
      NavTileCache tiles, Walkability walkability, VerticalMoves verticalMoves, Abilities body) {
    this.tiles = tiles;
    terrain = walkability.terrain;
    climbs = verticalMoves.possible;
    footprint = body.width() / 2;
    headroom = walkability.flat ? 0 : walkability.height;
    moveReach = 1 + body.jumpLength();
    verticalReach = verticalMoves.verticalReach;
  }

  /** Notes that the cells in a box have changed, or a portal that ends in it. */
  void changed(CellBox change) {
    boolean small = change.maxX - change.minX < SMALL && change.maxZ - change.minZ < SMALL;
    cells.set(change);
    cells.grow(footprint, headroom);
    box.set(cells);
    box.grow(1, 0);
    tiles.forEachIn(box, small ? markEdited : markUnread);
    // Steps, drops and jumps depend on more than where the body stands.
    if (!small || climbs) {
      box.grow(small ? moveReach : NavTile.SIZE, verticalReach);
      tiles.forEachIn(box, expire);
    }
  }

  /** Settles every edited tile, after which links that haven't expired are true. */
  void settleEdits() {
    while (!edited.isEmpty()) {
      repairNext();
    }
  }

  /** Does a share, from 0 to 1, of the work that changes have left. */
  public void advance(double share) {
    double left = share * (edited.size() + unlinked.size() + SECTOR_WEIGHT * ungathered.size());
    while ((left > 0 || share == 1)
        && !(edited.isEmpty() && unlinked.isEmpty() && ungathered.isEmpty())) {
      left -= repairNext();
    }
  }

  void clear() {
    edited.clear();
    unlinked.clear();
    ungathered.clear();
    scratch.clear();
  }

  /** Repairs a tile or a sector, and returns its weight. */
  private int repairNext() {
    try {
      if (!edited.isEmpty()) {
        settleLast();
      } else if (!unlinked.isEmpty()) {
        NavTile tile = unlinked.remove();
        tile.queued = false;
        tiles.link(tile);
      } else {
        NavSector sector = ungathered.remove();
        sector.queued = false;
        sector.regather(tiles, scratch);
        return SECTOR_WEIGHT;
      }
    } catch (OutOfMemoryError fatal) {
      throw fatal;
    } catch (Throwable unreadable) {
      // The tile stays unread, so the terrain throws again for a question that really needs it.
      return 1;
    }
    return 1;
  }

  private void settleLast() {
    NavTile tile = edited.remove(edited.size() - 1);
    begun = true;
    boolean holds = false;
    try {
      if (edited.size() % PREFETCH_TILES == 0 && !edited.isEmpty()) {
        prefetch();
      }
      tiles.refresh(tile);
      if (climbs) {
        // The links near the edit have expired already.
        holds = !tile.regrouped;
      } else {
        boolean sameRegions = !tile.regrouped && tile.linkedRegions == tile.regions.count();
        holds = (sameRegions && !tile.exitsChanged && !interleaved) || linksHold(tile);
      }
    } finally {
      tile.edited = false;
      tile.regrouped = false;
      tile.exitsChanged = false;
      if (!holds) {
        box.set(tile.minX, tile.y, tile.minZ, tile.minX, tile.y, tile.minZ);
        box.grow(NavTile.SIZE, verticalReach);
        tiles.forEachIn(box, expire);
      }
    }
  }

  /** Edits lie all over memory. Touching the next batch first lets the cache misses overlap. */
  private void prefetch() {
    for (int i = edited.size() - PREFETCH_TILES; i < edited.size(); i++) {
      prefetched += edited.get(i).touch();
    }
    for (int i = edited.size() - PREFETCH_TILES; i < edited.size(); i++) {
      NavTile tile = edited.get(i);
      int x = tile.minX + Long.numberOfTrailingZeros(tile.unreadColumns) - 1;
      int z = tile.minZ + Long.numberOfTrailingZeros(tile.unreadRows) - 1;
      prefetched += terrain.cell(x, tile.y, z);
    }
  }

  /**
   * Links a tile again, and returns whether nothing changed. Links on one level go both ways, so
   * those of its neighbours then hold too.
   */
  private boolean linksHold(NavTile tile) {
    if (!tile.linked || tile.linkedRegions != tile.regions.count()) {
      return false;
    }
    scratch.clear();
    for (int i = 0; i < tile.regions.count(); i++) {
      NavRegion region = tile.regions.get(i);
      for (int link = 0; link < region.allLinks; link++) {
        scratch.add(region.links[link]);
      }
      scratch.add(region);
    }
    tile.linked = false;
    tiles.link(tile);
    // No region links to itself, so each one marks the end of its own list.
    int next = 0;
    for (int i = 0; i < tile.regions.count(); i++) {
      NavRegion region = tile.regions.get(i);
      for (int link = 0; link <= region.allLinks; link++) {
        if (scratch.get(next++) != (link < region.allLinks ? region.links[link] : region)) {
          return false;
        }
      }
    }
    return true;
  }

  private void markUnread(NavTile tile) {
    tile.markUnread(cells);
  }

  private void markEdited(NavTile tile) {
    if (edited.isEmpty()) {
      begun = false;
      interleaved = false;
    }
    interleaved |= begun || (tile.edited && tile.unreadRows == 0);
    tile.markUnread(cells);
    if (!tile.edited) {
      edited.add(tile);
      tile.edited = true;
    }
  }

  private void expire(NavTile tile) {
    boolean hadClusters = tile.sector.expire();
    boolean hadLinks = tile.linked;
    tile.linked = false;
    if (hadLinks && !tile.queued) {
      unlinked.add(tile);
      tile.queued = true;
    }
    if (hadClusters && !tile.sector.queued) {
      ungathered.add(tile.sector);
      tile.sector.queued = true;
    }
  }
}
