package dev.bestir.engine.internal.model;

import dev.bestir.engine.Order;
import dev.bestir.fact.IntKey;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The implementation of every order: a goal, and for {@link #OBEY} the steps. */
public record OrderSpec(
    String goal, List<Order.Step> steps, Map<IntKey, Integer> amounts, boolean isUnbreakable)
    implements Order {
  /** The goal that stands still. */
  public static final String HOLD = CompiledDomains.CORE + ":Hold";

  /** The goal that runs an order's steps. */
  public static final String OBEY = CompiledDomains.CORE + ":Obey";

  public static final int MOST_STEPS = 256;

  @Override
  public Order unbreakable() {
    return new OrderSpec(goal, steps, amounts, true);
  }

  @Override
  public Order wanting(IntKey counter, int amount) {
    if (goal.equals(HOLD) || goal.equals(OBEY)) {
      throw new IllegalStateException("Only an order to pursue a goal can want amounts");
    }
    Map<IntKey, Integer> more = new LinkedHashMap<>(amounts);
    more.put(Objects.requireNonNull(counter), amount);
    return new OrderSpec(goal, steps, Collections.unmodifiableMap(more), isUnbreakable);
  }

  @Override
  public String toString() {
    String what =
        switch (goal) {
          case HOLD -> "hold";
          case OBEY ->
              steps.stream().map(Order.Step::toString).collect(Collectors.joining(", then "));
          default ->
              "pursue "
                  + goal
                  + amounts.entrySet().stream()
                      .map(wanted -> ", " + wanted.getValue() + " " + wanted.getKey())
                      .collect(Collectors.joining());
        };
    return isUnbreakable ? what + " (unbreakable)" : what;
  }
}
