package dev.bestir.world.route.internal.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;

/**
 * Says whether one region leads to another.
 *
 * <p>Regions that reach each other on foot are gathered in a union-find forest, and only as far as
 * questions need: the smaller of the two sets grows until they merge, or until it has no more
 * neighbours. A sealed room is thus answered in the time that it takes to cross it, and asking
 * again costs two look-ups. A change to the terrain invalidates every set at once, by raising the
 * version.
 *
 * <p>So that a door doesn't cost a flood of half a continent, a question between two large sets is
 * passed to a second forest, of the clusters of {@link NavSector}. Moves that can't be reversed are
 * left to {@link OneWayReachability}.
 */
public final class RegionConnectivity {
  /** The size of a set of regions beyond which clusters are quicker. */
  private static final int LARGE = 512;

  private final NavTileCache tiles;
  private final GraphRepair repair;
  private final OneWayReachability oneWays;
  private final List<NavRegion> scratch = new ArrayList<>();
  private long version;

  RegionConnectivity(NavTileCache tiles, GraphRepair repair, OneWayReachability oneWays) {
    this.tiles = tiles;
    this.repair = repair;
    this.oneWays = oneWays;
  }

  public long version() {
    return version;
  }

  void invalidate() {
    version++;
  }

  public boolean leads(NavRegion from, NavRegion to) {
    if (from == to) {
      return true;
    }
    repair.settleEdits();
    return leads(from.root(version), to.root(version), false);
  }

  private boolean leads(UnionFindNode one, UnionFindNode other, boolean clusters) {
    while (one != other && one.head != null && other.head != null) {
      UnionFindNode smaller = one.size <= other.size ? one : other;
      if (!clusters && smaller.size >= LARGE) {
        return leads(rootOf(one.sample(), true), rootOf(other.sample(), true), true);
      }
      grow(smaller, clusters);
      one = one.root(version);
      other = other.root(version);
    }
    return one == other || oneWays.leads(one.sample(), other.sample(), version);
  }

  private void grow(UnionFindNode root, boolean clusters) {
    UnionFindNode area = requireNonNull(root.head);
    // All that calls the host comes first: if it throws, the queue must still be whole.
    tiles.link(area.sample().tile);
    for (int i = 0; clusters && i < area.twoWayLinks; i++) {
      rootOf(area.links[i], true);
    }
    root.dequeue();
    for (int i = 0; i < area.twoWayLinks; i++) {
      root = UnionFindNode.merge(root, rootOf(area.links[i], clusters));
    }
  }

  private UnionFindNode rootOf(NavRegion region, boolean clusters) {
    return (clusters ? region.tile.sector.clusterOf(region, tiles, scratch) : region).root(version);
  }
}
