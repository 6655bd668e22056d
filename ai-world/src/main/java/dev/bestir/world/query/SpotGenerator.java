package dev.bestir.world.query;

import dev.bestir.tree.Context;
import dev.bestir.world.Spots;
import dev.bestir.world.WorldDomain;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongConsumer;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Offers a query its spots. */
@FunctionalInterface
interface SpotGenerator {
  double WIDEST = 256;

  /** Offers up to this many places. One that is none is passed over. */
  void offer(Context agent, int count, LongConsumer out);

  default SpotGenerator afterOwnPlace() {
    return (agent, count, out) -> {
      out.accept(WorldDomain.here(agent));
      offer(agent, count - 1, out);
    };
  }

  /** Vogel's spiral: turning by the golden angle covers a ring evenly with any number of spots. */
  static SpotGenerator ring(
      ToLongFunction<Context> centre,
      ToDoubleFunction<Context> inner,
      ToDoubleFunction<Context> outer) {
    double[] cosines = ofEachTurn(StrictMath::cos);
    double[] sines = ofEachTurn(StrictMath::sin);
    return (agent, count, out) -> {
      long middle = centre.applyAsLong(agent);
      double near = squared(inner.applyAsDouble(agent));
      double far = squared(outer.applyAsDouble(agent));
      for (int i = 0; i < count; i++) {
        double radius = Math.sqrt(near + (far - near) * (i + 0.5) / count);
        out.accept(Spots.beside(agent, middle, radius * cosines[i], radius * sines[i]));
      }
    };
  }

  private static double[] ofEachTurn(DoubleUnaryOperator function) {
    double goldenAngle = Math.PI * (3 - Math.sqrt(5));
    return IntStream.range(0, PositionQuery.MOST_SPOTS)
        .mapToDouble(turn -> function.applyAsDouble(turn * goldenAngle))
        .toArray();
  }

  private static double squared(double distance) {
    double clamped = Math.max(0, Math.min(distance, WIDEST));
    return clamped * clamped;
  }
}
