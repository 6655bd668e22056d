package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.DORMANT_UNTIL;
import static dev.bestir.engine.internal.model.AgentSlots.DRIVES_UPDATED_AT;
import static java.util.Objects.requireNonNull;

import dev.bestir.domain.internal.DriveDef;
import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.store.Slot;

/**
 * Integrates drives. That happens on each turn, and also just before anything changes that a rate
 * depends on, so that each stretch of time is counted at its own rate in every tier.
 */
public final class DriveIntegrator {
  private DriveIntegrator() {}

  public static void start(AgentState agent) {
    for (Archetype.Drive drive : agent.archetype.drives) {
      start(agent, drive);
    }
  }

  public static void start(AgentState agent, Archetype.Drive drive) {
    DriveDef definition = drive.definition();
    if (!Double.isNaN(definition.lowestStart)) {
      set(
          agent,
          drive,
          definition.lowestStart
              + agent.random() * (definition.highestStart - definition.lowestStart));
    }
  }

  public static void integrate(AgentState agent, long until) {
    long from = DRIVES_UPDATED_AT.orElse(agent.record, until);
    if (until <= from || agent.isClockStopped()) {
      return;
    }
    DRIVES_UPDATED_AT.set(agent.record, until);
    double seconds = (double) (until - from) / 1000;
    DriveDef.Rate[] rates = rates(agent);
    for (int i = 0; i < rates.length; i++) {
      Archetype.Drive drive = agent.archetype.drives[i];
      long raw = requireNonNull(drive.fact().slot).get(agent.record);
      if (raw == Raw.UNKNOWN || GoalBackoff.isAfterFault(agent, drive.symbol())) {
        continue;
      }
      try {
        set(agent, drive, Raw.toReal(raw) + rates[i].of(agent) * seconds);
      } catch (Throwable fault) {
        agent.zone().callbacks.driveThrew(agent, drive, fault);
      }
    }
  }

  /** Returns the raw value that a drive would have if it were integrated now. */
  static long extrapolate(AgentState agent, KeyDef<?> key) {
    int drive = indexOf(agent, key);
    long raw = stored(agent, drive);
    double seconds = (double) (agent.ownTime() - DRIVES_UPDATED_AT.get(agent.record)) / 1000;
    long dormantUntil = DORMANT_UNTIL.get(agent.record);
    // So that a rate which reads a drive after all gets the stored value, and doesn't recurse.
    DORMANT_UNTIL.clear(agent.record);
    try {
      return raw == Raw.UNKNOWN || seconds <= 0
          ? raw
          : key.clamp(Raw.ofReal(Raw.toReal(raw) + rates(agent)[drive].of(agent) * seconds));
    } finally {
      DORMANT_UNTIL.set(agent.record, dormantUntil);
    }
  }

  /** Returns when a drive will reach a value at its present rate, or {@link Long#MAX_VALUE}. */
  public static long timeOfCrossing(AgentState agent, KeyDef<?> key, double value) {
    int drive = indexOf(agent, key);
    long raw = stored(agent, drive);
    double rate = rates(agent)[drive].of(agent);
    double millis = 1000 * (value - Raw.toReal(raw)) / rate;
    boolean atItsEnd = raw == (rate > 0 ? key.max : key.min);
    // A millisecond early, since rounding decides a crossing that falls on a turn.
    return raw == Raw.UNKNOWN || atItsEnd || !(millis >= 0 && millis < (double) Slot.FOREVER)
        ? Long.MAX_VALUE
        : DRIVES_UPDATED_AT.get(agent.record) + (long) millis - 1;
  }

  private static DriveDef.Rate[] rates(AgentState agent) {
    CompiledAction action = agent.runningAction();
    return action == null ? agent.archetype.idleRates : action.rates;
  }

  private static long stored(AgentState agent, int drive) {
    return requireNonNull(agent.archetype.drives[drive].fact().slot).get(agent.record);
  }

  private static int indexOf(AgentState agent, KeyDef<?> key) {
    Archetype.Drive[] drives = agent.archetype.drives;
    for (int i = 0; i < drives.length; i++) {
      if (drives[i].fact().key == key) {
        return i;
      }
    }
    throw new IllegalArgumentException(
        "The key '%s' isn't a drive of the archetype '%s'"
            .formatted(key, agent.archetype.identifier));
  }

  private static void set(AgentState agent, Archetype.Drive drive, double value) {
    FactSlot fact = drive.fact();
    Blackboard.storeDrive(agent, fact, fact.key.clamp(Raw.ofReal(value)));
  }
}
