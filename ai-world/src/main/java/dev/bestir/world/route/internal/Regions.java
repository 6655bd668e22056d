package dev.bestir.world.route.internal;

import static java.util.Objects.requireNonNull;

/**
 * Says whether one region leads to another.
 *
 * <p>Regions that reach each other on foot are gathered in a union-find forest, and only as far as
 * questions need: the smaller of the two sets grows until they merge, or until it has no more
 * neighbours. A sealed room is thus settled in the time that it takes to cross it, and asking again
 * costs two look-ups. A change to the terrain forgets every set at once, by moving the version.
 * What remains, ways that don't lead back, is left to {@link OneWays}.
 */
public final class Regions {
  private final Tiles tiles;
  private final OneWays oneWays;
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
    if (from == to) {
      return true;
    }
    Region one = root(from);
    Region other = root(to);
    while (one != other && one.head != null && other.head != null) {
      grow(one.size <= other.size ? one : other);
      one = root(one);
      other = root(other);
    }
    return one == other || oneWays.leads(one, other, version);
  }

  private void grow(Region root) {
    Region region = requireNonNull(root.head);
    // Linking calls the host. If that throws, the queue must still be whole.
    tiles.link(region.tile);
    root.head = region.next;
    for (int i = 0; i < region.twoWayLinks; i++) {
      root = merge(root, root(region.links[i]));
    }
  }

  private static Region merge(Region one, Region other) {
    if (one == other) {
      return one;
    }
    Region large = one.size >= other.size ? one : other;
    Region small = large == one ? other : one;
    small.parent = large;
    large.size += small.size;
    if (small.head != null) {
      if (large.head == null) {
        large.head = small.head;
      } else {
        large.tail.next = small.head;
      }
      large.tail = small.tail;
    }
    return large;
  }

  private Region root(Region region) {
    if (region.version != version) {
      region.version = version;
      region.parent = region;
      region.size = 1;
      region.head = region;
      region.tail = region;
      region.next = null;
    }
    while (region.parent != region) {
      Region above = region.parent;
      if (above.parent != above) {
        region.parent = above.parent;
      }
      region = above;
    }
    return region;
  }
}
