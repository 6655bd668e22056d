package dev.bestir.tree.internal;

import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;

/** Gives its child a limited time. */
public final class Timeout extends Timed {
  private final long millis;

  public Timeout(Site site, long millis) {
    super(site);
    this.millis = millis;
  }

  @Override
  Status tick(Actor actor) {
    Stage stage = actor.stage;
    long limit = begin(actor, millis);
    Status status = children[0].run(actor);
    if (status != Status.RUNNING) {
      stop(actor);
    } else if (stage.now < limit) {
      stage.wakeBy(limit);
    } else if (interrupt(actor)) {
      stage.clock = stage.now;
      return stage.fail(Reason.TIMED_OUT, false);
    }
    return status;
  }
}
