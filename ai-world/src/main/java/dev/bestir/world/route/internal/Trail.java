package dev.bestir.world.route.internal;

import dev.bestir.world.route.Move;

/** How a node was reached, in an int: the node before, the kind of move, and whether it is done. */
final class Trail {
  /** Set once a node has been looked onward from, at its present cost. */
  static final int CLOSED = Integer.MIN_VALUE;

  /** The kinds below this are the {@link Directions} on a level. */
  static final int START = Directions.ANY;

  private static final int NODE_BITS = 26;
  private static final Move[] MOVES = Move.values();

  private Trail() {}

  static int of(int previousNode, int kind) {
    return kind << NODE_BITS | previousNode;
  }

  static int kindOf(Move move) {
    return START + 1 + move.ordinal();
  }

  static int previous(int trail) {
    return trail & ((1 << NODE_BITS) - 1);
  }

  static int kind(int trail) {
    return trail >> NODE_BITS & 15;
  }

  static Move move(int trail) {
    return kind(trail) <= START ? Move.WALK : MOVES[kind(trail) - START - 1];
  }
}
