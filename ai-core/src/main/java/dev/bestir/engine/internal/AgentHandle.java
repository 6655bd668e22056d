package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Posture;
import dev.bestir.domain.Rank;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Decision;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.Order;
import dev.bestir.engine.internal.explain.DecisionText;
import dev.bestir.engine.internal.explain.Explainer;
import dev.bestir.engine.internal.lifecycle.AgentLifecycle;
import dev.bestir.engine.internal.lifecycle.ArchetypeMigration;
import dev.bestir.engine.internal.lifecycle.OrderLifecycle;
import dev.bestir.engine.internal.model.AgentSlots;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.OrderSpec;
import dev.bestir.engine.internal.schedule.TierManager;
import dev.bestir.engine.internal.snapshot.SnapshotWriter;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.EntityTombstones;
import dev.bestir.engine.internal.state.GoalOverrides;
import dev.bestir.fact.Board;
import dev.bestir.fact.Group;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The implementation of the host's handle. The engine keeps none, so it costs an agent nothing. */
record AgentHandle(Parts parts, AgentState agent) implements Agent {
  /** What handles call. An engine has one, so that a handle stays two references. */
  record Parts(
      ThreadGuard guard,
      EntityTombstones tombstones,
      TierManager tiers,
      AgentLifecycle lifecycle,
      ArchetypeMigration migration,
      OrderLifecycle orders,
      SnapshotWriter snapshots,
      Explainer explainer) {
    Agent handleOf(AgentState agent) {
      return new AgentHandle(this, agent);
    }
  }

  /** The code captures nothing, so a read allocates nothing. */
  private <T extends @Nullable Object> T read(Function<AgentState, T> code) {
    parts.guard.acquire();
    try {
      return code.apply(agent);
    } finally {
      parts.guard.release();
    }
  }

  /** Runs a change inside the thread guard, unless the agent is detached. */
  private void change(Runnable code) {

    parts.guard.enter();
    try {
      if (agent.state() != State.DETACHED) {
        parts.tombstones.purged(agent);
        code.run();
      }
    } catch (OutOfMemoryError error) {
      throw parts.guard.brokenBy(error);
    } finally {
      parts.guard.exit();
    }
  }

  /** As {@link #change}, for one of several steps that the stack running out could part. */
  private void changeInSteps(Runnable code) {
    change(
        () -> {
          try {
            code.run();
          } catch (StackOverflowError error) {
            throw parts.guard.brokenBy(error);
          }
        });
  }

  @Override
  public long entity() {
    return agent.entity;
  }

  @Override
  public String archetype() {
    return read(it -> it.archetype.identifier);
  }

  @Override
  public void setArchetype(String archetype) {
    change(() -> parts.migration.request(agent, archetype));
  }

  @Override
  public byte[] export() {
    return parts.guard.atBoundary("export", () -> parts.snapshots.agent(agent));
  }

  @Override
  public State state() {
    return read(AgentState::state);
  }

  @Override
  public void setState(State state) {
    requireNonNull(state);
    if (state != state()) {
      changeInSteps(() -> parts.lifecycle.setState(agent, state));
    }
  }

  @Override
  public Board facts() {
    return new FactsView(parts.guard, parts.tombstones, agent, false);
  }

  @Override
  public Board overrideFacts() {
    return new FactsView(parts.guard, parts.tombstones, agent, true);
  }

  @Override
  public @Nullable String goal() {
    CompiledGoal goal = this.<@Nullable CompiledGoal>read(AgentState::goal);
    return goal == null ? null : goal.name;
  }

  @Override
  public @Nullable Rank rank() {
    CompiledGoal goal = this.<@Nullable CompiledGoal>read(AgentState::goal);
    if (goal == null) {
      return null;
    }
    return goal.equals(this.<@Nullable CompiledGoal>read(AgentOrders::goal))
        ? Rank.ORDER
        : goal.definition.rank;
  }

  @Override
  public boolean hasOrder() {
    return read(AgentState::hasOrder);
  }

  @Override
  public @Nullable String action() {
    CompiledAction action = runningAction();
    return action == null ? null : action.name;
  }

  private @Nullable CompiledAction runningAction() {
    return this.<@Nullable CompiledAction>read(AgentState::runningAction);
  }

  @Override
  public Posture posture() {
    CompiledAction action = runningAction();
    return action == null ? Posture.IDLE : action.definition.posture;
  }

  @Override
  public boolean isMoving() {
    return read(AgentState::isMoving);
  }

  @Override
  public Detail detail() {
    return read(AgentState::detail);
  }

  @Override
  public void setThrottleable(boolean throttleable) {
    change(
        () -> {
          AgentSlots.THROTTLEABLE.flag(agent.record, throttleable);
          parts.tiers.raise(agent, parts.tiers.lowestAllowed(agent));
        });
  }

  @Override
  public void wake() {
    change(agent::wake);
  }

  @Override
  public void senseAgain() {
    change(agent::senseAgain);
  }

  @Override
  public void reset() {
    change(() -> parts.lifecycle.reset(agent));
  }

  @Override
  public void clearBackoffs() {
    change(() -> parts.lifecycle.clearBackoffs(agent));
  }

  @Override
  public void clearCooldowns() {
    change(() -> parts.lifecycle.clearCooldowns(agent));
  }

  @Override
  public void clearCooldown(Cooldown cooldown) {
    change(() -> cooldown.clear(agent));
  }

  @Override
  public void join(Group kind, long id) {
    change(() -> agent.join(kind, id));
  }

  @Override
  public long group(Group kind) {
    parts.guard.acquire();
    try {
      return agent.group(kind);
    } finally {
      parts.guard.release();
    }
  }

  @Override
  public void setGoalEnabled(String goal, boolean enabled) {
    change(
        () -> {
          GoalOverrides.setOff(agent, agent.archetype.goal(goal), !enabled);
          agent.wake();
        });
  }

  @Override
  public void setPriorityShift(String goal, double shift) {
    change(
        () -> {
          GoalOverrides.setShift(agent, agent.archetype.goal(goal), shift);
          agent.wake();
        });
  }

  @Override
  public int order(Order order) {
    int[] number = {0};
    changeInSteps(() -> number[0] = parts.orders.give(agent, (OrderSpec) order));
    return number[0];
  }

  @Override
  public void cancelOrder() {
    change(
        () -> {
          parts.orders.end(agent, Reason.CANCELLED);
          agent.wake();
        });
  }

  @Override
  public @Nullable Reason orderOutcome(int order) {
    parts.guard.acquire();
    try {
      return agent.state() == State.DETACHED ? Reason.FORGOTTEN : AgentOrders.outcome(agent, order);
    } finally {
      parts.guard.release();
    }
  }

  @Override
  public Decision decision() {
    return read(DecisionText::of);
  }

  @Override
  public Explanation explain() {
    ThreadGuard guard = parts.guard;
    guard.enter();
    try {
      return parts.explainer.explain(agent);
    } finally {
      guard.exit();
    }
  }

  @Override
  public int hashCode() {
    return agent.hashCode();
  }

  @Override
  public String toString() {
    return agent.archetype.identifier + " #" + agent.entity;
  }
}
