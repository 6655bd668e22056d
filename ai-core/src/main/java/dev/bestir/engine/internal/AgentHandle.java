package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Posture;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.Order;
import dev.bestir.fact.Board;
import dev.bestir.fact.Group;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import org.jspecify.annotations.Nullable;

/** The implementation of the host's handle. The engine keeps none, so it costs an agent nothing. */
record AgentHandle(AgentState agent) implements Agent {
  private AgentState read() {
    agent.zone().guard.check();
    return agent;
  }

  /** Runs a change inside the gate, unless the agent is detached. */
  private void change(Runnable code) {
    ZoneState zone = agent.zone();
    zone.guard.enter();
    try {
      if (agent.state() != State.DETACHED) {
        zone.tombstones.purged(agent);
        code.run();
      }
    } finally {
      zone.guard.exit();
    }
  }

  @Override
  public long entity() {
    return agent.entity;
  }

  @Override
  public String archetype() {
    return read().archetype.identifier;
  }

  @Override
  public void setArchetype(String archetype) {
    change(() -> agent.zone().migration.request(agent, archetype));
  }

  @Override
  public byte[] export() {
    return agent.zone().guard.atBoundary("export", () -> SnapshotWriter.agent(agent));
  }

  @Override
  public State state() {
    return read().state();
  }

  @Override
  public void setState(State state) {
    requireNonNull(state);
    change(() -> agent.zone().lifecycle.setState(agent, state));
  }

  @Override
  public Board facts() {
    return new FactsView(agent, false);
  }

  @Override
  public Board overrideFacts() {
    return new FactsView(agent, true);
  }

  @Override
  public @Nullable String goal() {
    CompiledGoal goal = read().goal();
    return goal == null ? null : goal.name;
  }

  @Override
  public @Nullable String action() {
    CompiledAction action = read().runningAction();
    return action == null ? null : action.name;
  }

  @Override
  public Posture posture() {
    CompiledAction action = read().runningAction();
    return action == null ? Posture.IDLE : action.definition.posture;
  }

  @Override
  public boolean isMoving() {
    return read().isMoving();
  }

  @Override
  public Detail detail() {
    return read().detail();
  }

  @Override
  public void setThrottleable(boolean throttleable) {
    change(
        () -> {
          AgentSlots.THROTTLEABLE.flag(agent.record, throttleable);
          agent.zone().tiers.raise(agent, agent.zone().tiers.lowestAllowed(agent));
        });
  }

  @Override
  public void wake() {
    change(agent::wake);
  }

  @Override
  public void reset() {
    change(() -> agent.zone().lifecycle.reset(agent));
  }

  @Override
  public void join(Group kind, long id) {
    change(() -> agent.join(kind, id));
  }

  @Override
  public long group(Group kind) {
    return read().group(kind);
  }

  @Override
  public void setGoalEnabled(String goal, boolean enabled) {
    change(
        () -> {
          GoalScoring.setOff(agent, agent.archetype.goal(goal), !enabled);
          agent.wake();
        });
  }

  @Override
  public void setPriorityShift(String goal, double shift) {
    change(
        () -> {
          GoalScoring.setShift(agent, agent.archetype.goal(goal), shift);
          agent.wake();
        });
  }

  @Override
  public int order(Order order) {
    int[] number = {0};
    change(
        () ->
            number[0] =
                agent.state() == State.DYING
                    ? 0
                    : agent.zone().orders.give(agent, (OrderSpec) order));
    return number[0];
  }

  @Override
  public void cancelOrder() {
    change(
        () -> {
          agent.zone().orders.end(agent, Reason.CANCELLED);
          agent.wake();
        });
  }

  @Override
  public @Nullable Reason orderOutcome(int order) {
    return state() == State.DETACHED ? Reason.FORGOTTEN : agent.zone().orders.outcome(agent, order);
  }

  @Override
  public Explanation explain() {
    ThreadGuard guard = agent.zone().guard;
    guard.enter();
    try {
      return Explainer.explain(agent);
    } finally {
      guard.exit();
    }
  }

  @Override
  public String toString() {
    return agent.archetype.identifier + " #" + agent.entity;
  }
}
