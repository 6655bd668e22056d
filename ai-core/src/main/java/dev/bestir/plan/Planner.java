package dev.bestir.plan;

import dev.bestir.fact.Facts;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.plan.internal.CompiledTask;
import dev.bestir.plan.internal.ForwardSearch;
import dev.bestir.plan.internal.NoPlanDiagnosis;
import java.util.List;

/**
 * Finds the cheapest plan for a {@link Task}, and holds it until the next search.
 *
 * <p>A planner keeps its working memory, so a search no larger than an earlier one allocates
 * nothing. It is for one thread at a time. The same task, facts and candidates give the same plan
 * in every process. What a condition, cost or grounding throws passes through a search, which then
 * leaves an empty plan and a usable planner.
 */
public final class Planner {
  /** A limit that suits a game's tasks. */
  public static final int DEFAULT_LIMIT = 10_000;

  /** How a search ended. */
  public enum Outcome {
    /** The planner holds a cheapest plan, which is empty if the goal already holds. */
    FOUND,
    /** No plan exists. */
    NO_PLAN,
    /** The steps ran out first. A plan may exist. */
    LIMIT
  }

  private final ForwardSearch search = new ForwardSearch();

  /** Makes a planner that holds an empty plan. */
  public Planner() {}

  /** Searches with no candidates for templates, and with every other operator allowed. */
  public Outcome search(Task task, Facts start, int limit) {
    return search(task, start, Grounding.NONE, limit);
  }

  /**
   * Searches for the cheapest plan from these facts, which it only reads.
   *
   * @param limit the most steps to spend; a step is trying every operator in one state
   * @throws IllegalArgumentException if the limit is less than 1
   * @throws IllegalStateException if a cost is NaN or negative, if a condition or cost reads a key
   *     that it didn't declare, or if this planner is already searching
   */
  public Outcome search(Task task, Facts start, Grounding grounding, int limit) {
    if (limit < 1) {
      throw new IllegalArgumentException("A search needs a limit of 1 or more, not " + limit);
    }
    return search.run((CompiledTask) task, RawFacts.of(start), grounding, limit);
  }

  /** Returns the steps that the last search spent: at least 1, and at most its limit. */
  public int steps() {
    return search.steps();
  }

  /** Returns how many operators the plan has; 0 unless the last search found one. */
  public int length() {
    return search.plan.length();
  }

  /** Returns the cost of the whole plan. */
  public double cost() {
    return search.plan.cost();
  }

  /**
   * Returns the cost of the plan's step at this position, counted from 0.
   *
   * @throws IndexOutOfBoundsException if the plan has no such position, as do the other readers
   */
  public double cost(int position) {
    return search.plan.cost(position);
  }

  /** Returns the operator at this position, as its index in the list given to {@link Task#of}. */
  public int operator(int position) {
    return search.plan.operator(position);
  }

  /** Returns the entity argument at this position, or {@link Key#NONE}. */
  public long entity(int position) {
    return search.plan.entity(position);
  }

  /** Returns the place or int argument at this position, or {@link Key#NONE}. */
  public long value(int position) {
    return search.plan.value(position);
  }

  /**
   * Returns sentences that name each condition that nothing can meet, and the chain from the goal
   * that needed it; or none, if there is a plan. This allocates, may search up to {@link
   * #DEFAULT_LIMIT} steps twice, and leaves the plan that the planner holds as it is.
   */
  public List<String> whyNoPlan(Task task, Facts start, Grounding grounding) {
    return NoPlanDiagnosis.whyNoPlan((CompiledTask) task, RawFacts.of(start), grounding);
  }
}
