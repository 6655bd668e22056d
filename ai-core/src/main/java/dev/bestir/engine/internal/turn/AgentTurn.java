package dev.bestir.engine.internal.turn;

import static dev.bestir.engine.internal.model.AgentSlots.ACT_AT;
import static dev.bestir.engine.internal.model.AgentSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.model.AgentSlots.AWAITS_URGENTLY;
import static dev.bestir.engine.internal.model.AgentSlots.DORMANT_UNTIL;
import static dev.bestir.engine.internal.model.AgentSlots.FORGOT_ENTITY;
import static dev.bestir.engine.internal.model.AgentSlots.HAS_SENSED;
import static dev.bestir.engine.internal.model.AgentSlots.LAST_TURN;
import static dev.bestir.engine.internal.model.AgentSlots.POLLS;
import static dev.bestir.engine.internal.model.AgentSlots.STIRRED;
import static dev.bestir.engine.internal.model.AgentSlots.TARGET_GONE;
import static dev.bestir.engine.internal.model.AgentSlots.TIER;
import static dev.bestir.engine.internal.model.AgentSlots.URGENT;
import static dev.bestir.engine.internal.model.AgentSlots.WAKE_AT;

import dev.bestir.engine.Stats;
import dev.bestir.engine.internal.lifecycle.AgentLifecycle;
import dev.bestir.engine.internal.lifecycle.PlanLifecycle;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.model.TierIndex;
import dev.bestir.engine.internal.monitor.PhaseTimer;
import dev.bestir.engine.internal.schedule.Scheduler;
import dev.bestir.engine.internal.schedule.TierManager;
import dev.bestir.engine.internal.schedule.TriggerEvaluator;
import dev.bestir.engine.internal.schedule.TurnBudget;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.Cadence;
import dev.bestir.engine.internal.state.Dormancy;
import dev.bestir.engine.internal.state.DriveIntegrator;
import dev.bestir.engine.internal.state.EntityTombstones;
import dev.bestir.engine.internal.state.PendingCancels;
import dev.bestir.engine.internal.state.ZoneState;

/**
 * One agent's visit: whichever of its stages are due, in the order detail, drives, senses, think
 * and act. All of an agent's stages run together, so that its record is fetched from memory once. A
 * visit counts as a turn unless the agent only acts.
 */
public final class AgentTurn {
  private final ZoneState zone;
  private final EngineSettings settings;
  private final Cadence cadence;
  private final EntityTombstones tombstones;
  private final PendingCancels cancels;
  private final Scheduler scheduler;
  private final TurnBudget turnBudget;
  private final TierManager tiers;
  private final TriggerEvaluator triggers;
  private final SenseRunner senses;
  private final GoalSelector selector;
  private final PlanExecutor executor;
  private final StepCompletion completion;
  private final PlanLifecycle plans;
  private final AgentLifecycle lifecycle;
  private final PhaseTimer timer;

  public AgentTurn(
      ZoneState zone,
      EngineSettings settings,
      Cadence cadence,
      EntityTombstones tombstones,
      PendingCancels cancels,
      Scheduler scheduler,
      TurnBudget turnBudget,
      TierManager tiers,
      TriggerEvaluator triggers,
      SenseRunner senses,
      GoalSelector selector,
      PlanExecutor executor,
      StepCompletion completion,
      PlanLifecycle plans,
      AgentLifecycle lifecycle,
      PhaseTimer timer) {
    this.zone = zone;
    this.settings = settings;
    this.cadence = cadence;
    this.tombstones = tombstones;
    this.cancels = cancels;
    this.scheduler = scheduler;
    this.turnBudget = turnBudget;
    this.tiers = tiers;
    this.triggers = triggers;
    this.senses = senses;
    this.selector = selector;
    this.executor = executor;
    this.completion = completion;
    this.plans = plans;
    this.lifecycle = lifecycle;
    this.timer = timer;
  }

  void visit(AgentState agent) {
    scheduler.dequeue(agent.index);
    enter(agent);
    if (!agent.isClockStopped()) {
      runDueStages(agent);
    }
    leave(agent);
  }

  /** Ticks the tree of a FULL agent that has nothing else due, or whose turn has had to wait. */
  void poll(AgentState agent) {
    long[] record = agent.record;
    long actAt = ACT_AT.get(record);
    long wakeAt = WAKE_AT.get(record);
    int tier = TIER.index(record);
    enter(agent);
    if (POLLS.isSet(record)) {
      executor.act(agent);
    }
    boolean unchanged =
        actAt == ACT_AT.get(record) && wakeAt == WAKE_AT.get(record) && tier == TIER.index(record);
    if (unchanged
        && POLLS.isSet(record)
        && cancels.isEmpty()
        && !AWAITS_BUDGET.isSet(record)
        && !URGENT.isSet(record)) {
      timer.lap(Stats.Phase.ACT);
      zone.visiting = -1;
      scheduler.pollAgain(agent);
    } else {
      // Its turn may be overdue, and must stay in its queue only for as long as it is.
      scheduler.dequeue(agent.index);
      leave(agent);
    }
  }

  private void enter(AgentState agent) {
    timer.beginVisit();
    zone.visiting = agent.index;
    tombstones.purged(agent);
    zone.stepClock = zone.now;
  }

  private void leave(AgentState agent) {
    timer.lap(Stats.Phase.ACT);
    zone.visiting = -1;
    scheduler.update(agent);
    lifecycle.applyPendingChanges();
  }

