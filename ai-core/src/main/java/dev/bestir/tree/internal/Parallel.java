package dev.bestir.tree.internal;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Status;

/** Children side by side. */
public final class Parallel extends Node {
  private final Status decisive;
  private final Slot ended;

  /** The decisive status is the one with which a child ends the others. */
  public Parallel(Site site, Status decisive) {
    super(site);
    this.decisive = decisive;
    this.ended =
        site.slot("ended", children.length < Short.SIZE ? ValueType.SHORT : ValueType.LONG);
  }

  @Override
  Status tick(Actor actor) {
    Stage stage = actor.stage;
    long done = ended.orElse(actor.words, 0);
    long start = stage.clock;
    long latest = Long.MIN_VALUE;
    for (int i = 0; i < children.length; i++) {
      if ((done & (1L << i)) != 0) {
        continue;
      }
      stage.clock = start;
      Status status = children[i].run(actor);
      if (status == decisive) {
        cancel(actor);
        return status;
      }
      if (status != Status.RUNNING) {
        done |= 1L << i;
        latest = Math.max(latest, stage.clock);
      }
    }
    if (Long.bitCount(done) < children.length) {
      ended.set(actor.words, done);
      return Status.RUNNING;
    }
    ended.clear(actor.words);
    stage.clock = latest == Long.MIN_VALUE ? start : latest;
    return decisive == Status.SUCCESS ? Status.FAILURE : Status.SUCCESS;
  }

  @Override
  void stop(Actor actor) {
    ended.clear(actor.words);
  }
}
