package dev.bestir.tree.internal;

import dev.bestir.fact.internal.ValueType;

/** A node that is running for as long as it holds the time that it is waiting for. */
abstract class Timed extends Node {
  final Slot deadline;

  Timed(Site site) {
    super(site);
    this.deadline = site.slot("until", ValueType.TIME);
  }

  /** Returns the deadline, which is this long after the start if the node is just starting. */
  final long begin(Actor actor, long millis) {
    if (!deadline.isSet(actor.words)) {
      deadline.set(actor.words, actor.stage.clock + Math.max(0, Math.min(millis, Slot.FOREVER)));
    }
    return deadline.get(actor.words);
  }

  @Override
  void stop(Actor actor) {
    deadline.clear(actor.words);
  }

  @Override
  public final boolean isRunning(long[] words) {
    return deadline.isSet(words);
  }

  @Override
  public final long wakesAt(long[] words) {
    return deadline.get(words);
  }
}
