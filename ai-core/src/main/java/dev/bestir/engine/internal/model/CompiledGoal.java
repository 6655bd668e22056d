package dev.bestir.engine.internal.model;

import dev.bestir.domain.Rank;
import dev.bestir.domain.internal.Consideration;
import dev.bestir.domain.internal.GoalDef;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.RawFacts;
import dev.bestir.plan.Task;
import org.jspecify.annotations.Nullable;

/** A goal as one archetype has it. */
public final class CompiledGoal {
  /** Added to the running goal's score, so that near ties don't flicker. */
  public static final double RUNNING_BONUS = 0.15;

  /** More than any score, so that a higher rank always wins. */
  public static final double RANK_STEP = 4;

  public final GoalDef definition;
  public final int symbol;

  /** Its bit in the {@link GoalPrefilter}, or 0. */
  public final long bit;

  public final String name;
  public final String where;
  public final double priority;
  public final ConditionDef[] wants;
  public final ConditionDef[] available;
  public final ConditionDef[] starts;

  public final @Nullable ReasonCondition grounds;

  public final Consideration[] considerations;

  /** The keys that decide whether it is chosen. */
  public final KeyDef<?>[] reads;

  public final boolean runsOrderedSteps;

  /** What to search, for a goal that is planned for. */
  public final @Nullable Task task;

  /** The one step of a goal that runs a tree. */
  public final @Nullable CompiledAction script;

  CompiledGoal(
      GoalDef definition,
      int number,
      int symbol,
      String name,
      double priority,
      @Nullable Task task,
      @Nullable CompiledAction script) {
    this.definition = definition;
    this.symbol = symbol;
    this.bit = number < Long.SIZE ? 1L << number : 0;
    this.name = name;
    this.where = "goal " + definition.name;
    this.priority = priority;
    this.wants = definition.wants.toArray(ConditionDef[]::new);
    this.available = definition.available.toArray(ConditionDef[]::new);
    this.starts = definition.starts.toArray(ConditionDef[]::new);
    this.grounds = ReasonCondition.of(definition);
    this.considerations = definition.considerations.toArray(Consideration[]::new);
    this.reads = definition.reads().distinct().toArray(KeyDef<?>[]::new);
    this.runsOrderedSteps = definition.runsOrderedSteps;
    this.task = task;
    this.script = script;
  }

  public boolean isMet(RawFacts facts) {
    return wants.length > 0 && ConditionDef.firstUnmet(wants, facts) < 0;
  }

  /** Returns whether its score is just its priority. */
  boolean hasFixedScore() {
    return considerations.length == 0 && definition.trait == null;
  }

  /** Returns what its rank adds to its score. */
  public double rankBonus() {
    return (Rank.ORDINARY.ordinal() - definition.rank.ordinal()) * RANK_STEP;
  }

  /** Returns whether it can be as strong as a running goal, if the host has changed neither. */
  boolean mayOutweigh(CompiledGoal running) {
    return rankBonus() + priority / 100 * (definition.trait == null ? 1 : 2)
        >= running.rankBonus()
            + (running.hasFixedScore() ? running.priority / 100 : 0)
            + RUNNING_BONUS;
  }
}
