package dev.bestir.engine.internal.turn;

import static dev.bestir.engine.internal.model.AgentSlots.ACTION;
import static dev.bestir.engine.internal.model.AgentSlots.ACT_AT;
import static dev.bestir.engine.internal.model.AgentSlots.ALIVE_AT;
import static dev.bestir.engine.internal.model.AgentSlots.CONFIRMING;
import static dev.bestir.engine.internal.model.AgentSlots.EFFECT_BASELINE;
import static dev.bestir.engine.internal.model.AgentSlots.FIELDS_READ;
import static dev.bestir.engine.internal.model.AgentSlots.INTERRUPT_DEFERRED;
import static dev.bestir.engine.internal.model.AgentSlots.POLLS;
import static dev.bestir.engine.internal.model.AgentSlots.PROGRESSED;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_COST;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_ENTITY;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_SINCE;
import static dev.bestir.engine.internal.model.AgentSlots.STEP_VALUE;
import static dev.bestir.engine.internal.model.AgentSlots.STIRRED;
import static dev.bestir.engine.internal.model.AgentSlots.TIER;

import dev.bestir.engine.Stats;
import dev.bestir.engine.internal.lifecycle.ListenerDispatch;
import dev.bestir.engine.internal.lifecycle.PlanLifecycle;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.engine.internal.model.TierIndex;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.monitor.PhaseTimer;
import dev.bestir.engine.internal.schedule.TurnBudget;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.Blackboard;
import dev.bestir.engine.internal.state.DriveIntegrator;
import dev.bestir.engine.internal.state.StepQueue;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.engine.internal.turn.StepCompletion.Penalty;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;

/**
 * The act stage: performs an agent's plan, one step after another.
 *
 * <p>A step goes through these states, all of which are kept in the agent's record:
 *
 * <ol>
 *   <li><b>Queued</b> in {@link StepQueue#PLAN}.
 *   <li><b>Starting.</b> Its preconditions are checked and its claims are taken.
 *   <li><b>Running.</b> On each visit its invariants and interruptions are checked, and its tree is
 *       ticked. The tree says when it next needs a tick, and the agent isn't visited for it before.
 *   <li><b>Confirming.</b> Its tree has succeeded, and {@link StepCompletion} waits for a sense or
 *       the host to confirm its effects.
 * </ol>
 *
 * <p>A failure in any state ends the plan. When a plan ends, either way, the agent senses and
 * thinks again in the same visit. The step clock runs on from where one step ended into the next,
 * and into the next plan, so an agent that is visited rarely loses no time. A visit is limited to
 * 16 steps and 2 such thinks, so that steps which take no time can't hold up the tick.
 */
public final class PlanExecutor {
  private static final int STEPS_A_VISIT = 16;
  private static final int THINKS_A_VISIT = 2;

  private final ZoneState zone;
  private final GoalSelector selector;
  private final SenseRunner senses;
  private final StepCompletion completion;
  private final ListenerDispatch events;
  private final FaultReporter faults;
  private final TurnBudget turnBudget;
  private final PhaseTimer timer;

  public PlanExecutor(
      ZoneState zone,
      GoalSelector selector,
      SenseRunner senses,
      StepCompletion completion,
      ListenerDispatch events,
      FaultReporter faults,
      TurnBudget turnBudget,
      PhaseTimer timer) {
    this.zone = zone;
    this.selector = selector;
    this.senses = senses;
    this.completion = completion;
    this.events = events;
    this.faults = faults;
    this.turnBudget = turnBudget;
    this.timer = timer;
  }

  void act(AgentState agent) {
    zone.stirred = STIRRED.isSet(agent.record);
    STIRRED.clear(agent.record);
    int previous = zone.switchWriter(WriterId.LEAF);
    try {
      runSteps(agent);
    } finally {
      zone.switchWriter(previous);
    }
    if (!agent.hasPlan()) {
      ACT_AT.clear(agent.record);
    }
  }

  private void runSteps(AgentState agent) {
    int thinks = 0;
    for (int steps = 0; agent.pendingCancel == null && agent.hasPlan(); steps++) {
      if (steps == STEPS_A_VISIT) {
        ACT_AT.set(agent.record, zone.now);
        return;
      }
      CompiledAction action = agent.action();
      boolean starting = action == null;
      action = action == null ? begin(agent) : action;
      zone.effectsSensed = false;
      if (advanceStep(agent, action, starting)) {
        return;
      }
      zone.dormancy.stepEnded();
      if (agent.pendingCancel == null) {
        afterStep(agent, action, agent.hasPlan() ? thinks : ++thinks);
      }
    }
  }

  /** Senses what the step may have changed, and thinks again if it was the plan's last. */
  private void afterStep(AgentState agent, CompiledAction ended, int thinks) {
    if (agent.hasPlan()) {
      senses.runBetweenSteps(agent, ended, StepQueue.PLAN.action(agent, 0));
      return;
    }
    long clock = zone.stepClock;
    timer.lap(Stats.Phase.ACT);
    senses.runAfterPlan(agent, ended, zone.effectsSensed);
    timer.lap(Stats.Phase.SENSES);
    if (thinks > THINKS_A_VISIT || agent.pendingCancel != null) {
      agent.wakeAt(zone.now);
      return;
    }
    turnBudget.charge();
    selector.think(agent, false);
    timer.lap(Stats.Phase.THINK);
    zone.stepClock = clock;
  }

