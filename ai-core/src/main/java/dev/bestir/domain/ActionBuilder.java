package dev.bestir.domain;

import dev.bestir.fact.Condition;
import dev.bestir.fact.Effect;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Facts;
import dev.bestir.fact.Key;
import dev.bestir.plan.Candidates;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * Describes an action: what the planner may suppose, and the tree that performs it. The library
 * implements this; users don't.
 */
public interface ActionBuilder {
  /** Adds preconditions, which are checked again just before the step starts. */
  ActionBuilder requires(Condition... conditions);

  /** Adds preconditions that are also checked while the step runs. */
  ActionBuilder requiresThroughout(Condition... conditions);

  /**
   * Adds conditions of which any one ends the running step as interrupted. That isn't held against
   * the action, which is left out until none of them holds.
   */
  ActionBuilder interruptedWhen(Condition... conditions);

  /**
   * Adds effects. The planner supposes all of them; success records those on beliefs. One on a
   * sensed or host-written fact, other than a place, is a promise: if it isn't seen within 1 s of
   * the step's success, that counts as a failure.
   */
  ActionBuilder effect(Effect... effects);

  /** Adds effects on drives that success does record, as a meal's on hunger. */
  ActionBuilder instantEffect(Effect... effects);

  /** Sets the fixed cost: 0 or more, and 1 by default. */
  ActionBuilder cost(double cost);

  /**
   * Sets a cost on top, from the facts supposed before the step. Infinity, or a key that is
   * unknown, rules the step out; NaN or a negative cost is a fault.
   *
   * @param cost a pure function of the keys in {@code reads}
   */
  ActionBuilder extraCost(ToDoubleFunction<Facts> cost, Key<?>... reads);

  /**
   * Makes the action a template, with one instance for each candidate that the code offers at the
   * start of a search. Its conditions, effects, cost and leaves read the candidate through the key.
   *
   * @param parameter an entity, place or int key that is used for nothing but parameters
   * @param candidates reads the agent, and must change nothing
   */
  ActionBuilder forEach(Key<?> parameter, BiConsumer<Context, Candidates> candidates);

  /** As {@link #forEach(Key, BiConsumer)}, for an entity together with a place or an int. */
  ActionBuilder forEach(EntityKey entity, Key<?> value, BiConsumer<Context, Candidates> candidates);

  /** Sets how many of the cheapest candidates a search keeps, 8 by default. */
  ActionBuilder maxCandidates(int count);

  /**
   * Claims an amount of the resource that the key names. The planner leaves out what others hold. A
   * claim on a parameter that outlasts its step is taken when the plan is adopted, and any other
   * when the step starts; if that fails, the step fails as "claim taken".
   */
  ActionBuilder claims(Claim kind, Key<?> resource, int amount, Claim.Span span);

  /** Claims 1 of the resource for the whole plan. */
  default ActionBuilder claims(Claim kind, Key<?> resource) {
    return claims(kind, resource, 1, Claim.Span.PLAN);
  }

  /** Sets the tree that performs the step. */
  ActionBuilder runs(Tree tree);

  /**
   * Replaces the tree with one that the code builds around it, so that an {@linkplain
   * Vocabulary#amendAction amendment} can add to another domain's tree.
   *
   * @throws IllegalStateException if the action has no tree yet
   */
  ActionBuilder wraps(UnaryOperator<Tree> around);

  /** Sets the posture, which is idle by default. */
  ActionBuilder posture(Posture posture);

  /**
   * Sets how long the step may go without a sign of life, 2 minutes by default. Progress, a {@link
   * Context#keepAlive}, sleeping until a named time and waiting for a declared condition are such
   * signs.
   */
  ActionBuilder patience(Duration time);

  /** Sets how the action is backed off when it fails: 10 s to 120 s by default. */
  ActionBuilder backoff(Backoff policy);

  /** Sets how the action is backed off when it fails for this reason. */
  ActionBuilder backoff(Reason reason, Backoff policy);

  /**
   * Lets the tree go on when the step's entity is gone, as an attack must to see its kill.
   * Otherwise the step fails as "target gone" once its parameter, or an entity that it requires, is
   * gone.
   */
  ActionBuilder outlivesTarget();

  /**
   * Lets any archetype of the domain be ordered to run the action, and hides it from the planner.
   */
  ActionBuilder byOrderOnly();
}
