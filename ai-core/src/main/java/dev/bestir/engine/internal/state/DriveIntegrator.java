package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.model.AgentSlots.DRIVES_UPDATED_AT;
import static java.util.Objects.requireNonNull;

import dev.bestir.domain.internal.DriveDef;
import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.fact.internal.Raw;

/**
 * Integrates drives. That happens on their cadence, and also just before anything changes that a
 * rate depends on, so that each stretch of time is counted at its own rate in every tier.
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
    CompiledAction action = agent.runningAction();
    DriveDef.Rate[] rates = action == null ? agent.archetype.idleRates : action.rates;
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

  private static void set(AgentState agent, Archetype.Drive drive, double value) {
    FactSlot fact = drive.fact();
    long raw = fact.key.clamp(Raw.ofReal(value));
    if (!agent.storeIfUnwatched(fact.key, raw)) {
      Blackboard.store(agent, fact, raw);
    }
  }
}
