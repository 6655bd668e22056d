package dev.bestir.tree.internal;

import dev.bestir.fact.internal.Check;
import dev.bestir.tree.Status;
import org.jspecify.annotations.Nullable;

/** Repeat, retry and until. */
public final class Loop extends Node {
  private static final int MOST_ROUNDS_A_TICK = 100;

  private final Status again;
  private final int limit;
  private final @Nullable Check until;
  private final Slot rounds;

  /** The child runs again after ending with {@code again}, up to a limit, where 0 is none. */
  public Loop(Site site, Status again, int limit, @Nullable Check until) {
    super(site);
    this.again = again;
    this.limit = limit;
    this.until = until;
    this.rounds = site.count("rounds", limit);
  }

  @Override
  Status tick(Actor actor) {
    Stage stage = actor.stage;
    long done = rounds.orElse(actor.words, 0);
    boolean timeless = false;
    for (int round = 0; ; round++) {
      if (until != null && until.test(actor) && interrupt(actor)) {
        return Status.SUCCESS;
      }
      rounds.set(actor.words, done);
      if (timeless || round == MOST_ROUNDS_A_TICK) {
        stage.polls = true;
        return Status.RUNNING;
      }
      long began = stage.clock;
      boolean fresh = round > 0 || !children[0].isRunning(actor.words);
      Status status = children[0].run(actor);
      if (status == Status.RUNNING) {
        return status;
      }
      if (status != again || (limit > 0 && ++done >= limit)) {
        stop(actor);
        return status;
      }
      timeless = limit == 0 && fresh && stage.clock == began;
    }
  }

  @Override
  void stop(Actor actor) {
    rounds.clear(actor.words);
  }

  @Override
  public boolean isRunning(long[] words) {
    return rounds.isSet(words);
  }
}
