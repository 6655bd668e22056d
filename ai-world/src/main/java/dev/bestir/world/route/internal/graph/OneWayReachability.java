package dev.bestir.world.route.internal.graph;

import dev.bestir.world.route.internal.move.GridDirections;
import dev.bestir.world.route.internal.move.PortalEdge;
import dev.bestir.world.route.internal.move.VerticalMoves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says whether drops, jumps and portals lead from one region to another. It floods regions forward
 * from the one and backward from the other, in turns, and so stops as soon as the smaller side is
 * exhausted. Recent answers are remembered.
 */
final class OneWayReachability {
  private static final int CACHED_ANSWERS = 256;

  private final NavTileCache tiles;
  private final VerticalMoves verticalMoves;
  private final PortalIndex portals;
  private final List<NavRegion> forward = new ArrayList<>();
  private final List<NavRegion> backward = new ArrayList<>();
  private final Answer[] answers = new Answer[CACHED_ANSWERS];

  /** The mark of the forward flood. The backward one's is one more. */
  private long flood;

  private boolean met;

  private static final class Answer {
    @Nullable NavRegion from;
    @Nullable NavRegion to;
    long version;
    boolean leads;
  }

  OneWayReachability(NavTileCache tiles, VerticalMoves verticalMoves, PortalIndex portals) {
    this.tiles = tiles;
    this.verticalMoves = verticalMoves;
    this.portals = portals;
    clear();
  }

  void clear() {
    Arrays.setAll(answers, slot -> new Answer());
    forward.clear();
    backward.clear();
  }

  boolean leads(NavRegion from, NavRegion to, long version) {
    if (!verticalMoves.possible && portals.isEmpty()) {
      return false;
    }
    long mixed = (hash(from) * 31 + hash(to)) * 0x9E37_79B9_7F4A_7C15L;
    Answer answer = answers[(int) (mixed >>> 32) & (CACHED_ANSWERS - 1)];
    if (answer.from != from || answer.to != to || answer.version != version) {
      answer.leads = floodsMeet(from, to);
      answer.from = from;
      answer.to = to;
      answer.version = version;
    }
    return answer.leads;
  }

  private static long hash(NavRegion region) {
    return Long.hashCode(region.tile.key()) * 521L + region.index;
  }

  private boolean floodsMeet(NavRegion from, NavRegion to) {
    flood += 2;
    met = false;
    forward.clear();
    backward.clear();
    reach(from, true);
    reach(to, false);
    for (int i = 0; !met && i < forward.size() && i < backward.size(); i++) {
      followForward(forward.get(i));
      followBackward(backward.get(i));
    }
    return met;
  }

  private void followForward(NavRegion region) {
    tiles.link(region.tile);
    for (int i = 0; i < region.allLinks; i++) {
      reach(region.links[i], true);
    }
    List<PortalEdge> leaving = region.tile.portals;
    for (int i = 0; i < leaving.size(); i++) {
      if (tiles.regionAt(leaving.get(i).from()) == region) {
        reach(tiles.regionAt(leaving.get(i).to()), true);
      }
    }
  }

  private void followBackward(NavRegion region) {
    NavTile tile = region.tile;
    tiles.link(tile);
    for (int i = 0; i < region.twoWayLinks; i++) {
      reach(region.links[i], false);
    }
    List<PortalEdge> entering = portals.entering(tile);
    for (int i = 0; i < entering.size(); i++) {
      if (tiles.regionAt(entering.get(i).to()) == region) {
        reach(tiles.regionAt(entering.get(i).from()), false);
      }
    }
    // Drops and jumps are shorter than a tile.
    for (int dy = -verticalMoves.highestJump;
        verticalMoves.possible && dy <= verticalMoves.deepestDrop;
        dy++) {
      reachSources(tiles.at(tile.minX, tile.y + dy, tile.minZ), region);
      for (int direction = 0; direction < GridDirections.ANY; direction++) {
        int x = tile.minX + GridDirections.dx(direction) * NavTile.SIZE;
        int z = tile.minZ + GridDirections.dz(direction) * NavTile.SIZE;
        reachSources(tiles.at(x, tile.y + dy, z), region);
      }
    }
  }

  private void reachSources(NavTile tile, NavRegion target) {
    tiles.link(tile);
    for (int i = 0; i < tile.regions.count(); i++) {
      if (tile.regions.get(i).leadsOneWayTo(target)) {
        reach(tile.regions.get(i), false);
      }
    }
  }

  private void reach(@Nullable NavRegion region, boolean isForward) {
    long mark = isForward ? flood : flood + 1;
    if (region != null && region.flood != mark) {
      met |= region.flood >= flood;
      region.flood = mark;
      (isForward ? forward : backward).add(region);
    }
  }
}
