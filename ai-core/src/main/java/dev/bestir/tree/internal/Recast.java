package dev.bestir.tree.internal;

import dev.bestir.tree.Status;

/** Turns its child's failure into success, and its success into either. */
public final class Recast extends Node {
  private final Status onSuccess;

  public Recast(Site site, Status onSuccess) {
    super(site);
    this.onSuccess = onSuccess;
  }

  @Override
  Status tick(Actor actor) {
    return switch (children[0].run(actor)) {
      case RUNNING -> Status.RUNNING;
      case SUCCESS -> onSuccess;
      case FAILURE -> Status.SUCCESS;
    };
  }
}
