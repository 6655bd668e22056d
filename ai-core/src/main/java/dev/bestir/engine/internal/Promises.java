package dev.bestir.engine.internal;

import dev.bestir.fact.internal.Change;
import dev.bestir.fact.internal.Raw;

/** Tells whether a step's effects on sensed and host-written facts have come true. */
final class Promises {
  private Promises() {}

  /** Returns a hash of the facts that the action adds to. Any change to them keeps that promise. */
  static int baseline(Mind mind, Action action) {
    long hash = 0;
    for (Change change : action.promised) {
      if (change.kind() == Change.Kind.ADD) {
        hash = Raw.mix(hash + 1 + mind.raw(change.key()));
      }
    }
    return (int) (hash >>> 33);
  }

  /** Returns the index of a promised effect that isn't seen, or -1. */
  static int firstBroken(Mind mind, Action action, int baseline) {
    for (int i = 0; i < action.promised.length; i++) {
      Change change = action.promised[i];
      long seen = mind.raw(change.key());
      // A fact at the end of its range can't move, and its promise is kept as far as it can be.
      boolean kept =
          seen == change.result(mind) && (seen != Raw.UNKNOWN || change.kind() != Change.Kind.ADD);
      if (!kept && (change.kind() != Change.Kind.ADD || baseline(mind, action) == baseline)) {
        return i;
      }
    }
    return -1;
  }
}
