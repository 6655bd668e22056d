package dev.bestir.tree.internal;

import dev.bestir.fact.internal.Check;
import dev.bestir.tree.Status;

/** A declared condition. */
public final class Checking extends Node {
  private final Check condition;

  public Checking(Site site, Check condition) {
    super(site);
    this.condition = condition;
  }

  @Override
  Status tick(Actor actor) {
    return condition.test(actor) ? Status.SUCCESS : Status.FAILURE;
  }
}
