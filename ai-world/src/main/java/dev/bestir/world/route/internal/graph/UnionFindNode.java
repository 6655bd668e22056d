package dev.bestir.world.route.internal.graph;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A region or a cluster of regions, as a node of the union-find forest in {@link
 * RegionConnectivity}. All of its cells reach each other on foot.
 */
abstract class UnionFindNode {
  private static final NavRegion[] NO_LINKS = {};

  /** The regions one move away: first those that can be walked back from, then the rest. */
  NavRegion[] links = NO_LINKS;

  int twoWayLinks;
  int allLinks;

  /** The version of the terrain for which the fields below hold. */
  private long version = -1;

  /** Towards the root of the set of areas known to reach each other. */
  private UnionFindNode parent = this;

  /** In a root: the size of its set, and the queue of those whose links are yet to be followed. */
  int size;

  @Nullable UnionFindNode head;
  private UnionFindNode tail = this;
  private @Nullable UnionFindNode next;

  /** Returns a region that is part of this area. */
  abstract NavRegion sample();

  final void unlink() {
    twoWayLinks = 0;
    allLinks = 0;
  }

  final void link(NavRegion other, boolean twoWay) {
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

  /** Returns the root of this area's set. In a new version of the terrain it starts alone. */
  final UnionFindNode root(long now) {
    if (version != now) {
      version = now;
      parent = this;
      size = 1;
      head = this;
      tail = this;
      next = null;
    }
    UnionFindNode area = this;
    while (area.parent != area) {
      UnionFindNode above = area.parent;
      if (above.parent != above) {
        area.parent = above.parent;
      }
      area = above;
    }
    return area;
  }

  /** Takes the head off this root's queue. */
  final void dequeue() {
    head = requireNonNull(head).next;
  }

  /** Joins the sets and the queues of two roots, and returns the new root. */
  static UnionFindNode merge(UnionFindNode one, UnionFindNode other) {
    if (one == other) {
      return one;
    }
    UnionFindNode large = one.size >= other.size ? one : other;
    UnionFindNode small = large == one ? other : one;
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
}
