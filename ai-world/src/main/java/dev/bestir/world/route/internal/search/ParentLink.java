package dev.bestir.world.route.internal.search;

import dev.bestir.world.route.Move;
import dev.bestir.world.route.internal.move.GridDirections;

/**
 * How a search reached a node, packed into an int: the parent node, the kind of move, and a closed
 * flag.
 */
final class ParentLink {
  /** Set once a node has been expanded at its present cost. */
  static final int CLOSED = Integer.MIN_VALUE;

  /** The kinds below this are the {@link GridDirections} on a level. */
  static final int START = GridDirections.ANY;

  private static final int NODE_BITS = 26;
  private static final Move[] MOVES = Move.values();

  private ParentLink() {}

  static int of(int previousNode, int kind) {
    return kind << NODE_BITS | previousNode;
  }

  static int kindOf(Move move) {
    return START + 1 + move.ordinal();
  }

  static int previous(int link) {
    return link & ((1 << NODE_BITS) - 1);
  }

  static int kind(int link) {
    return link >> NODE_BITS & 15;
  }

  static Move move(int link) {
    return kind(link) <= START ? Move.WALK : MOVES[kind(link) - START - 1];
  }
}
