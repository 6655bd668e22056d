package dev.bestir.testkit.host;

import dev.bestir.engine.Engine;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the host's loop, and a check's calls inside the engine's ticks. Ports are only ever called
 * there, and a host may show stale or half-updated state at any other time.
 */
final class HostClock {
  private static final int MOST_IDLE_ROUNDS = 1_000;
  private static final PortContract TIME_PASSES =
      PortContract.of(
          Engine.class, "tick", "The host's loop ticks the engine by the time that has elapsed.");

  private final CheckLog log;
  private final Runnable round;

  // A host may tick on a thread of its own.
  private volatile @Nullable Runnable pending;
  private volatile @Nullable RuntimeException failure;
  private volatile long now;

  HostClock(CheckLog log, Runnable round) {
    this.log = log;
    this.round = round;
  }

  /** Is called in each tick, after the engine has advanced walks and segments. */
  void onTick(Context zone) {
    if (zone.now() == now) {
      return;
    }
    now = zone.now();
    Runnable work = pending;
    pending = null;
    try {
      if (work != null) {
        work.run();
      }
    } catch (RuntimeException thrown) {
      failure = thrown;
    }
  }

  /** Returns the game time of the latest tick. */
  long now() {
    return now;
  }

  void inTick(Runnable work) {
    failure = null;
    pending = work;
    try {
      for (int rounds = 0; pending != null; rounds++) {
        log.require(
            rounds < MOST_IDLE_ROUNDS,
            TIME_PASSES,
            "Ran 1,000 rounds of the loop.",
            "No game time passed.");
        round.run();
      }
    } finally {
      pending = null;
    }
    RuntimeException thrown = failure;
    if (thrown != null) {
      throw thrown;
    }
  }

  <T> T ask(Supplier<T> question) {
    List<T> answer = new ArrayList<>();
    inTick(() -> answer.add(question.get()));
    return answer.get(0);
  }

  /** Asks in each tick until the answer is true, and returns false if the time runs out first. */
  boolean within(long millis, BooleanSupplier done) {
    long end = now + millis;
    do {
      if (ask(done::getAsBoolean)) {
        return true;
      }
    } while (now < end);
    return false;
  }

  void pass(long millis) {
    within(millis, () -> false);
  }

  /** Waits out the tick in which a write may take effect. */
  void nextTick() {
    inTick(() -> {});
  }
}
