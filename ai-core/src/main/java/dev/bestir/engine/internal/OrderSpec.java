package dev.bestir.engine.internal;

import dev.bestir.engine.Order;
import java.util.List;

/** The implementation of every order: a goal, and for {@link CoreDomain#OBEY} the steps. */
public record OrderSpec(String goal, List<Order.Step> steps, boolean firm) implements Order {
  public static final int MOST_STEPS = 256;

  @Override
  public Order unbreakable() {
    return new OrderSpec(goal, steps, true);
  }
}
