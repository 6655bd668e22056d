package dev.bestir.fact;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.FactWording;
import dev.bestir.fact.internal.KeyDef;
import java.util.function.Predicate;

/**
 * A test of facts, held as data so that it can be planned for, checked at boot and explained. Keys
 * make the usual ones. Immutable; {@code toString} gives the formula.
 */
public sealed interface Condition permits ConditionDef {

  /**
   * Returns a condition that runs code. It is false while any key that it reads is unknown.
   *
   * @param test a pure function of the keys in {@code reads}, and of no others
   */
  static Condition of(String description, Predicate<Facts> test, Key<?>... reads) {
    return new ConditionDef.Custom(description, test, KeyDef.all(reads));
  }

  /** Returns the same test, which explanations put in these words. See {@link Key#worded}. */
  default Condition worded(String whenTrue, String whenFalse) {
    return ((ConditionDef) this).withWording(new FactWording(whenTrue, whenFalse));
  }

  /** Returns a condition that holds when either does. */
  default Condition or(Condition other) {
    return new ConditionDef.Either((ConditionDef) this, (ConditionDef) other);
  }

  /** Returns a condition that holds when both do. */
  default Condition and(Condition other) {
    return new ConditionDef.Both((ConditionDef) this, (ConditionDef) other);
  }
}
