package dev.bestir.engine.internal.model;

import dev.bestir.engine.Order;
import java.util.List;
import java.util.stream.Collectors;

/** The implementation of every order: a goal, and for {@link #OBEY} the steps. */
public record OrderSpec(String goal, List<Order.Step> steps, boolean isUnbreakable)
    implements Order {
  /** The goal that stands still. */
  public static final String HOLD = CompiledDomains.CORE + ":Hold";

  /** The goal that runs an order's steps. */
  public static final String OBEY = CompiledDomains.CORE + ":Obey";

  public static final int MOST_STEPS = 256;

  @Override
  public Order unbreakable() {
    return new OrderSpec(goal, steps, true);
  }

  @Override
  public String toString() {
    String what =
        switch (goal) {
          case HOLD -> "hold";
          case OBEY ->
              steps.stream().map(Order.Step::toString).collect(Collectors.joining(", then "));
          default -> "pursue " + goal;
        };
    return isUnbreakable ? what + " (unbreakable)" : what;
  }
}
