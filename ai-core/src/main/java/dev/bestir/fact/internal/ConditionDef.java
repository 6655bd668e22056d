package dev.bestir.fact.internal;

import dev.bestir.fact.Condition;
import dev.bestir.fact.Facts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The implementation of every condition. */
public abstract sealed class ConditionDef implements Condition {

  /** Set only on a new copy, before anyone else has it. */
  @Nullable FactWording wording;

  public abstract boolean test(RawFacts facts);

  abstract ConditionDef copy();

  public final ConditionDef withWording(FactWording words) {
    ConditionDef worded = copy();
    worded.wording = words;
    return worded;
  }

  /** Returns every key that the answer depends on. */
  public abstract List<KeyDef<?>> reads();

  /** Returns the conditions as one flat list, with every top-level "and" taken apart. */
  public static List<ConditionDef> flatten(List<? extends Condition> conditions) {
    List<ConditionDef> flat = new ArrayList<>();
    for (Condition condition : conditions) {
      if (condition instanceof Both both) {
        for (ConditionDef part : flatten(List.of(both.left, both.right))) {
          flat.add(both.wording == null ? part : part.withWording(both.wording));
        }
      } else {
        flat.add((ConditionDef) condition);
      }
    }
    return List.copyOf(flat);
  }

  /** Returns the index of the first check that doesn't hold, or -1. */
  public static int firstUnmet(ConditionDef[] checks, RawFacts facts) {
    for (int i = 0; i < checks.length; i++) {
      if (!checks[i].test(facts)) {
        return i;
      }
    }
    return -1;
  }

  /** A comparison of raw values. */
  public enum Op {
    EQUAL("is"),
    NOT_EQUAL("is not"),
    AT_LEAST(">="),
    AT_MOST("<="),
    ABOVE(">"),
    BELOW("<"),
    KNOWN("is known"),
    UNKNOWN("is unknown");

    private final String text;

    Op(String text) {
      this.text = text;
    }

    boolean isBare() {
      return this == KNOWN || this == UNKNOWN;
    }

    public boolean test(long left, long right) {
      if (left == Raw.UNKNOWN || right == Raw.UNKNOWN) {
        return this == UNKNOWN;
      }
      return switch (this) {
        case EQUAL -> left == right;
        case NOT_EQUAL -> left != right;
        case AT_LEAST -> left >= right;
        case AT_MOST -> left <= right;
        case ABOVE -> left > right;
        case BELOW -> left < right;
        case KNOWN -> true;
        case UNKNOWN -> false;
      };
    }
  }

  /** A key against a constant. */
  public static final class Constant extends ConditionDef {
    public final KeyDef<?> key;
    public final Op op;
    public final long operand;

    Constant(KeyDef<?> key, Op op, long operand) {
      this.key = key;
      this.op = op;
      this.operand = operand;
    }

    @Override
    ConditionDef copy() {
      return new Constant(key, op, operand);
    }

    @Override
    public boolean test(RawFacts facts) {
      return op.test(facts.raw(key), operand);
    }

    @Override
    public List<KeyDef<?>> reads() {
      return List.of(key);
    }

    @Override
    public String toString() {
      return key + " " + op.text + (op.isBare() ? "" : " " + key.format(operand));
    }
  }

  /** A key against another. */
  public static final class Pair extends ConditionDef {
    public final KeyDef<?> key;
    public final Op op;
    public final KeyDef<?> other;

    Pair(KeyDef<?> key, Op op, KeyDef<?> other) {
      this.key = key;
      this.op = op;
      this.other = other;
    }

    @Override
    ConditionDef copy() {
      return new Pair(key, op, other);
    }

    @Override
    public boolean test(RawFacts facts) {
      return op.test(facts.raw(key), facts.raw(other));
    }

    @Override
    public List<KeyDef<?>> reads() {
      return List.of(key, other);
    }

    @Override
    public String toString() {
      return key + " " + op.text + " " + other;
    }
  }

  /** A user's predicate. */
  public static final class Custom extends ConditionDef {
    private final String description;
    private final Predicate<Facts> predicate;
    private final KeyDef<?>[] reads;

    public Custom(String description, Predicate<Facts> predicate, List<KeyDef<?>> reads) {
      this.description = description;
      this.predicate = predicate;
      this.reads = reads.toArray(KeyDef<?>[]::new);
    }

    @Override
    ConditionDef copy() {
      return new Custom(description, predicate, reads());
    }

    @Override
    public boolean test(RawFacts facts) {
      return facts.knowsAll(reads) && predicate.test(facts);
    }

    @Override
    public List<KeyDef<?>> reads() {
      return List.of(reads);
    }

    @Override
    public String toString() {
      return description;
    }
  }

  /** Two conditions joined. */
  public abstract static sealed class Joined extends ConditionDef {
    public final ConditionDef left;
    public final ConditionDef right;

    Joined(ConditionDef left, ConditionDef right) {
      this.left = left;
      this.right = right;
    }

    /** One side is enough to make an "or" true, or an "and" false. */
    final boolean hasOneCause(boolean holds) {
      return holds == (this instanceof Either);
    }

    @Override
    public final List<KeyDef<?>> reads() {
      return Stream.concat(left.reads().stream(), right.reads().stream()).distinct().toList();
    }
  }

  /** An "or". */
  public static final class Either extends Joined {
    public Either(ConditionDef left, ConditionDef right) {
      super(left, right);
    }

    @Override
    ConditionDef copy() {
      return new Either(left, right);
    }

    @Override
    public boolean test(RawFacts facts) {
      return left.test(facts) || right.test(facts);
    }

    @Override
    public String toString() {
      return "(" + left + " or " + right + ")";
    }
  }

  /** An "and". */
  public static final class Both extends Joined {
    public Both(ConditionDef left, ConditionDef right) {
      super(left, right);
    }

    @Override
    ConditionDef copy() {
      return new Both(left, right);
    }

    @Override
    public boolean test(RawFacts facts) {
      return left.test(facts) && right.test(facts);
    }

    @Override
    public String toString() {
      return "(" + left + " and " + right + ")";
    }
  }
}
