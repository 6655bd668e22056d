package dev.bestir.tree.internal;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Status;

/** A selector that draws the next child to try. */
public final class Lottery extends Node {
  private final double[] weights;
  private final Slot cursor;
  private final Slot tried;

  public Lottery(Site site, double[] weights) {
    super(site);
    this.weights = weights;
    this.cursor = site.count("child", children.length - 1);
    this.tried =
        site.slot("tried", children.length < Short.SIZE ? ValueType.SHORT : ValueType.LONG);
  }

  @Override
  Status tick(Actor actor) {
    actor.stage.opaqueTicks++;
    long failed = tried.orElse(actor.words, 0);
    int child = cursor.index(actor.words);
    Status status = Status.FAILURE;
    while (status == Status.FAILURE && Long.bitCount(failed) < children.length) {
      child = child < 0 ? draw(actor, failed) : child;
      status = children[child].run(actor);
      if (status == Status.RUNNING) {
        cursor.set(actor.words, child);
        tried.set(actor.words, failed);
        return status;
      }
      failed |= 1L << child;
      child = -1;
    }
    stop(actor);
    return status;
  }

  private int draw(Actor actor, long failed) {
    double total = 0;
    for (int i = 0; i < weights.length; i++) {
      total += (failed & (1L << i)) == 0 ? weights[i] : 0;
    }
    double left = actor.random() * total;
    int drawn = -1;
    for (int i = 0; i < weights.length && left >= 0; i++) {
      if ((failed & (1L << i)) == 0) {
        drawn = i;
        left -= weights[i];
      }
    }
    return drawn;
  }

  @Override
  void stop(Actor actor) {
    cursor.clear(actor.words);
    tried.clear(actor.words);
  }
}
