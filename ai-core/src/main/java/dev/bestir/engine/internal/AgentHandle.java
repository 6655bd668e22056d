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
record AgentHandle(Mind mind) implements Agent {
  private Mind read() {
    mind.realm().gate.check();
    return mind;
  }

  /** Runs a change inside the gate, unless the agent is detached. */
  private void change(Runnable code) {
    Realm realm = mind.realm();
    realm.gate.enter();
    try {
      if (mind.state() != State.DETACHED) {
        realm.graves.cleared(mind);
        code.run();
      }
    } finally {
      realm.gate.exit();
    }
  }

  @Override
  public long entity() {
    return mind.entity;
  }

  @Override
  public String archetype() {
    return read().archetype.identifier;
  }

  @Override
  public void setArchetype(String archetype) {
    change(() -> mind.realm().recasting.request(mind, archetype));
  }

  @Override
  public byte[] export() {
    return mind.realm().gate.atBoundary("export", () -> Saving.agent(mind));
  }

  @Override
  public State state() {
    return read().state();
  }

  @Override
  public void setState(State state) {
    requireNonNull(state);
    change(() -> mind.realm().lifecycle.setState(mind, state));
  }

  @Override
  public Board facts() {
    return new FactsView(mind, false);
  }

  @Override
  public Board overrideFacts() {
    return new FactsView(mind, true);
  }

  @Override
  public @Nullable String goal() {
    Goal goal = read().goal();
    return goal == null ? null : goal.name;
  }

  @Override
  public @Nullable String action() {
    Action action = read().running();
    return action == null ? null : action.name;
  }

  @Override
  public Posture posture() {
    Action action = read().running();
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
          MindSlots.THROTTLEABLE.flag(mind.words, throttleable);
          mind.realm().tiers.raise(mind, mind.realm().tiers.lowestAllowed(mind));
        });
  }

  @Override
  public void wake() {
    change(mind::wake);
  }

  @Override
  public void reset() {
    change(() -> mind.realm().lifecycle.reset(mind));
  }

  @Override
  public void join(Group kind, long id) {
    change(() -> mind.join(kind, id));
  }

  @Override
  public long group(Group kind) {
    return read().group(kind);
  }

  @Override
  public void setGoalEnabled(String goal, boolean enabled) {
    change(
        () -> {
          Scores.setOff(mind, mind.archetype.goal(goal), !enabled);
          mind.wake();
        });
  }

  @Override
  public void setPriorityShift(String goal, double shift) {
    change(
        () -> {
          Scores.setShift(mind, mind.archetype.goal(goal), shift);
          mind.wake();
        });
  }

  @Override
  public int order(Order order) {
    int[] number = {0};
    change(
        () ->
            number[0] =
                mind.state() == State.DYING
                    ? 0
                    : mind.realm().orders.give(mind, (OrderSpec) order));
    return number[0];
  }

  @Override
  public void cancelOrder() {
    change(
        () -> {
          mind.realm().orders.end(mind, Reason.CANCELLED);
          mind.wake();
        });
  }

  @Override
  public @Nullable Reason orderOutcome(int order) {
    return state() == State.DETACHED ? Reason.FORGOTTEN : mind.realm().orders.outcome(mind, order);
  }

  @Override
  public Explanation explain() {
    Gate gate = mind.realm().gate;
    gate.enter();
    try {
      return Explainer.explain(mind);
    } finally {
      gate.exit();
    }
  }

  @Override
  public String toString() {
    return mind.archetype.identifier + " #" + mind.entity;
  }
}
