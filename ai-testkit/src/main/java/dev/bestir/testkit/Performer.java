package dev.bestir.testkit;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;
import dev.bestir.fact.Board;
import dev.bestir.fact.Condition;
import dev.bestir.tree.Reason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An agent in a {@link Rehearsal}. An assertion that fails throws an AssertionError that ends with
 * the agent's explanation.
 */
public final class Performer {
  final List<String> completed = new ArrayList<>();
  private final Rehearsal rehearsal;
  private final Agent agent;

  Performer(Rehearsal rehearsal, Agent agent) {
    this.rehearsal = rehearsal;
    this.agent = agent;
  }

  /** Returns the agent. */
  public Agent agent() {
    return agent;
  }

  /**
   * Changes its facts, whoever usually writes them, and wakes it. A sense that writes one of them
   * will write it again.
   *
   * @throws IllegalStateException for a permanent fact, which only a profile sets
   */
  public Performer given(Consumer<Board> facts) {
    facts.accept(agent.overrideFacts());
    agent.wake();
    return this;
  }

  /** Runs the rehearsal for this much game time. */
  public Performer after(Duration time) {
    rehearsal.run(time);
    return this;
  }

  /** Runs the rehearsal until the condition holds, and asserts that it does within the limit. */
  public Performer assertReaches(Condition condition, Duration limit) {
    boolean reached = rehearsal.runUntil(() -> agent.facts().holds(condition), limit);
    return require(reached, "Expected " + condition + " within " + limit.toMillis() + " ms");
  }

  /** Runs the rehearsal until this is its goal, and asserts that it is within the limit. */
  public Performer assertChooses(String goal, Duration limit) {
    rehearsal.runUntil(() -> goal.equals(agent.goal()), limit);
    return assertGoal(goal);
  }

  /** Asserts that the condition holds now. */
  public Performer assertHolds(Condition condition) {
    return require(agent.facts().holds(condition), "Expected " + condition);
  }

  /** Asserts its present goal; null is none. */
  public Performer assertGoal(@Nullable String goal) {
    return requireEqual("the goal", goal, agent.goal());
  }

  /** Asserts the actions of its running step and of those still to come. */
  public Performer assertPlan(String... actions) {
    return requireEqual(
        "the plan",
        List.of(actions),
        agent.explain().plan().stream().map(Explanation.Step::action).toList());
  }

  /** Asserts the actions of all the steps that have succeeded, in order. */
  public Performer assertCompleted(String... actions) {
    return requireEqual("the completed steps", List.of(actions), completed);
  }

  /** Asserts why its latest failure happened. */
  public Performer assertLastFailure(Reason reason) {
    Explanation.Event failure = agent.explain().lastFailure();
    return requireEqual("the last failure", reason, failure == null ? null : failure.reason());
  }

  /** Returns the actions of all the steps that have succeeded, in order. */
  public List<String> completed() {
    return List.copyOf(completed);
  }

  private Performer requireEqual(String what, @Nullable Object expected, @Nullable Object actual) {
    return require(
        Objects.equals(expected, actual),
        "Expected %s to be %s, not %s"
            .formatted(what, Objects.toString(expected, "none"), Objects.toString(actual, "none")));
  }

  private Performer require(boolean holds, String message) {
    if (!holds) {
      throw new AssertionError(message + "\n" + agent.explain());
    }
    return this;
  }
}
