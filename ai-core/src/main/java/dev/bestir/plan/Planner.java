package dev.bestir.plan;

import dev.bestir.fact.Facts;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.plan.internal.CompiledTask;
import dev.bestir.plan.internal.NoPlanDiagnosis;
import dev.bestir.plan.internal.PlanFinder;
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
    /**
     * The planner holds a plan, which is empty if the goal already holds. After {@code search} it
     * is a cheapest one.
     */
    FOUND,
    /** No plan exists. */
    NO_PLAN,
    /** The steps or the memory ran out first. A plan may exist. */
    LIMIT
  }

  private static final int MOST_MEGABYTES = 2048;

  private final PlanFinder search;

  /** Makes a planner that holds an empty plan, and whose searches may fill 128 MB. */
  public Planner() {
    this(PlanFinder.DEFAULT_BYTES);
  }

  private Planner(long mostBytes) {
    search = new PlanFinder(mostBytes);
  }

  /**
   * Returns a planner whose searches end in {@link Outcome#LIMIT} once they have filled this much
   * memory. Its arrays grow by doubling and are kept, so leave four times as much on the heap.
   *
   * @throws IllegalArgumentException unless it is from 1 to 2048
   */
  public static Planner withMemory(int megabytes) {
    if (megabytes < 1 || megabytes > MOST_MEGABYTES) {
      throw new IllegalArgumentException(
          "A planner's memory is from 1 to %s MB, not %s".formatted(MOST_MEGABYTES, megabytes));
    }
    return new Planner((long) megabytes << 20);
  }

  /** Searches with no candidates for templates, and with every other operator allowed. */
  public Outcome search(Task task, Facts start, int limit) {
    return search(task, start, Grounding.NONE, limit);
  }

  /**
   * Searches for the cheapest plan from these facts, which it only reads.
   *
   * @param limit the most steps to spend; a step is trying every operator in one state, or about as
   *     much work on counts
   * @throws IllegalArgumentException if the limit is less than 1
   * @throws IllegalStateException if a cost is NaN or negative, if a condition or cost reads a key
   *     that it didn't declare, or if this planner is already searching
   */
  public Outcome search(Task task, Facts start, Grounding grounding, int limit) {
    return run(task, start, grounding, limit, false);
  }

  /** As {@link #searchForGoodPlan(Task, Facts, Grounding, int)}, with no candidates. */
  public Outcome searchForGoodPlan(Task task, Facts start, int limit) {
    return searchForGoodPlan(task, start, Grounding.NONE, limit);
  }

  /**
   * As {@link #search(Task, Facts, Grounding, int)}, but where the cheapest plan is out of reach it
   * settles for the best that it has found. That plan is valid, and {@link #isProvedCheapest} says
   * which kind it is. {@link Outcome#NO_PLAN} is still a proof.
   */
  public Outcome searchForGoodPlan(Task task, Facts start, Grounding grounding, int limit) {
    return run(task, start, grounding, limit, true);
  }

  private Outcome run(Task task, Facts start, Grounding grounding, int limit, boolean good) {
    if (limit < 1) {
      throw new IllegalArgumentException("A search needs a limit of 1 or more, not " + limit);
    }
    return search.run((CompiledTask) task, RawFacts.of(start), grounding, limit, good);
  }

  /** Returns whether the last search found a plan, and proved that none is cheaper. */
  public boolean isProvedCheapest() {
    return search.isProved();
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
   * Returns how many steps in a row, from this position on, have the same operator and arguments.
   * That is the 10 of "smelt x 10".
   */
  public int repeats(int position) {
    return search.plan.repeats(position);
  }

  /**
   * Returns sentences that say what goods are short, or that name each condition that nothing can
   * meet and the chain from the goal that needed it; or none, if there is a plan. This allocates,
   * may search up to {@link #DEFAULT_LIMIT} steps three times, and leaves the plan that the planner
   * holds as it is.
   */
  public List<String> whyNoPlan(Task task, Facts start, Grounding grounding) {
    return NoPlanDiagnosis.whyNoPlan((CompiledTask) task, RawFacts.of(start), grounding);
  }
}
