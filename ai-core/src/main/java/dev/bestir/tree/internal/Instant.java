package dev.bestir.tree.internal;

import dev.bestir.tree.Context;
import dev.bestir.tree.Status;
import java.util.function.Predicate;

/** A user's code that ends within its tick. */
public final class Instant extends Node {
  private final Predicate<Context> code;

  public Instant(Site site, Predicate<Context> code) {
    super(site);
    this.code = code;
  }

  @Override
  Status tick(Actor actor) {
    actor.stage.opaqueTicks++;
    actor.stage.elapsed = 0;
    return code.test(actor) ? Status.SUCCESS : Status.FAILURE;
  }
}
