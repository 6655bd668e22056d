package dev.bestir.engine.internal;

import dev.bestir.engine.Order;
import java.util.List;
import java.util.stream.Collectors;

/** The implementation of every order: a goal, and for {@link CoreDomain#OBEY} the steps. */
public record OrderSpec(String goal, List<Order.Step> steps, boolean isUnbreakable)
    implements Order {
  public static final int MOST_STEPS = 256;

  @Override
  public Order unbreakable() {
    return new OrderSpec(goal, steps, true);
  }

  @Override
  public String toString() {
    String what =
        switch (goal) {
          case CoreDomain.HOLD -> "hold";
          case CoreDomain.OBEY ->
              steps.stream().map(Order.Step::toString).collect(Collectors.joining(", then "));
          default -> "pursue " + goal;
        };
    return isUnbreakable ? what + " (unbreakable)" : what;
  }
}
