package dev.bestir.domain.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Curve;
import dev.bestir.fact.Facts;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.RawFacts;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One factor of a goal's score. Without code, its input is the one key that it reads. */
public final class Consideration {
  public final String name;
  public final Curve curve;
  private final @Nullable ToDoubleFunction<Facts> code;
  private final KeyDef<?>[] reads;

  Consideration(
      String name, @Nullable ToDoubleFunction<Facts> code, Curve curve, List<KeyDef<?>> reads) {
    this.name = name;
    this.code = code;
    this.curve = requireNonNull(curve);
    this.reads = reads.toArray(KeyDef<?>[]::new);
  }

  public boolean isKnown(RawFacts facts) {
    return facts.knowsAll(reads);
  }

  public double input(RawFacts facts) {
    return code == null ? reads[0].toNumber(facts.raw(reads[0])) : code.applyAsDouble(facts);
  }

  public double factor(RawFacts facts) {
    return isKnown(facts) ? curve.at(input(facts)) : 0;
  }

  /** Returns the key that is its input, or null if code gives that. */
  public @Nullable KeyDef<?> inputKey() {
    return code == null ? reads[0] : null;
  }

  Stream<KeyDef<?>> keys() {
    return Arrays.stream(reads);
  }
}
