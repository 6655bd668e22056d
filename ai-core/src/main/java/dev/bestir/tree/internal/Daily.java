package dev.bestir.tree.internal;

import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;

/** Lets its child succeed once on a day of the calendar. */
public final class Daily extends Node {
  private static final Reason DONE_TODAY = Reason.of("already done today");

  private final long name;

  public Daily(Site site, long name) {
    super(site);
    this.name = name;
  }

  @Override
  Status tick(Actor actor) {
    actor.stage.opaqueTicks++;
    if (Timers.isDoneToday(actor, name) && interrupt(actor)) {
      return actor.stage.fail(DONE_TODAY, true);
    }
    Status status = children[0].run(actor);
    if (status == Status.SUCCESS) {
      Timers.markDoneToday(actor, name);
    }
    return status;
  }
}
