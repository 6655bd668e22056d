package dev.bestir.engine.internal.schedule;

import static dev.bestir.engine.internal.model.AgentSlots.ALIVE_AT;
import static dev.bestir.engine.internal.model.AgentSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.model.AgentSlots.CONFIRMING;
import static dev.bestir.engine.internal.model.AgentSlots.DORMANT_UNTIL;
import static dev.bestir.engine.internal.model.AgentSlots.INTERRUPT_DEFERRED;
import static dev.bestir.engine.internal.model.AgentSlots.POLLS;
import static dev.bestir.engine.internal.model.ZoneSlots.USUAL_ELAPSED;
import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Triggers;
import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.DormancyRules;
import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.engine.internal.model.GoalPrefilter;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.BackoffRows;
import dev.bestir.engine.internal.state.Blackboard;
import dev.bestir.engine.internal.state.Cadence;
import dev.bestir.engine.internal.state.DriveIntegrator;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.GoalOverrides;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Detail;
import dev.bestir.tree.internal.store.Slot;
import java.util.function.BiConsumer;

/**
 * Works out until when a settled agent needs no turn: the earliest of what its senses declare, and
 * of what could change the outcome of a think.
 */
public final class TriggerEvaluator implements Triggers {
  private static final long AVERAGING_ERROR_MILLIS = 4;

  private final ZoneState zone;
  private final Cadence cadence;
  private final AgentRegistry agents;
  private final DormantSweep sweep;
  private final FaultReporter faults;
  private long until;
  private boolean polls;

  public TriggerEvaluator(
      ZoneState zone,
      Cadence cadence,
      AgentRegistry agents,
      DormantSweep sweep,
      FaultReporter faults) {
    this.zone = zone;
    this.cadence = cadence;
    this.agents = agents;
    this.sweep = sweep;
    this.faults = faults;
  }

  /** Returns the time for the agent that is being visited. It has come if the agent must poll. */
  public long earliest(AgentState agent) {
    if (!thinksTheSame(agent)) {
      return zone.now;
    }
    until = Slot.FOREVER;
    Archetype.Sense[] senses = agent.archetype.senses;
    // Backwards, since a look at the world comes first and has the dearest triggers.
    for (int i = senses.length - 1; i >= 0 && until > zone.now; i--) {
      ask(agent, senses[i]);
    }
    if (until > zone.now) {
      addTimers(agent);
    }
    // A turn is served up to a tick after its time, and polling would then see the trigger.
    long tick = USUAL_ELAPSED.orElse(zone.zoneAgent.record, 0) + AVERAGING_ERROR_MILLIS;
    return until >= Slot.FOREVER ? until : until - tick;
  }

  /** Returns whether a dormant agent may have been given a reason for a turn. */
  public boolean mayHaveFired(AgentState agent) {
    return DORMANT_UNTIL.get(agent.record) <= zone.now || sweep.isUnderWay();
  }

  /**
   * Rouses the dormant agents of a load whose triggers now ask to poll, as they do where the host's
   * world isn't the one that was saved. Those that a sweep is to rouse anyway are left to it.
   */
  public void checkLoadedAgents() {
    for (int index = 0; index < agents.end() && !sweep.concernsAll(); index++) {
      AgentState agent = agents.orNull(index);
      if (agent != null
          && DORMANT_UNTIL.get(agent.record) > zone.now
          && !(sweep.isUnderWay() && agent.detail() == Detail.BACKGROUND)) {
        zone.visiting = index;
        until = Slot.FOREVER;
        polls = false;
        for (Archetype.Sense sense : agent.archetype.senses) {
          ask(agent, sense);
        }
        zone.visiting = -1;
        if (polls) {
          agent.senseAgain();
        }
      }
    }
  }

  /** Lists the facts that the agent's senses say may drift. */
  public void listDrifting(AgentState agent) {
    zone.dormancy.drifting.clear();
    for (Archetype.Sense sense : agent.archetype.senses) {
      ask(agent, sense);
    }
  }

