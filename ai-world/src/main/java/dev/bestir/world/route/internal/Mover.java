package dev.bestir.world.route.internal;

import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that is known of a map for one kind of body, and the searches that are under way on it. */
public final class Mover {
  public final Footing footing;
  public final Regions regions;
  final Sight sight;
  final Leaps leaps;
  final Crossings crossings = new Crossings();
  final Tiles tiles;

  /** The searches that are between slices, and must hear of changes. */
  final List<Search> paused = new ArrayList<>();

  private final Abilities body;
  private final OneWays oneWays;
  private final Box box = new Box();

  public Mover(Terrain terrain, Sight sight, Abilities body) {
    this.sight = sight;
    this.body = body;
    footing = new Footing(terrain, body);
    leaps = new Leaps(footing, body);
    tiles = new Tiles(footing, leaps, crossings);
    oneWays = new OneWays(tiles, leaps, crossings);
    regions = new Regions(tiles, oneWays);
  }

  /** Whether another body meets this terrain in just the same way. */
  public boolean suits(Abilities other) {
    return footing.flat && other.width() == body.width() && other.portals().equals(body.portals());
  }

  public @Nullable Region regionAt(long cell) {
    return tiles.regionAt(Cells.x(cell), footing.level(Cells.y(cell)), Cells.z(cell));
  }

  public void changed(int minX, int minY, int minZ, int maxX, int maxY, int maxZ) {
    box.set(minX, footing.level(minY), minZ, maxX, footing.level(maxY), maxZ);
    expireTiles();
    box.set(minX, footing.level(minY), minZ, maxX, footing.level(maxY), maxZ);
    int jump = footing.flat ? 0 : body.jumpLength();
    box.grow(body.width() / 2 + 1 + jump, footing.height + leaps.verticalReach);
    for (int i = 0; i < paused.size(); i++) {
      if (paused.get(i).dependsOn(box)) {
        paused.get(i).startOver();
      }
    }
  }

  private void expireTiles() {
    regions.forget();
    box.grow(body.width() / 2 + 1, footing.flat ? 0 : footing.height);
    tiles.expire(box, true);
    box.grow(Tile.SIZE, leaps.verticalReach);
    tiles.expire(box, false);
  }

  public void add(Portal portal) {
    if (body.portals().contains(portal.kind())) {
      crossings.add(portal);
      portalChanged(portal);
    }
  }

  public void remove(Portal portal) {
    if (body.portals().contains(portal.kind())) {
      crossings.remove(portal);
      portalChanged(portal);
    }
  }

  private void portalChanged(Portal portal) {
    for (long end : new long[] {portal.from(), portal.to()}) {
      span(end, end);
      expireTiles();
    }
    paused.forEach(Search::startOver);
  }

  public void prepare(long minCell, long maxCell) {
    span(minCell, maxCell);
    for (int y = box.minY; y <= box.maxY; y++) {
      for (int z = box.minZ & ~Tile.MASK; z <= box.maxZ; z += Tile.SIZE) {
        for (int x = box.minX & ~Tile.MASK; x <= box.maxX; x += Tile.SIZE) {
          tiles.link(tiles.at(x, y, z));
        }
      }
    }
  }

  private void span(long low, long high) {
    int minY = footing.level(Cells.y(low));
    int maxY = footing.level(Cells.y(high));
    box.set(Cells.x(low), minY, Cells.z(low), Cells.x(high), maxY, Cells.z(high));
  }

  public void trim() {
    tiles.clear();
    oneWays.clear();
    regions.forget();
  }
}
