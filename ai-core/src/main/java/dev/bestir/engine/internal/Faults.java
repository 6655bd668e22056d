package dev.bestir.engine.internal;

import dev.bestir.engine.Engine;
import dev.bestir.engine.Fault;
import dev.bestir.engine.Listener;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Reason;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reports what anyone's code threw: once, and then at most once a game minute for each kind. */
final class Faults {
  private static final Logger LOG = LoggerFactory.getLogger(Engine.class);
  private static final long QUIET_MILLIS = 60_000;

  private final Realm realm;
  private final Map<Kind, Tally> tallies = new HashMap<>();
  private @Nullable RuntimeException unthrown;

  private record Kind(String archetype, String where, Class<?> thrown) {}

  private static final class Tally {
    long quietUntil = Long.MIN_VALUE;
    long leftOut;
  }

  Faults(Realm realm) {
    this.realm = realm;
  }

  /** Reports a sense, a drive or a goal that threw, backs it off, and has the plan cancelled. */
  void shelve(Mind mind, int symbol, String where, Throwable fault) {
    report(mind, where, fault);
    Shelf.afterFault(mind, symbol);
    realm.lifecycle.doom(mind, Reason.FAULT);
  }

  void reportFrozen(Mind mind, Action action) {
    realm.counters.frozenSteps++;
    String seconds = Raw.format((double) action.definition.patienceMillis / 1000);
    report(
        mind,
        action.where,
        new IllegalStateException("The step made no progress for " + seconds + " s"));
  }

  void report(Mind mind, String where, Throwable cause) {
    if (cause instanceof OutOfMemoryError fatal) {
      throw fatal;
    }
    realm.counters.faults++;
    Tally tally =
        tallies.computeIfAbsent(
            new Kind(mind.archetype.identifier, where, cause.getClass()), kind -> new Tally());
    boolean quiet = realm.now < tally.quietUntil;
    if (quiet && !realm.tuning.strict()) {
      tally.leftOut++;
      return;
    }
    Goal goal = mind.goal();
    Action action = mind.action();
    Fault fault =
        new FaultReport(
            mind.entity,
            mind.archetype.identifier,
            goal == null ? "" : goal.name,
            action == null ? "" : action.name,
            where,
            cause,
            tally.leftOut);
    tally.quietUntil = realm.now + QUIET_MILLIS;
    tally.leftOut = 0;
    if (!realm.tuning.strict()) {
      LOG.warn("{}", fault, cause);
    } else if (unthrown == null) {
      unthrown = new IllegalStateException(fault + ": " + cause, cause);
    }
    tell(fault);
  }

  private void tell(Fault fault) {
    int writing = realm.writing;
    realm.writing = Realm.BY_HOST;
    for (Listener listener : realm.events.all()) {
      try {
        listener.fault(fault);
      } catch (Throwable second) {
        LOG.warn("A listener threw while hearing of a fault", second);
      }
    }
    realm.writing = writing;
  }

  /** Starts the quiet times afresh, for a clock that has been set back. */
  void forgetReports() {
    tallies.clear();
  }

  /** Returns the fault that a strict engine still has to throw, and forgets it. */
  @Nullable RuntimeException takeUnthrown() {
    RuntimeException fault = unthrown;
    unthrown = null;
    return fault;
  }
}
