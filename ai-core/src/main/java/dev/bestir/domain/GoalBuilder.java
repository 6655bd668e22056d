package dev.bestir.domain;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.Facts;
import dev.bestir.fact.Key;
import dev.bestir.fact.NumberKey;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import java.time.Duration;
import java.util.function.ToDoubleFunction;

/**
 * Describes a goal. The library implements this; users don't.
 *
 * <p>Rank decides first, and then the score: the priority over 100, times every consideration and
 * the trait's weight, plus 0.15 for the running goal, unless that is a tree with no wants which has
 * ended. A goal that scores 0 isn't chosen.
 */
public interface GoalBuilder {
  /**
   * Adds to the state that the planner must reach. While all of it holds, the goal isn't chosen.
   */
  GoalBuilder wants(Condition... conditions);

  /**
   * Makes this a goal that is never met, and is planned again the moment that a plan ends. Each
   * plan makes the belief true, and the engine makes it false again. The goal stays the running one
   * until it is no longer {@linkplain #availableWhen available}, or another wins.
   *
   * @param activity a belief of the agent's own, which the actions that serve the goal set true
   */
  GoalBuilder keepsUp(BoolKey activity);

  /**
   * As {@link #keepsUp(BoolKey)}, for work that has an end which no one plan can promise, such as
   * filling a store. The goal is met, and an order for it is done, once the condition holds.
   */
  GoalBuilder keepsUp(BoolKey activity, Condition until);

  /** Runs a tree in place of a plan. With no {@link #wants} it is chosen again whenever it ends. */
  GoalBuilder runs(Tree tree);

  /** Sets the posture while the goal's own tree runs. */
  GoalBuilder posture(Posture posture);

  /** Sets the {@linkplain ActionBuilder#patience patience} while the goal's own tree runs. */
  GoalBuilder patience(Duration time);

  /** Adds conditions without which the goal is neither chosen nor kept. */
  GoalBuilder availableWhen(Condition... conditions);

  /** Adds conditions that must hold to take the goal up, but not to keep it: a threshold, say. */
  GoalBuilder startsWhen(Condition... conditions);

  /** Sets the rank, which is ordinary by default. */
  GoalBuilder rank(Rank rank);

  /** Sets the priority, from 0 to 100 and 50 by default, for profiles that give none. */
  GoalBuilder priority(double priority);

  /** Multiplies the score by the curve's value at the fact, or by 0 while that is unknown. */
  GoalBuilder consider(NumberKey<?> key, Curve curve);

  /**
   * Multiplies the score by the curve's value at the input, or by 0 while a key is unknown.
   *
   * @param input a pure function of the keys in {@code reads}
   */
  GoalBuilder consider(String name, ToDoubleFunction<Facts> input, Curve curve, Key<?>... reads);

  /** Multiplies the score by twice the agent's trait, so that an average agent's weight is 1. */
  GoalBuilder weightedBy(Trait trait);

  /** Keeps the goal from being chosen for this long after a plan for it has run to its end. */
  GoalBuilder restsFor(Duration time);

  /** Sets how the goal is backed off when it has no plan, and how its steps are when they fail. */
  GoalBuilder backoff(Backoff policy);

  /** As {@link #backoff(Backoff)}, for one reason, which may be {@link Reason#NO_PLAN}. */
  GoalBuilder backoff(Reason reason, Backoff policy);

  /**
   * Sets how long the agent stays with the goal, and takes up no weaker one, when a step has to
   * wait and there is no other way. By default that is 10 s after an interruption or a lockout, and
   * 0 for any other wait, such as a cooldown.
   */
  GoalBuilder waitsUpTo(Duration time);

  /** Lets any archetype of the domain be ordered to pursue the goal, and none choose it unasked. */
  GoalBuilder byOrderOnly();

  /**
   * Gives the goal to every archetype of the domain, as a reflex that profiles needn't list. One
   * that does list it can set its priority.
   */
  GoalBuilder implicit();
}
