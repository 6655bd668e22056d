package dev.bestir.tree.internal;

import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Context;
import dev.bestir.tree.Status;
import java.util.function.ToLongFunction;

/** Passes time. */
public final class Wait extends Timed {
  private final ToLongFunction<Context> millis;
  private final Slot started;

  public Wait(Site site, ToLongFunction<Context> millis) {
    super(site);
    this.millis = millis;
    this.started = site.slot("started", ValueType.TIME);
  }

  @Override
  Status tick(Actor actor) {
    Stage stage = actor.stage;
    stage.opaqueTicks++;
    long time = deadline.get(actor.words);
    if (time == Raw.UNKNOWN) {
      time = begin(actor, millis.applyAsLong(actor));
      started.set(actor.words, stage.clock);
    }
    if (stage.now < time) {
      stage.wakeBy(time);
      return Status.RUNNING;
    }
    stop(actor);
    stage.clock = time;
    return Status.SUCCESS;
  }

  @Override
  void stop(Actor actor) {
    super.stop(actor);
    started.clear(actor.words);
  }

  @Override
  public long startedAt(long[] words) {
    return started.get(words);
  }
}
