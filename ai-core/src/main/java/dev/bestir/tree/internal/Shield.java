package dev.bestir.tree.internal;

import dev.bestir.tree.Status;

/** An uninterruptible stretch. */
public final class Shield extends Timed {
  private final long millis;

  public Shield(Site site, long millis) {
    super(site);
    this.millis = millis;
  }

  @Override
  Status tick(Actor actor) {
    Stage stage = actor.stage;
    if (stage.heldOff && !deadline.isSet(actor.words)) {
      // Whatever waited for the last stretch goes first, or a loop of them would never let it in.
      stage.polls = true;
      return Status.RUNNING;
    }
    begin(actor, millis);
    Status status = children[0].run(actor);
    if (status != Status.RUNNING) {
      stop(actor);
    }
    return status;
  }

  @Override
  boolean isShielded(Actor actor) {
    return actor.stage.now < deadline.get(actor.words) || super.isShielded(actor);
  }
}
