package dev.bestir.tree.internal;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;

/** Keeps its child from running again too soon. */
public final class Cooling extends Node {
  private final Cooldown cooldown;
  private final long millis;
  private final Slot running;

  public Cooling(Site site, Cooldown cooldown, long millis) {
    super(site);
    this.cooldown = cooldown;
    this.millis = millis;
    this.running = site.slot("running", ValueType.BOOL);
  }

  @Override
  Status tick(Actor actor) {
    actor.stage.opaqueTicks++;
    if (!running.isSet(actor.words) && !cooldown.isReady(actor)) {
      return actor.stage.fail(Reason.COOLING_DOWN, false);
    }
    Status status = children[0].run(actor);
    if (status != Status.FAILURE) {
      running.flag(actor.words, true);
    }
    if (status != Status.RUNNING) {
      stop(actor);
    }
    return status;
  }

  @Override
  void stop(Actor actor) {
    if (running.isSet(actor.words)) {
      running.clear(actor.words);
      cooldown.start(actor, millis);
    }
  }
}
