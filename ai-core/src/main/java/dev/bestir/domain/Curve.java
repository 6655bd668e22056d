package dev.bestir.domain;

import dev.bestir.fact.internal.Raw;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * Turns a number into a factor from 0 to 1. Immutable, and the same on every JDK. A factory throws
 * IllegalArgumentException for a number that isn't finite, or an empty range.
 */
public final class Curve {
  private final String description;
  private final DoubleUnaryOperator shape;

  private Curve(String name, DoubleUnaryOperator shape, double... numbers) {
    if (!Arrays.stream(numbers).allMatch(Double::isFinite)) {
      throw new IllegalArgumentException("A curve's numbers must be finite");
    }
    this.description = name + " " + Arrays.stream(numbers).mapToObj(Raw::format).toList();
    this.shape = shape;
  }

  /** Rises in a line from 0 at {@code low} to 1 at {@code high}. */
  public static Curve linear(double low, double high) {
    if (low >= high) {
      throw new IllegalArgumentException("A curve can't run from " + low + " to " + high);
    }
    return new Curve("linear", x -> (x - low) / (high - low), low, high);
  }

  /** Falls in a line from 1 at {@code low} to 0 at {@code high}. */
  public static Curve inverse(double low, double high) {
    Curve line = linear(low, high);
    return new Curve("inverse", x -> 1 - line.at(x), low, high);
  }

  /** As {@link #linear}, raised to a power above 0. */
  public static Curve power(double low, double high, double exponent) {
    if (exponent <= 0) {
      throw new IllegalArgumentException("A curve's exponent must be above 0");
    }
    Curve line = linear(low, high);
    // StrictMath.pow allocates on JDK 17.
    return new Curve(
        "power", x -> StrictMath.exp(exponent * StrictMath.log(line.at(x))), low, high, exponent);
  }

  /** An S that passes 0.5 at the midpoint, and falls if the steepness is negative. */
  public static Curve logistic(double midpoint, double steepness) {
    return new Curve(
        "logistic", x -> 1 / (1 + StrictMath.exp(steepness * (midpoint - x))), midpoint, steepness);
  }

  /** Is 1 from the threshold up, and 0 below it. */
  public static Curve step(double threshold) {
    return new Curve("step", x -> x >= threshold ? 1 : 0, threshold);
  }

  /** Returns this curve squeezed so that its 0 becomes the floor, which is from 0 to 1. */
  public Curve withFloor(double floor) {
    if (floor < 0 || floor > 1) {
      throw new IllegalArgumentException("A curve's floor is from 0 to 1");
    }
    return new Curve(description + " over", x -> floor + (1 - floor) * at(x), floor);
  }

  /** Returns the factor, and throws IllegalArgumentException for NaN. */
  public double at(double input) {
    double value = shape.applyAsDouble(input);
    if (Double.isNaN(input) || Double.isNaN(value)) {
      throw new IllegalArgumentException("The curve " + description + " has no value at " + input);
    }
    return Math.max(0, Math.min(1, value));
  }

  @Override
  public String toString() {
    return description;
  }
}
