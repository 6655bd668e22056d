package dev.bestir.world.route.internal.graph;

import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.internal.cell.CellBox;
import dev.bestir.world.route.internal.cell.LineOfSight;
import dev.bestir.world.route.internal.move.VerticalMoves;
import dev.bestir.world.route.internal.move.Walkability;
import dev.bestir.world.route.internal.shape.FlatMedium;
import org.jspecify.annotations.Nullable;

/**
 * The navigation graph of one kind of body on one map: its tiles, portals and connectivity. It is
 * built lazily from the terrain, and kept up to date when that changes.
 */
public final class NavGraph {
  public final Walkability walkability;
  public final RegionConnectivity connectivity;
  public final LineOfSight sight;
  public final VerticalMoves verticalMoves;
  public final PortalIndex portals = new PortalIndex();
  public final NavTileCache tiles;

  public final GraphRepair repair;

  public final PausedSearches paused = new PausedSearches();

  /** A terrain holds the map's watcher weakly, so whoever uses this graph must keep it alive. */
  @SuppressWarnings("UnusedVariable")
  private final Terrain.Watcher watcher;

  private final Abilities body;
  private final OneWayReachability oneWays;
  private final CellBox box = new CellBox();

  public NavGraph(Terrain terrain, Terrain.Watcher watcher, LineOfSight sight, Abilities body) {
    this.watcher = watcher;
    this.sight = sight;
    this.body = body;
    walkability = new Walkability(FlatMedium.of(terrain, body), body);
    verticalMoves = new VerticalMoves(walkability, body);
    tiles = new NavTileCache(walkability, verticalMoves, portals);
    oneWays = new OneWayReachability(tiles, verticalMoves, portals);
    repair = new GraphRepair(tiles, walkability, verticalMoves, body);
    connectivity = new RegionConnectivity(tiles, repair, oneWays);
  }

  /** Whether another body meets this terrain in just the same way. */
  public boolean canBeSharedWith(Abilities other) {
    return other.width() == body.width()
        && other.portals().equals(body.portals())
        && (walkability.flat
            ? other.locomotion().equals(body.locomotion())
            : other.height() == body.height()
                && other.stepHeight() == body.stepHeight()
                && other.safeDrop() == body.safeDrop()
                && other.jumpHeight() == body.jumpHeight()
                && other.jumpLength() == body.jumpLength());
  }

  public @Nullable NavRegion regionAt(long cell) {
    return tiles.regionAt(Cells.x(cell), walkability.level(Cells.y(cell)), Cells.z(cell));
  }

  /** Marks the tiles that a change touches, and restarts the searches that have read them. */
  public void changed(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    box.set(minX, walkability.level(minY), minZ, maxX, walkability.level(maxY), maxZ);
    connectivity.invalidate();
    repair.changed(box);
    int jump = walkability.flat ? 0 : body.jumpLength();
    box.grow(body.width() / 2 + 1 + jump, walkability.height + verticalMoves.verticalReach);
    paused.restartThoseAt(box);
  }

  public void add(Portal portal) {
    if (body.portals().contains(portal.kind())) {
      portals.add(portal);
      portalChanged(portal);
    }
  }

  public void remove(Portal portal) {
    if (body.portals().contains(portal.kind())) {
      portals.remove(portal);
      portalChanged(portal);
    }
  }

  private void portalChanged(Portal portal) {
    for (long end : new long[] {portal.from(), portal.to()}) {
      span(end, end);
      repair.changed(box);
    }
    connectivity.invalidate();
    paused.restartAll();
  }

  public void prepare(long minCell, long maxCell) {
    repair.settleEdits();
    span(minCell, maxCell);
    for (int y = box.minY; y <= box.maxY; y++) {
      for (int z = box.minZ & ~NavTile.MASK; z <= box.maxZ; z += NavTile.SIZE) {
        for (int x = box.minX & ~NavTile.MASK; x <= box.maxX; x += NavTile.SIZE) {
          tiles.link(tiles.at(x, y, z));
        }
      }
    }
  }

  private void span(long low, long high) {
    int minY = walkability.level(Cells.y(low));
    int maxY = walkability.level(Cells.y(high));
    box.set(Cells.x(low), minY, Cells.z(low), Cells.x(high), maxY, Cells.z(high));
  }

  public void trim() {
    tiles.clear();
    repair.clear();
    oneWays.clear();
    connectivity.invalidate();
  }
}
