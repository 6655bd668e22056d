package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Listener;
import dev.bestir.tree.Reason;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the listeners. They are the host's code, and so write as the host does. */
final class ListenerDispatch {
  private static final Listener.Ending[] ENDINGS = Listener.Ending.values();

  private final ZoneState zone;
  private Listener[] listeners = {};

  private enum Kind {
    GOAL_CHANGED,
    GOAL_SHELVED,
    STEP_STARTED,
    STEP_ENDED,
    ORDER_ENDED
  }

  ListenerDispatch(ZoneState zone) {
    this.zone = zone;
  }

  void add(Listener listener) {
    listeners =
        Stream.concat(Arrays.stream(listeners), Stream.of(listener)).toArray(Listener[]::new);
  }

  void remove(Listener listener) {
    listeners =
        Arrays.stream(listeners).filter(other -> !other.equals(listener)).toArray(Listener[]::new);
  }

  Listener[] all() {
    return listeners;
  }

  void goalChanged(AgentState agent, @Nullable CompiledGoal before, @Nullable CompiledGoal after) {
    send(
        Kind.GOAL_CHANGED,
        agent,
        before == null ? null : before.name,
        after == null ? null : after.name,
        Reason.DONE,
        0);
  }

  void goalShelved(AgentState agent, CompiledGoal goal, Reason reason) {
    send(Kind.GOAL_SHELVED, agent, goal.name, null, reason, 0);
  }

  void stepStarted(AgentState agent, CompiledAction action) {
    send(Kind.STEP_STARTED, agent, action.name, null, Reason.DONE, 0);
  }

  void stepEnded(AgentState agent, CompiledAction action, Listener.Ending ending, Reason reason) {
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
      int number) {
    int writer = zone.currentWriter;
    zone.currentWriter = ZoneState.BY_HOST;
    long entity = agent.entity;
    String archetype = agent.archetype.identifier;
    for (Listener listener : listeners) {
      try {
        switch (kind) {
          case GOAL_CHANGED -> listener.goalChanged(entity, archetype, name, next);
          case GOAL_SHELVED ->
              listener.goalShelved(entity, archetype, requireNonNull(name), reason);
          case STEP_STARTED -> listener.stepStarted(entity, archetype, requireNonNull(name));
          case STEP_ENDED ->
              listener.stepEnded(entity, archetype, requireNonNull(name), ENDINGS[number], reason);
          case ORDER_ENDED -> listener.orderEnded(entity, number, reason);
        }
      } catch (Throwable fault) {
        zone.faults.report(agent, "a listener", fault);
        zone.lifecycle.doom(agent, Reason.FAULT);
        backOff(kind, agent);
      }
    }
    zone.currentWriter = writer;
  }

  /** What a listener keeps from starting would otherwise be tried again on every think. */
  private void backOff(Kind kind, AgentState agent) {
    CompiledGoal goal = agent.goal();
    CompiledAction action = agent.runningAction();
    boolean starting = kind == Kind.GOAL_CHANGED || kind == Kind.STEP_STARTED;
    if (!starting || goal == null || goal == zone.orders.goal(agent)) {
      return;
    }
    if (kind == Kind.STEP_STARTED && action != null && !action.isScript) {
      ActionBackoff.recordFailure(agent, action, Reason.FAULT, -1, true);
    } else {
      GoalBackoff.afterFault(agent, goal.symbol);
    }
  }
}