  /** Whether a think with the same facts would do what the last one did. */
  private static boolean thinksTheSame(AgentState agent) {
    long[] record = agent.record;
    CompiledAction action = agent.action();
    return agent.isActive()
        && agent.pendingCancel == null
        && !POLLS.isSet(record)
        && !CONFIRMING.isSet(record)
        && !AWAITS_BUDGET.isSet(record)
        && !INTERRUPT_DEFERRED.isSet(record)
        && !(action != null && action.watchesDrive)
        && GoalBackoff.ROWS.size(agent) == 0
        && !BackoffRows.anyInForce(agent)
        && AgentOrders.goal(agent) == null
        && !mayChoose(agent, agent.archetype.dormancy.pollingGoals);
  }

  /** Whether one of the goals is running, or could take over if its own conditions changed. */
  private static boolean mayChoose(AgentState agent, long goals) {
    if (goals == 0) {
      return false;
    }
    GoalPrefilter prefilter = agent.archetype.prefilter;
    CompiledGoal running = agent.goal();
    boolean holdsItsPlace =
        running != null && agent.hasPlan() && GoalOverrides.ROWS.size(agent) == 0;
    long contenders = holdsItsPlace ? goals & prefilter.contenders(requireNonNull(running)) : goals;
    return contenders != 0
        && (contenders & ~prefilter.ruledOut(agent.record, running == null ? 0 : running.bit)) != 0;
  }

  private void ask(AgentState agent, Archetype.Sense sense) {
    BiConsumer<Context, Triggers> triggers = sense.triggers();
    if (triggers == null) {
      at(cadence.after(agent, zone.now, sense.intervalMillis()));
      return;
    }
    int previous = zone.switchWriter(WriterId.NOBODY);
    try {
      triggers.accept(agent, this);
    } catch (Throwable fault) {
      poll();
      faults.report(agent, "the triggers of " + sense.where(), fault);
    } finally {
      zone.switchWriter(previous);
    }
  }

  private void addTimers(AgentState agent) {
    for (DormancyRules.Threshold threshold : agent.archetype.dormancy.thresholds) {
      KeyDef<?> other = threshold.other();
      long value = other == null ? threshold.value() : agent.raw(other);
      if (value != Raw.UNKNOWN) {
        at(DriveIntegrator.timeOfCrossing(agent, threshold.drive(), Raw.toReal(value)));
      }
    }
    for (FactSlot fact : agent.archetype.schema.expiring) {
      if (!fact.isShared()) {
        at(Blackboard.expiry(agent, fact));
      }
    }
    CompiledAction action = agent.action();
    if (action != null) {
      // A think is what finds a frozen step.
      at(ALIVE_AT.get(agent.record) + action.definition.patienceMillis);
    }
  }

  @Override
  public void poll() {
    until = zone.now;
    polls = true;
  }

  @Override
  public void at(long time) {
    until = Math.min(until, time);
  }

  @Override
  public void crossing(RealKey drive, double value) {
    if (Double.isNaN(value)) {
      throw new IllegalArgumentException("The drive '" + drive + "' can't cross NaN");
    }
    at(DriveIntegrator.timeOfCrossing(visited(), KeyDef.of(drive), value));
  }

  @Override
  public void hour(double hour) {
    if (!(hour >= 0 && hour <= 24)) {
      throw new IllegalArgumentException("An hour is from 0 to 24, not " + hour);
    }
    sweep.watchHour(hour);
  }

  @Override
  public void cooldown(Cooldown cooldown) {
    long end = cooldown.readyAt(visited());
    if (end > zone.now) {
      at(end);
    }
  }

  @Override
  public void drifting(Key<?> fact) {
    AgentState agent = visited();
    KeyDef<?> key = KeyDef.of(fact);
    CompiledAction action = agent.action();
    if (key.spec.urgent()
        || (action != null && action.watches(key))
        || mayChoose(agent, agent.archetype.dormancy.goalsReading(key))) {
      poll();
    }
    if (zone.dormancy.auditing) {
      zone.dormancy.drifting.add(key);
    }
  }

  private AgentState visited() {
    return agents.at(zone.visiting);
  }
}
