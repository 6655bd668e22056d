package dev.bestir.engine.internal;

import dev.bestir.domain.internal.Consideration;
import dev.bestir.domain.internal.GoalDef;
import dev.bestir.fact.internal.Check;
import dev.bestir.plan.Task;
import org.jspecify.annotations.Nullable;

/** A goal as one archetype has it. */
final class Goal {
  final GoalDef definition;
  final int symbol;

  /** Its bit in the {@link Sieve}, or 0. */
  final long bit;

  final String name;
  final String where;
  final double priority;
  final Check[] wants;
  final Check[] available;
  final Check[] starts;
  final Consideration[] considerations;
  final boolean runsOrderedSteps;

  /** What to search, for a goal that is planned for. */
  final @Nullable Task task;

  /** The one step of a goal that runs a tree. */
  final @Nullable Action script;

  Goal(
      GoalDef definition,
      int number,
      int symbol,
      String name,
      double priority,
      @Nullable Task task,
      @Nullable Action script) {
    this.definition = definition;
    this.symbol = symbol;
    this.bit = number < Long.SIZE ? 1L << number : 0;
    this.name = name;
    this.where = "goal " + definition.name;
    this.priority = priority;
    this.wants = definition.wants.toArray(Check[]::new);
    this.available = definition.available.toArray(Check[]::new);
    this.starts = definition.starts.toArray(Check[]::new);
    this.considerations = definition.considerations.toArray(Consideration[]::new);
    this.runsOrderedSteps = definition.name.equals(CoreDomain.OBEY);
    this.task = task;
    this.script = script;
  }

  boolean isMet(Mind mind) {
    return wants.length > 0 && Check.firstUnmet(wants, mind) < 0;
  }
}
