package dev.bestir.world.route.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says whether drops, jumps and portals lead from one region to another. It floods regions forward
 * from the one and backward from the other, in turns, and so stops as soon as the smaller side is
 * spent. Recent answers are remembered.
 */
final class OneWays {
  private static final int REMEMBERED = 256;

  private final Tiles tiles;
  private final Leaps leaps;
  private final Crossings crossings;
  private final List<Region> forward = new ArrayList<>();
  private final List<Region> backward = new ArrayList<>();
  private final Answer[] answers = new Answer[REMEMBERED];

  /** The mark of the forward flood. The backward one's is one more. */
  private long flood;

  private boolean met;

  private static final class Answer {
    @Nullable Region from;
    @Nullable Region to;
    long version;
    boolean leads;
  }

  OneWays(Tiles tiles, Leaps leaps, Crossings crossings) {
    this.tiles = tiles;
    this.leaps = leaps;
    this.crossings = crossings;
    clear();
  }

  void clear() {
    Arrays.setAll(answers, slot -> new Answer());
    forward.clear();
    backward.clear();
  }

  boolean leads(Region from, Region to, long version) {
    if (!leaps.possible && crossings.isEmpty()) {
      return false;
    }
    long mixed = (hash(from) * 31 + hash(to)) * 0x9E37_79B9_7F4A_7C15L;
    Answer answer = answers[(int) (mixed >>> 32) & (REMEMBERED - 1)];
    if (answer.from != from || answer.to != to || answer.version != version) {
      answer.leads = floodsMeet(from, to);
      answer.from = from;
      answer.to = to;
      answer.version = version;
    }
    return answer.leads;
  }

  private static long hash(Region region) {
    return Long.hashCode(region.tile.key()) * 521L + region.index;
  }

  private boolean floodsMeet(Region from, Region to) {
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

  private void followForward(Region region) {
    tiles.link(region.tile);
    for (int i = 0; i < region.allLinks; i++) {
      reach(region.links[i], true);
    }
    List<Crossing> leaving = region.tile.crossings;
    for (int i = 0; i < leaving.size(); i++) {
      if (tiles.regionAt(leaving.get(i).from()) == region) {
        reach(tiles.regionAt(leaving.get(i).to()), true);
      }
    }
  }

  private void followBackward(Region region) {
    Tile tile = region.tile;
    tiles.link(tile);
    for (int i = 0; i < region.twoWayLinks; i++) {
      reach(region.links[i], false);
    }
    List<Crossing> entering = crossings.entering(tile);
    for (int i = 0; i < entering.size(); i++) {
      if (tiles.regionAt(entering.get(i).to()) == region) {
        reach(tiles.regionAt(entering.get(i).from()), false);
      }
    }
    // Drops and jumps run along x or z, and are shorter than a tile.
    for (int dy = -leaps.highestJump; leaps.possible && dy <= leaps.deepestDrop; dy++) {
      reachSources(tiles.at(tile.minX, tile.y + dy, tile.minZ), region);
      for (int direction = 0; direction < Directions.STRAIGHTS; direction++) {
        int x = tile.minX + Directions.dx(direction) * Tile.SIZE;
        int z = tile.minZ + Directions.dz(direction) * Tile.SIZE;
        reachSources(tiles.at(x, tile.y + dy, z), region);
      }
    }
  }

  private void reachSources(Tile tile, Region target) {
    tiles.link(tile);
    for (int i = 0; i < tile.regions.count(); i++) {
      if (tile.regions.get(i).leadsOneWayTo(target)) {
        reach(tile.regions.get(i), false);
      }
    }
  }

  private void reach(@Nullable Region region, boolean isForward) {
    long mark = isForward ? flood : flood + 1;
    if (region != null && region.flood != mark) {
      met |= region.flood >= flood;
      region.flood = mark;
      (isForward ? forward : backward).add(region);
    }
  }
}
