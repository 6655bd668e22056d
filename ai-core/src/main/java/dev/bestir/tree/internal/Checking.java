package dev.bestir.tree.internal;

import dev.bestir.fact.internal.Check;
import dev.bestir.tree.Status;

/** A declared condition. */
public final class Checking extends Node {
  private final Check condition;
  private final BitTest bits;

  public Checking(Site site, Check condition) {
    super(site);
    this.condition = condition;
    this.bits = site.bitTest(condition);
  }

  @Override
  BitTest entry() {
    return bits;
  }

  @Override
  Status tick(Actor actor) {
    return condition.test(actor) ? Status.SUCCESS : Status.FAILURE;
  }
}