  /** Starts or continues one step, and returns whether it is still under way. */
  private boolean advanceStep(AgentState agent, CompiledAction action, boolean starting) {
    try {
      if (CONFIRMING.isSet(agent.record)) {
        return completion.confirmEffects(agent, action);
      }
      return agent.pendingCancel != null
          || ((!starting || mayStart(agent, action))
              && mayGoOn(agent, action, starting)
              && tick(agent, action, starting));
    } catch (Throwable fault) {
      faults.report(agent, action.where, fault);
      if (ACTION.isSet(agent.record)) {
        completion.fail(agent, action, Reason.FAULT, -1, Penalty.BACK_OFF_NOW);
      }
      return false;
    }
  }

  private CompiledAction begin(AgentState agent) {
    long[] record = agent.record;
    StepQueue plan = StepQueue.PLAN;
    CompiledAction action = plan.action(agent, 0);
    DriveIntegrator.integrate(agent, zone.stepClock);
    ACTION.set(record, action.symbol);
    STEP_ENTITY.set(record, plan.entity(agent, 0));
    STEP_VALUE.set(record, plan.value(agent, 0));
    STEP_COST.set(record, plan.costBits(agent, 0));
    STEP_SINCE.set(record, zone.stepClock);
    ALIVE_AT.set(record, zone.now);
    PROGRESSED.clear(record);
    FIELDS_READ.clear(record);
    plan.rows.remove(agent, 0);
    if (agent.tree != action.tree) {
      agent.tree = action.tree;
    }
    events.stepStarted(agent, action);
    return action;
  }

  private boolean mayStart(AgentState agent, CompiledAction action) {
    long entity = STEP_ENTITY.get(agent.record);
    if (action.definition.entityParameter != null && entity == Key.NONE) {
      return completion.fail(agent, action, Reason.TARGET_GONE, -1, Penalty.NONE);
    }
    int unmet = ConditionDef.firstUnmet(action.requires, agent);
    if (unmet >= 0) {
      return completion.fail(agent, action, Reason.PRECONDITION, unmet, Penalty.COUNT_FAILURE);
    }
    for (int i = 0; i < action.claims.length; i++) {
      long resource = agent.raw(action.claims[i].resource());
      if (resource == Key.NONE) {
        return completion.fail(agent, action, Reason.PRECONDITION, -1, Penalty.COUNT_FAILURE);
      }
      if (!PlanLifecycle.take(agent, action.claims[i], resource)) {
        return completion.fail(agent, action, Reason.CLAIM_TAKEN, i, Penalty.COUNT_FAILURE);
      }
    }
    EFFECT_BASELINE.set(agent.record, EffectCheck.baseline(agent, action));
    return true;
  }

  private boolean mayGoOn(AgentState agent, CompiledAction action, boolean starting) {
    if (completion.failIfTargetGone(agent)) {
      return false;
    }
    zone.interruptDeferred = INTERRUPT_DEFERRED.isSet(agent.record);
    int broken = ConditionDef.firstUnmet(action.invariants, agent);
    int interruption = action.interruptions.length - 1;
    while (interruption >= 0 && !action.interruptions[interruption].test(agent)) {
      interruption--;
    }
    if (broken < 0 && interruption < 0) {
      return true;
    }
    if (action.tree.isUninterruptible(agent)) {
      zone.interruptDeferred = true;
      return true;
    }
    return broken >= 0
        ? completion.interrupted(
            agent,
            action,
            Reason.PRECONDITION,
            action.definition.requires.indexOf(action.invariants[broken]),
            !starting)
        : completion.interrupted(agent, action, Reason.INTERRUPTED, interruption, !starting);
  }

  private boolean tick(AgentState agent, CompiledAction action, boolean starting) {
    long[] record = agent.record;
    if (!POLLS.isSet(record)) {
      DriveIntegrator.integrate(agent, zone.stepClock);
    }
    ACT_AT.clear(record);
    Watchdog.beforeTick(agent);
    Status status = action.tree.tick(agent);
    if (status == Status.SUCCESS) {
      return completion.succeed(agent, action);
    }
    if (status == Status.FAILURE) {
      return completion.treeFailed(agent, action, !starting);
    }
    scheduleNextTick(agent, action);
    return completion.isAlive(agent, action);
  }

  private void scheduleNextTick(AgentState agent, CompiledAction action) {
    long[] record = agent.record;
    boolean polls = zone.polls || zone.interruptDeferred;
    POLLS.flag(record, polls);
    long wake = zone.wake;
    if (!polls) {
      Watchdog.asleep(agent, action);
    }
    if (polls && TIER.index(record) != TierIndex.FULL) {
      wake = Math.min(wake, zone.now + EngineSettings.POLL_MILLIS * agent.stretch());
    }
    for (FactSlot fact : action.watchedExpiring) {
      wake = Math.min(wake, Blackboard.expiry(agent, fact));
    }
    agent.actBy(wake);
  }
}
