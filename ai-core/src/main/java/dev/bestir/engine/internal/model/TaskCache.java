package dev.bestir.engine.internal.model;

import dev.bestir.domain.internal.GoalDef;
import dev.bestir.plan.Operator;
import dev.bestir.plan.Task;
import dev.bestir.plan.internal.CompiledTask;
import dev.bestir.plan.internal.RelevanceAnalysis;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Compiles the planner's task for a goal once for all archetypes in which the same actions can
 * matter to it. Those must also be at the same indexes, by which a plan names them.
 */
final class TaskCache {
  private final Map<CompiledAction, Operator> operators = new HashMap<>();

  /** Spares the relevance analysis for an archetype that lists just what an earlier one did. */
  private final Map<AllActions, Task> byAllActions = new HashMap<>();

  private final Map<RelevantActions, Task> byRelevantActions = new HashMap<>();

  private record AllActions(GoalDef goal, List<CompiledAction> actions) {}

  private record RelevantActions(GoalDef goal, Map<Integer, CompiledAction> byIndex) {}

  Task task(GoalDef goal, List<CompiledAction> listed) {
    return byAllActions.computeIfAbsent(
        new AllActions(goal, listed), unused -> byRelevance(goal, listed));
  }

  private Task byRelevance(GoalDef goal, List<CompiledAction> listed) {
    List<Operator> all =
        listed.stream()
            .map(action -> operators.computeIfAbsent(action, TaskCache::operator))
            .toList();
    RelevanceAnalysis relevance = new RelevanceAnalysis(all, List.copyOf(goal.wants));
    Map<Integer, CompiledAction> relevant = new HashMap<>();
    relevance.relevantOperators().forEach(index -> relevant.put(index, listed.get(index)));
    return byRelevantActions.computeIfAbsent(
        new RelevantActions(goal, relevant), unused -> new CompiledTask(relevance));
  }

  static Operator operator(CompiledAction action) {
    return action.definition.operator(action.name, action.costFactor);
  }
}
