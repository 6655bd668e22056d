package dev.bestir.tree.internal;

import dev.bestir.fact.internal.Check;
import dev.bestir.tree.Status;

/** Runs its child while a condition holds. */
public final class Guard extends Conditional {
  public Guard(Site site, Check condition) {
    super(site, condition);
  }

  @Override
  Status tick(Actor actor) {
    return condition.test(actor) || !interrupt(actor) ? children[0].run(actor) : Status.FAILURE;
  }
}
