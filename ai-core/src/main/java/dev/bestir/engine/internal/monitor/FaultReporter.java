package dev.bestir.engine.internal.monitor;

import dev.bestir.engine.Engine;
import dev.bestir.engine.Fault;
import dev.bestir.engine.Listener;
import dev.bestir.engine.Recording;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.internal.Raw;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reports what anyone's code threw: once, and then at most once a game minute for each kind. */
public final class FaultReporter {
  private static final Logger LOG = LoggerFactory.getLogger(Engine.class);
  private static final long QUIET_MILLIS = 60_000;

  private final ZoneState zone;
  private final EngineCounters counters;
  private final ListenerList listeners;
  private final Map<Kind, RateLimit> limits = new HashMap<>();
  private @Nullable Throwable unthrown;

  private record Kind(String archetype, String where, Class<?> thrown) {}

  private static final class RateLimit {
    long quietUntil = Long.MIN_VALUE;
    long suppressed;
  }

  public FaultReporter(ZoneState zone, EngineCounters counters, ListenerList listeners) {
    this.zone = zone;
    this.counters = counters;
    this.listeners = listeners;
  }

  public void reportFrozen(AgentState agent, CompiledAction action) {
    counters.frozenSteps++;
    String seconds = Raw.format((double) action.definition.patienceMillis / 1000);
    report(
        agent,
        action.where,
        new IllegalStateException("The step made no progress for " + seconds + " s"));
  }

  public void report(AgentState agent, String where, Throwable cause) {
    if (cause instanceof OutOfMemoryError && !(unthrown instanceof OutOfMemoryError)) {
      // The host must hear of this one, but only once the engine's work is done.
      unthrown = cause;
    }
    counters.faults++;
    RateLimit limit =
        limits.computeIfAbsent(
            new Kind(agent.archetype.identifier, where, cause.getClass()), kind -> new RateLimit());
    boolean quiet = zone.now < limit.quietUntil;
    if (quiet && !zone.settings.strict()) {
      limit.suppressed++;
      return;
    }
    CompiledGoal goal = agent.goal();
    CompiledAction action = agent.action();
    Fault fault =
        new FaultReport(
            agent.entity,
            agent.archetype.identifier,
            goal == null ? "" : goal.name,
            action == null ? "" : action.name,
            where,
            cause,
            limit.suppressed);
    limit.quietUntil = zone.now + QUIET_MILLIS;
    limit.suppressed = 0;
    if (!zone.settings.strict()) {
      log(fault, cause);
    } else if (unthrown == null) {
      unthrown = new IllegalStateException(fault + ": " + describe(cause), cause);
    }
    if (zone.recorded != null) {
      zone.record(agent, Recording.Kind.FAULT, where, describe(cause), 0);
    }
    notifyListeners(fault);
  }

  private void notifyListeners(Fault fault) {
    int previous = zone.switchWriter(WriterId.HOST);
    try {
      for (Listener listener : listeners.all()) {
        try {
          listener.fault(fault);
        } catch (Throwable second) {
          log("A listener threw while hearing of a fault", second);
        }
      }
    } finally {
      zone.switchWriter(previous);
    }
  }

  /** Printing a throwable calls its own methods, which are anyone's code too. */
  private static void log(Object message, Throwable cause) {
    try {
      LOG.warn("{}", message, cause);
    } catch (RuntimeException | StackOverflowError unprintable) {
      LOG.warn("{}: {}", message, cause.getClass().getName());
    }
  }

  private static String describe(Throwable cause) {
    try {
      return cause.toString();
    } catch (RuntimeException | StackOverflowError unprintable) {
      return cause.getClass().getName();
    }
  }

  /** Starts the quiet times afresh, for a clock that has been set back. */
  public void resetRateLimits() {
    limits.clear();
  }

  /** Returns the unchecked throwable that the outermost call has to throw, and forgets it. */
  public @Nullable Throwable takeUnthrown() {
    Throwable fault = unthrown;
    unthrown = null;
    return fault;
  }
}
