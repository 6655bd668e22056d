package dev.bestir.engine.internal.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Listener;
import dev.bestir.engine.Recording;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.WriterId;
import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.monitor.ListenerList;
import dev.bestir.engine.internal.state.ActionBackoff;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.DecisionCause;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.PendingCancels;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.tree.Reason;
import org.jspecify.annotations.Nullable;

/** Sends events to the host's listeners. One that throws costs the agent its plan. */
public final class ListenerDispatch {
  private static final Listener.Ending[] ENDINGS = Listener.Ending.values();

  private final ZoneState zone;
  private final ListenerList listeners;
  private final FaultReporter faults;
  private final PendingCancels cancels;

  private enum Kind {
    GOAL_CHANGED,
    CHOICE_MADE,
    GOAL_SHELVED,
    STEP_STARTED,
    STEP_ENDED,
    ORDER_ENDED
  }

  public ListenerDispatch(
      ZoneState zone, ListenerList listeners, FaultReporter faults, PendingCancels cancels) {
    this.zone = zone;
    this.listeners = listeners;
    this.faults = faults;
    this.cancels = cancels;
  }

  public void goalChanged(
      AgentState agent, @Nullable CompiledGoal before, @Nullable CompiledGoal after) {
    if (zone.recorded != null) {
      zone.record(agent, Recording.Kind.GOAL, after, before, DecisionCause.of(agent));
    }
    send(
        Kind.GOAL_CHANGED,
        agent,
        before == null ? null : before.name,
        after == null ? null : after.name,
        Reason.DONE,
        0);
  }

  public void choiceMade(AgentState agent, String fact, long subject, Reason reason) {
    zone.record(agent, Recording.Kind.CHOICE, fact, reason, subject);
    send(Kind.CHOICE_MADE, agent, fact, null, reason, subject);
  }

  public void goalShelved(AgentState agent, CompiledGoal goal, Reason reason) {
    zone.record(agent, Recording.Kind.SHELVED, goal.name, reason, 0);
    send(Kind.GOAL_SHELVED, agent, goal.name, null, reason, 0);
  }

  public void stepStarted(AgentState agent, CompiledAction action) {
    send(Kind.STEP_STARTED, agent, action.name, null, Reason.DONE, 0);
  }

  void stepEnded(AgentState agent, CompiledAction action, Listener.Ending ending, Reason reason) {
    if (ending == Listener.Ending.FAILED) {
      zone.record(agent, Recording.Kind.FAILED, action.name, reason, 0);
    }
    send(Kind.STEP_ENDED, agent, action.name, null, reason, ending.ordinal());
  }

  void orderEnded(AgentState agent, int order, Reason reason) {
    send(Kind.ORDER_ENDED, agent, null, null, reason, order);
  }

  private void send(
      Kind kind,
      AgentState agent,
      @Nullable String name,
      @Nullable String next,
      Reason reason,
      long number) {
    long entity = agent.entity;
    String archetype = agent.archetype.identifier;
    for (Listener listener : listeners.all()) {
      int previous = zone.switchWriter(WriterId.HOST);
      try {
        switch (kind) {
          case GOAL_CHANGED -> listener.goalChanged(entity, archetype, name, next);
          case CHOICE_MADE ->
              listener.choiceMade(entity, archetype, requireNonNull(name), number, reason);
          case GOAL_SHELVED ->
              listener.goalShelved(entity, archetype, requireNonNull(name), reason);
          case STEP_STARTED -> listener.stepStarted(entity, archetype, requireNonNull(name));
          case STEP_ENDED ->
              listener.stepEnded(
                  entity, archetype, requireNonNull(name), ENDINGS[(int) number], reason);
          case ORDER_ENDED -> listener.orderEnded(entity, (int) number, reason);
        }
      } catch (Throwable fault) {
        faults.report(agent, "a listener", fault);
        cancels.request(agent, Reason.FAULT);
        backOff(kind, agent);
      } finally {
        zone.switchWriter(previous);
      }
    }
  }

  /** If a listener throws as a goal or step starts, that would be tried again on every think. */
  private static void backOff(Kind kind, AgentState agent) {
    CompiledGoal goal = agent.goal();
    CompiledAction action = agent.runningAction();
    boolean starting = kind == Kind.GOAL_CHANGED || kind == Kind.STEP_STARTED;
    if (!starting || goal == null || goal == AgentOrders.goal(agent)) {
      return;
    }
    if (kind == Kind.STEP_STARTED && action != null && !action.isScript) {
      ActionBackoff.recordFailure(
          agent, action, Reason.FAULT, -1, ActionBackoff.Severity.FINAL, Long.MAX_VALUE);
    } else {
      GoalBackoff.afterFault(agent, goal.symbol);
    }
  }
}
