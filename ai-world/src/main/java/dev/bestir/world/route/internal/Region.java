package dev.bestir.world.route.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cells of one tile that all reach each other, and what {@link Regions} knows of them. */
public final class Region {
  private static final Region[] NO_LINKS = {};

  final Tile tile;
  final int index;

  /** The regions one move away: first those that can be walked back from, then the rest. */
  Region[] links = NO_LINKS;

  int twoWayLinks;
  int allLinks;

  /** The version of the terrain for which the next five fields hold. */
  long version = -1;

  /** Towards the root of the set of regions known to reach each other on foot. */
  Region parent = this;

  /** In a root: the size of its set, and the queue of those whose links are yet to be followed. */
  int size;

  @Nullable Region head;
  Region tail = this;
  @Nullable Region next;

  /** Which flood last reached this region. */
  long flood;

  Region(Tile tile, int index) {
    this.tile = tile;
    this.index = index;
  }

  void unlink() {
    twoWayLinks = 0;
    allLinks = 0;
  }

  void link(Region other, boolean twoWay) {
    for (int i = 0; i < (twoWay ? twoWayLinks : allLinks); i++) {
      if (links[i] == other) {
        return;
      }
    }
    if (allLinks == links.length) {
      links = Arrays.copyOf(links, Math.max(4, 2 * allLinks));
    }
    int slot = twoWay ? twoWayLinks++ : allLinks;
    links[allLinks++] = links[slot];
    links[slot] = other;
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