  private void runDueStages(AgentState agent) {
    long[] record = agent.record;
    lifecycle.reportLostStep(agent);
    boolean urgent = URGENT.isSet(record) || AWAITS_URGENTLY.isSet(record);
    boolean lostTarget = completion.failIfTargetGone(agent);
    boolean woken = consumeWake(record) || lostTarget || !HAS_SENSED.isSet(record);
    if (FORGOT_ENTITY.isSet(record)) {
      FORGOT_ENTITY.clear(record);
      agent.senseAgain();
    }
    boolean hasTurn = woken || cadence.nextTurn(agent) <= zone.now;
    boolean polled = !hasTurn && isAuditDue(agent);
    boolean audited = polled && !triggers.mayHaveFired(agent);
    if (!hasTurn && !polled && DORMANT_UNTIL.isSet(record)) {
      reviewTier(agent);
      woken = consumeWake(record);
      hasTurn = woken;
      if (!hasTurn && !isStepDue(agent)) {
        return;
      }
    }
    long lastTurn = LAST_TURN.get(record);
    long dormantUntil = zone.dormancy.beginVisit(agent);
    if (polled) {
      LAST_TURN.set(record, lastTurn);
    }
    if (audited) {
      zone.dormancy.auditing = true;
      triggers.listDrifting(agent);
    }
    runStages(agent, hasTurn || polled, woken, urgent);
    if (agent.archetype.dormancy.allowed && zone.dormancy.hasThought()) {
      // Unless it has sensed of its own accord, it has yet to see what its triggers waited for.
      boolean keepsTriggers =
          dormantUntil != Dormancy.AWAKE && (audited || !zone.dormancy.hasSensed());
      goDormant(agent, keepsTriggers ? dormantUntil : Long.MAX_VALUE);
    }
  }

  private void goDormant(AgentState agent, long latest) {
    long until = Math.min(latest, triggers.earliest(agent));
    if (until > zone.now && !zone.dormancy.isSettled() && zone.dormancy.hasSensed()) {
      // While its record is in the cache, this costs much less than one more turn would.
      senses.runAgain(agent);
      until = Math.min(latest, triggers.earliest(agent));
    }
    if (until > zone.now
        && zone.dormancy.isSettled()
        && agent.pendingCancel == null
        && !FORGOT_ENTITY.isSet(agent.record)) {
      Dormancy.begin(agent, until);
    }
    timer.lap(Stats.Phase.SENSES);
  }

  private boolean isAuditDue(AgentState agent) {
    return settings.auditsTriggers()
        && cadence.nextTurnAfter(agent, LAST_TURN.get(agent.record)) <= zone.now;
  }

  /** Asks the policy about a dormant agent if that is due, and counts its turns so far as taken. */
  private void reviewTier(AgentState agent) {
    if (scheduler.nextReview(agent) <= zone.now) {
      tiers.choose(agent);
      timer.lap(Stats.Phase.DETAIL);
    }
    if (DORMANT_UNTIL.isSet(agent.record)) {
      LAST_TURN.set(agent.record, zone.now);
    }
  }

  private void runStages(AgentState agent, boolean hasTurn, boolean woken, boolean urgent) {
    boolean thinks = AWAITS_BUDGET.isSet(agent.record);
    if (hasTurn || thinks) {
      turnBudget.charge();
    }
    if (hasTurn) {
      thinks |= runDrivesAndSenses(agent, woken);
    }
    plans.cancelIfRequested(agent);
    if (!agent.isActive()) {
      return;
    }
    if (thinks) {
      completion.failIfFrozen(agent);
      zone.stepClock = zone.now;
      selector.think(agent, urgent);
      timer.lap(Stats.Phase.THINK);
    }
    if (isStepDue(agent)) {
      executor.act(agent);
      timer.lap(Stats.Phase.ACT);
    }
  }

  /** Runs the stages before thinking that are due, and returns whether the agent is to think. */
  private boolean runDrivesAndSenses(AgentState agent, boolean woken) {
    long[] record = agent.record;
    boolean first = !HAS_SENSED.isSet(record);
    if (first || isDue(agent, EngineSettings.SLOW_CADENCE_MILLIS)) {
      tiers.choose(agent);
    }
    timer.lap(Stats.Phase.DETAIL);
    DriveIntegrator.integrate(agent, zone.now);
    timer.lap(Stats.Phase.DRIVES);
    senses.runDue(agent, woken, first);
    zone.dormancy.auditing = false;
    timer.lap(Stats.Phase.SENSES);
    boolean thinks = woken || isDue(agent, settings.thinkMillis());
    HAS_SENSED.flag(record, true);
    Watchdog.forgiveStall(agent);
    LAST_TURN.set(record, zone.now);
    // If its senses wrote an urgent fact, it thinks in this same turn.
    return consumeWake(record) || thinks;
  }

  private boolean isStepDue(AgentState agent) {
    long[] record = agent.record;
    CompiledAction action = agent.runningAction();
    return ACT_AT.orElse(record, Long.MAX_VALUE) <= zone.now
        || STIRRED.isSet(record)
        || TARGET_GONE.isSet(record)
        || (POLLS.isSet(record) && TIER.index(record) == TierIndex.FULL)
        || (action != null && action.watchesEntity);
  }

  private boolean isDue(AgentState agent, long millis) {
    return cadence.next(agent, millis) <= zone.now;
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
