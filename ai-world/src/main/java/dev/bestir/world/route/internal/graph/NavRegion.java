package dev.bestir.world.route.internal.graph;

import org.jspecify.annotations.Nullable;

/** Cells of one tile that all reach each other on its level. */
public final class NavRegion extends UnionFindNode {
  final NavTile tile;
  final int index;

  /** Which flood of {@link OneWayReachability} last reached this region. */
  long flood;

  /** The cluster that holds this region. It is valid while the stamp equals the sector's. */
  @Nullable UnionFindNode cluster;

  long clusterStamp;

  NavRegion(NavTile tile, int index) {
    this.tile = tile;
    this.index = index;
  }

  @Override
  NavRegion sample() {
    return this;
  }

  boolean leadsOneWayTo(NavRegion other) {
    for (int i = twoWayLinks; i < allLinks; i++) {
      if (links[i] == other) {
        return true;
      }
    }
    return false;
  }
}
