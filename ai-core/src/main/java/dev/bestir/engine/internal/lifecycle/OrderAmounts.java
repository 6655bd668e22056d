package dev.bestir.engine.internal.lifecycle;

import dev.bestir.domain.internal.KeyWriter;
import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Turns the amounts that an order wants into facts. As facts they are planned for by the goal's one
 * task, and saved and shown with the rest.
 */
final class OrderAmounts {
  private OrderAmounts() {}

  /**
   * Returns the raw value to write to each of the goal's amounts; nothing if the order names none.
   *
   * @throws IllegalArgumentException if the goal takes no such amount, or it is out of range
   */
  static Map<FactSlot, Long> of(
      Archetype archetype, CompiledGoal goal, Map<IntKey, Integer> named) {
    if (named.isEmpty()) {
      return Map.of();
    }
    Map<KeyDef<?>, FactSlot> amountOf = new LinkedHashMap<>();
    Map<FactSlot, Long> values = new LinkedHashMap<>();
    for (ConditionDef wanted : goal.wants) {
      if (wanted instanceof ConditionDef.Pair pair
          && pair.op == ConditionDef.Op.AT_LEAST
          && pair.other instanceof KeyDef.OfInt) {
        FactSlot fact = archetype.schema.fact(pair.other);
        if (fact.writer == KeyWriter.HOST && !fact.isShared()) {
          amountOf.put(pair.key, fact);
          values.put(fact, fact.key.spec.initial());
        }
      }
    }
    named.forEach(
        (counter, amount) -> {
          FactSlot fact = amountOf.get(KeyDef.of(counter));
          if (fact == null) {
            throw new IllegalArgumentException(
                "The goal %s takes no amount of '%s'. It must want %2$s.atLeast(key), with a key of the agent's own that has .initially(0) and is declared with words.hostWrites(key)."
                    .formatted(goal.name, counter));
          }
          if (fact.key.clamp(amount) != amount) {
            throw new IllegalArgumentException(
                "The amount %s is outside the range of '%s'".formatted(amount, fact.key));
          }
          values.put(fact, (long) amount);
        });
    return values;
  }
}
