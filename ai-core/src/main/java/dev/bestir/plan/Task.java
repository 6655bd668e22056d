package dev.bestir.plan;

import dev.bestir.fact.Condition;
import dev.bestir.plan.internal.CompiledTask;
import dev.bestir.plan.internal.RelevanceAnalysis;
import java.util.List;

/**
 * Operators and a goal, compiled once for any number of searches from any start. Immutable and safe
 * to share between threads.
 */
public sealed interface Task permits CompiledTask {

  /**
   * Compiles a task. Plans name operators by their index in this list.
   *
   * @param goal conditions that must all hold at the end of a plan
   */
  static Task of(List<Operator> operators, List<Condition> goal) {
    return new CompiledTask(new RelevanceAnalysis(operators, goal));
  }
}
