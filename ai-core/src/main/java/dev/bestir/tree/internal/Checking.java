package dev.bestir.tree.internal;

import dev.bestir.fact.internal.Check;
import dev.bestir.tree.Status;

/** A declared condition. */
public final class Checking extends Conditional {
  public Checking(Site site, Check condition) {
    super(site, condition);
  }

  @Override
  Status tick(Actor actor) {
    return condition.test(actor) ? Status.SUCCESS : Status.FAILURE;
  }
}
