package dev.bestir.engine.internal.turn;

import static dev.bestir.engine.internal.model.AgentSlots.ALIVE_AT;
import static dev.bestir.engine.internal.model.AgentSlots.LAST_TURN;

import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.tree.internal.store.Slot;

/**
 * Tells a step that has frozen from one that is waiting. {@code ALIVE_AT} is the time of a step's
 * last sign of life, or for one that sleeps, the time at which it will next give one.
 */
final class Watchdog {
  /** A turn that is later than this was held up by a stall or a backlog. */
  private static final long LATE_MILLIS = 1000;

  private Watchdog() {}

  static boolean hasFrozen(AgentState agent, CompiledAction action) {
    long silent = agent.now() - ALIVE_AT.get(agent.record);
    long patience = action.definition.patienceMillis;
    return silent > patience && silent - timeHeldUp(agent) > patience;
  }

  /** Takes the time that the agent was held up off its step's silence, as its turn begins. */
  static void forgiveStall(AgentState agent) {
    long heldUp = timeHeldUp(agent);
    if (heldUp > 0 && ALIVE_AT.orElse(agent.record, Long.MAX_VALUE) < agent.now()) {
      ALIVE_AT.set(agent.record, Math.min(agent.now(), ALIVE_AT.get(agent.record) + heldUp));
    }
  }

  private static long timeHeldUp(AgentState agent) {
    long usual = agent.zone().settings.perceiveMillis() * agent.stretch();
    return Math.max(0, agent.now() - LAST_TURN.get(agent.record) - usual - LATE_MILLIS);
  }

  /** Ends the credit of a step that was waiting for a condition, before its tree is ticked. */
  static void beforeTick(AgentState agent) {
    if (ALIVE_AT.get(agent.record) >= Slot.FOREVER) {
      agent.keepAlive();
    }
  }

  /**
   * Credits a tree that has just gone to sleep, until a time or until a declared condition changes.
   */
  static void asleep(AgentState agent, CompiledAction action) {
    ZoneState zone = agent.zone();
    boolean awaitsCondition =
        zone.awaitsCondition || action.invariants.length + action.interruptions.length > 0;
    if (zone.wake < Slot.FOREVER) {
      ALIVE_AT.set(agent.record, Math.max(zone.wake, ALIVE_AT.get(agent.record)));
    } else if (awaitsCondition && !zone.awaitsStir) {
      ALIVE_AT.set(agent.record, Slot.FOREVER);
    }
  }
}
