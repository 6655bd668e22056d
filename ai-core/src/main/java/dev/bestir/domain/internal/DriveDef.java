package dev.bestir.domain.internal;

import dev.bestir.domain.Posture;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.tree.Context;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A drive as its domain declared it. */
public final class DriveDef implements Vocabulary.DriveBuilder {
  public final String name;
  public final KeyDef<?> key;
  public double lowestStart = Double.NaN;
  public double highestStart = Double.NaN;
  private final Map<Posture, Rate> byPosture = new HashMap<>();
  private Rate usual = new Rate(0, null);
  private @Nullable List<KeyDef<?>> declaredInputs;

  /** A change a second: what the code answers, or without code a fixed one. */
  public record Rate(double fixed, @Nullable ToDoubleFunction<Context> code) {
    public double of(Context context) {
      return code == null ? fixed : code.applyAsDouble(context);
    }
  }

  DriveDef(String name, KeyDef<?> key) {
    this.name = name;
    this.key = key;
  }

  public Rate rateIn(Posture posture) {
    return byPosture.getOrDefault(posture, usual);
  }

  /** Returns the keys that its rates depend on, or null if they may depend on anything. */
  public @Nullable List<KeyDef<?>> rateInputs() {
    boolean fixed =
        usual.code == null && byPosture.values().stream().allMatch(rate -> rate.code == null);
    return fixed ? List.of() : declaredInputs;
  }

  @Override
  public Vocabulary.DriveBuilder ratesRead(Key<?>... keys) {
    declaredInputs = KeyDef.all(keys);
    return this;
  }

  @Override
  public Vocabulary.DriveBuilder rate(double perSecond) {
    usual = new Rate(finite(perSecond), null);
    return this;
  }

  @Override
  public Vocabulary.DriveBuilder rate(ToDoubleFunction<Context> perSecond) {
    usual = new Rate(0, perSecond);
    return this;
  }

  @Override
  public Vocabulary.DriveBuilder rateWhile(Posture posture, double perSecond) {
    byPosture.put(posture, new Rate(finite(perSecond), null));
    return this;
  }

  @Override
  public Vocabulary.DriveBuilder rateWhile(Posture posture, ToDoubleFunction<Context> perSecond) {
    byPosture.put(posture, new Rate(0, perSecond));
    return this;
  }

  @Override
  public Vocabulary.DriveBuilder startsBetween(double low, double high) {
    lowestStart = finite(low);
    highestStart = finite(high);
    return this;
  }

  private double finite(double number) {
    if (!Double.isFinite(number)) {
      throw new IllegalArgumentException("The numbers of the drive " + name + " must be finite");
    }
    return number;
  }
}
