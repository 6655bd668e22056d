package dev.bestir.world.route.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/**
 * Says whether one region leads to another.
 *
 * <p>Regions that reach each other on foot are gathered in a union-find forest, and only as far as
 * questions need: the smaller of the two sets grows until they merge, or until it has no more
 * neighbours. A sealed room is thus settled in the time that it takes to cross it, and asking again
 * costs two look-ups. A change to the terrain forgets every set at once, by moving the version.
 *
 * <p>So that a door doesn't cost a flood of half a continent, a question between two large sets is
 * passed to a second forest, of the districts of {@link Block}. What remains, ways that don't lead
 * back, is left to {@link OneWays}.
 */
public final class Regions {
  /** The size of a set of regions beyond which districts are quicker. */
  private static final int LARGE = 512;

  private final Tiles tiles;
  private final OneWays oneWays;
  private final List<Region> scratch = new ArrayList<>();
  private long version;

  Regions(Tiles tiles, OneWays oneWays) {
    this.tiles = tiles;
    this.oneWays = oneWays;
  }

  long version() {
    return version;
  }

  void forget() {
    version++;
  }

  public boolean leads(Region from, Region to) {
    return from == to || leads(from.root(version), to.root(version), false);
  }

  private boolean leads(Area one, Area other, boolean districts) {
    while (one != other && one.head != null && other.head != null) {
      Area smaller = one.size <= other.size ? one : other;
      if (!districts && smaller.size >= LARGE) {
        return leads(rootOf(one.sample(), true), rootOf(other.sample(), true), true);
      }
      grow(smaller, districts);
      one = one.root(version);
      other = other.root(version);
    }
    return one == other || oneWays.leads(one.sample(), other.sample(), version);
  }

  private void grow(Area root, boolean districts) {
    Area area = requireNonNull(root.head);
    // All that calls the host comes first: if it throws, the queue must still be whole.
    tiles.link(area.sample().tile);
    for (int i = 0; districts && i < area.twoWayLinks; i++) {
      rootOf(area.links[i], true);
    }
    root.dequeue();
    for (int i = 0; i < area.twoWayLinks; i++) {
      root = Area.merge(root, rootOf(area.links[i], districts));
    }
  }

  private Area rootOf(Region region, boolean districts) {
    return (districts ? region.tile.block.districtOf(region, tiles, scratch) : region)
        .root(version);
  }
}
