package dev.bestir.world.route.internal;

import org.jspecify.annotations.Nullable;

/** Cells of one tile that all reach each other on its level. */
public final class Region extends Area {
  final Tile tile;
  final int index;

  /** Which flood of {@link OneWays} last reached this region. */
  long flood;

  /** The district that holds it, if the stamp is its block's. */
  @Nullable Area district;

  long districtStamp;

  Region(Tile tile, int index) {
    this.tile = tile;
    this.index = index;
  }

  @Override
  Region sample() {
    return this;
  }

  boolean leadsOneWayTo(Region other) {
    for (int i = twoWayLinks; i < allLinks; i++) {
      if (links[i] == other) {
        return true;
      }
    }
    return false;
  }
}
