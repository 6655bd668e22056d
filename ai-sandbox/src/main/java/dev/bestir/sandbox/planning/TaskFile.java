package dev.bestir.sandbox.planning;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.Board;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.Facts;
import dev.bestir.fact.Key;
import dev.bestir.plan.Operator;
import dev.bestir.plan.Task;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A planning task over true-or-false facts, as its JSON file gives it.
 *
 * @param facts every fact's name
 * @param init the facts that are true at the start; all others are false
 * @param goal the value that each of these facts must end with
 */
public record TaskFile(
    List<String> facts, Set<String> init, Map<String, Boolean> goal, List<Action> actions) {

  /** An action, with the values that it requires and those that it sets. */
  public record Action(
      String name, double cost, Map<String, Boolean> pre, Map<String, Boolean> eff) {}

  /** What {@link Planner#search} takes. An operator's index is its action's. */
  public record Compiled(Task task, Facts start) {}

  /**
   * Reads a task.
   *
   * @throws UnusableInputException naming the file, the line and the fault
   */
  public static TaskFile read(Path file) {
    return TaskReader.read(file);
  }

  /** Turns the task into the library's keys and operators. */
  public Compiled compile() {
    Map<String, BoolKey> keys = new HashMap<>();
    Board start = Board.create();
    for (String fact : facts) {
      BoolKey key = Key.ofBool(keyName(fact));
      keys.put(fact, key);
      start.set(key, init.contains(fact));
    }
    List<Operator> operators = new ArrayList<>();
    for (Action action : actions) {
      Operator.Builder operator = Operator.builder(action.name).cost(action.cost);
      conditions(action.pre, keys).forEach(operator::requires);
      action.eff.forEach(
          (fact, value) -> operator.effect(requireNonNull(keys.get(fact)).set(value)));
      operators.add(operator.build());
    }
    return new Compiled(Task.of(operators, conditions(goal, keys)), start);
  }

  private static List<Condition> conditions(
      Map<String, Boolean> values, Map<String, BoolKey> keys) {
    List<Condition> conditions = new ArrayList<>();
    values.forEach(
        (fact, value) -> {
          BoolKey key = requireNonNull(keys.get(fact));
          conditions.add(value ? key.isTrue() : key.isFalse());
        });
    return conditions;
  }

  /** A key's name is only for explanations, so two facts may end up with the same one. */
  static String keyName(String fact) {
    String name = fact.replaceAll("[^\\p{L}\\p{N}_-]", "_").replaceFirst("^(?![\\p{L}_])", "_");
    return name.substring(
        0, name.offsetByCodePoints(0, Math.min(100, name.codePointCount(0, name.length()))));
  }
}
