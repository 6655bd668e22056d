package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.AgentSlots.ACT_AT;
import static dev.bestir.engine.internal.AgentSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.AgentSlots.AWAITS_URGENTLY;
import static dev.bestir.engine.internal.AgentSlots.HAS_SENSED;
import static dev.bestir.engine.internal.AgentSlots.LAST_TURN;
import static dev.bestir.engine.internal.AgentSlots.POLLS;
import static dev.bestir.engine.internal.AgentSlots.STIRRED;
import static dev.bestir.engine.internal.AgentSlots.TARGET_GONE;
import static dev.bestir.engine.internal.AgentSlots.TIER;
import static dev.bestir.engine.internal.AgentSlots.URGENT;
import static dev.bestir.engine.internal.AgentSlots.WAKE_AT;

import dev.bestir.engine.Stats;

/**
 * One agent's visit: whichever of its stages are due, in order. All of an agent's stages run
 * together, so that its record is fetched from memory once.
 */
final class AgentTurn {
  private final ZoneState zone;

  AgentTurn(ZoneState zone) {
    this.zone = zone;
  }

  void visit(AgentState agent) {
    zone.scheduler.dequeue(agent.index);
    enter(agent);
    if (!agent.isClockStopped()) {
      runDueStages(agent);
    }
    leave(agent);
  }

  /** Ticks the tree of a FULL agent that has nothing else due, or whose turn has had to wait. */
  void poll(AgentState agent) {
    long[] record = agent.record;
    long wake = ACT_AT.get(record);
    long alarm = WAKE_AT.get(record);
    int tier = TIER.index(record);
    enter(agent);
    if (POLLS.isSet(record)) {
      InlineBarrier.ACT.send(agent, zone.executor, 0);
    }
    boolean unchanged =
        wake == ACT_AT.get(record) && alarm == WAKE_AT.get(record) && tier == TIER.index(record);
    if (unchanged
        && POLLS.isSet(record)
        && !zone.lifecycle.hasWork()
        && !AWAITS_BUDGET.isSet(record)
        && !URGENT.isSet(record)) {
      zone.counters.lap(Stats.Phase.ACT);
      zone.visiting = -1;
      zone.scheduler.pollAgain(agent);
    } else {
      // Its turn may be overdue, and must stay in its lane only for as long as it is.
      zone.scheduler.dequeue(agent.index);
      leave(agent);
    }
  }

  private void enter(AgentState agent) {
    zone.counters.beginVisit();
    zone.visiting = agent.index;
    zone.tombstones.purged(agent);
    zone.stepClock = zone.now;
  }

  private void leave(AgentState agent) {
    zone.counters.lap(Stats.Phase.ACT);
    zone.visiting = -1;
    zone.scheduler.update(agent);
    zone.lifecycle.applyPendingChanges();
  }

  private void runDueStages(AgentState agent) {
    long[] record = agent.record;
    boolean urgent = URGENT.isSet(record) || AWAITS_URGENTLY.isSet(record);
    boolean lostTarget = zone.completion.failIfTargetGone(agent);
    boolean woken = consumeWake(record) || lostTarget || !HAS_SENSED.isSet(record);
    boolean hasTurn = woken || zone.cadence.nextTurn(agent) <= zone.now;
    boolean thinks = AWAITS_BUDGET.isSet(record);
    if (hasTurn || thinks) {
      zone.dispatcher.charge();
    }
    if (hasTurn) {
      thinks |= runSensesAndDrives(agent, woken);
    }
    zone.lifecycle.cancelIfDoomed(agent);
    if (!agent.isActive()) {
      return;
    }
    if (thinks) {
      zone.completion.failIfFrozen(agent);
      zone.stepClock = zone.now;
      zone.selector.think(agent, urgent);
      zone.counters.lap(Stats.Phase.THINK);
    }
    if (isStepDue(agent)) {
      InlineBarrier.ACT.send(agent, zone.executor, 0);
    }
  }

  /** Runs the stages before thinking that are due, and returns whether the agent is to think. */
  private boolean runSensesAndDrives(AgentState agent, boolean woken) {
    long[] record = agent.record;
    boolean first = !HAS_SENSED.isSet(record);
    boolean slowCadenceDue = isDue(agent, EngineSettings.SLOW_CADENCE_MILLIS);
    if (first || slowCadenceDue) {
      zone.tiers.choose(agent);
    }
    zone.counters.lap(Stats.Phase.DETAIL);
    zone.senses.runDue(agent, woken, first);
    zone.counters.lap(Stats.Phase.SENSES);
    if (woken || slowCadenceDue) {
      DriveIntegrator.integrate(agent, zone.now);
    }
    zone.counters.lap(Stats.Phase.DRIVES);
    boolean thinks = woken || isDue(agent, zone.settings.thinkMillis());
    HAS_SENSED.flag(record, true);
    LAST_TURN.set(record, zone.now);
    // What its own senses found urgent is thought about now.
    return consumeWake(record) || thinks;
  }

  private boolean isStepDue(AgentState agent) {
    long[] record = agent.record;
    CompiledAction action = agent.runningAction();
    return ACT_AT.orElse(record, Long.MAX_VALUE) <= zone.now
        || STIRRED.isSet(record)
        || TARGET_GONE.isSet(record)
        || (POLLS.isSet(record) && TIER.index(record) == TierManager.FULL)
        || (action != null && action.watchesEntity);
  }

  private boolean isDue(AgentState agent, long cadence) {
    return zone.cadence.next(agent, cadence) <= zone.now;
  }

  private boolean consumeWake(long[] record) {
    if (WAKE_AT.orElse(record, Long.MAX_VALUE) > zone.now) {
      return false;
    }
    WAKE_AT.clear(record);
    URGENT.clear(record);
    return true;
  }
}
