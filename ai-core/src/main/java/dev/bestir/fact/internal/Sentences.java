package dev.bestir.fact.internal;

import dev.bestir.fact.NumberKey;
import java.util.Locale;
import java.util.function.Predicate;

/** Says in plain words why a condition holds, or why it doesn't. */
public final class Sentences {
  private static final String BUT = ", but ";

  private Sentences() {}

  /**
   * Returns the part of a condition that decides it.
   *
   * @param leftHolds is asked, in order, about the left side of each true "or" and false "and"
   */
  public static String why(ConditionDef check, boolean holds, Predicate<ConditionDef> leftHolds) {
    if (check.wording != null) {
      return check.wording.of(holds);
    }
    if (check instanceof ConditionDef.Constant constant) {
      return ofConstant(constant, holds);
    }
    if (check instanceof ConditionDef.Pair pair) {
      return noun(pair.key) + " " + verb(pair.op, holds) + " " + noun(pair.other);
    }
    if (!(check instanceof ConditionDef.Joined joined)) {
      return holds ? check.toString() : "it is not the case that " + check;
    }
    if (joined.hasOneCause(holds)) {
      if (leftHolds.test(joined.left) == holds) {
        return why(joined.left, holds, leftHolds);
      }
      return holds
          ? why(joined.right, true, leftHolds)
          : join(why(joined.left, true, leftHolds), BUT, why(joined.right, false, leftHolds));
    }
    String left = why(joined.left, holds, leftHolds);
    String right = why(joined.right, holds, leftHolds);
    // Of two ways that both fail, the one that nearly holds is the news.
    if (left.contains(BUT) != right.contains(BUT)) {
      return left.contains(BUT) ? left : right;
    }
    return join(left, " and ", right);
  }

  /** Returns whether a condition's holding is no reason for anything. */
  public static boolean goesWithoutSaying(ConditionDef check) {
    return why(check, true, left -> true).isEmpty();
  }

  private static String join(String left, String link, String right) {
    if (left.isEmpty() || left.equals(right)) {
      return right;
    }
    return right.isEmpty() ? left : left + link + right;
  }

  /**
   * Appends to some bits the answers that {@link #why} would ask for, and allocates nothing. The
   * bits start as 1, and take no more answers once they reach the limit.
   */
  public static int trace(ConditionDef check, boolean holds, RawFacts facts, int bits, int limit) {
    if (check.wording != null || !(check instanceof ConditionDef.Joined joined)) {
      return bits;
    }
    if (!joined.hasOneCause(holds)) {
      return trace(
          joined.right, holds, facts, trace(joined.left, holds, facts, bits, limit), limit);
    }
    boolean left = joined.left.test(facts);
    int more = bits >= limit ? bits : (bits << 1) | (left ? 1 : 0);
    if (left == holds) {
      return trace(joined.left, holds, facts, more, limit);
    }
    return trace(
        joined.right,
        holds,
        facts,
        holds ? more : trace(joined.left, true, facts, more, limit),
        limit);
  }

  /** As {@link #why}, for the facts as they are. */
  public static String whyNow(ConditionDef check, RawFacts facts) {
    boolean holds = check.test(facts);
    if (!(check instanceof ConditionDef.Constant || check instanceof ConditionDef.Pair)) {
      return why(check, holds, left -> left.test(facts));
    }
    KeyDef<?> key = check.reads().get(0);
    long raw = facts.raw(key);
    boolean asksIfKnown = check instanceof ConditionDef.Constant constant && constant.op.isBare();
    if (raw == Raw.UNKNOWN && !asksIfKnown) {
      return "nothing is known yet of " + noun(key);
    }
    String text = why(check, holds, left -> false);
    return key instanceof NumberKey<?> && !asksIfKnown && !text.isEmpty()
        ? text + " (" + words(key) + " is " + value(key, raw) + ")"
        : text;
  }

  private static String ofConstant(ConditionDef.Constant check, boolean holds) {
    KeyDef<?> key = check.key;
    if (check.op.isBare()) {
      boolean known = holds == (check.op == ConditionDef.Op.KNOWN);
      FactWording own = key.type == ValueType.BOOL ? null : key.spec.wording();
      return own != null ? own.of(known) : noun(key) + (known ? " is known" : " is not known");
    }
    if (key.type == ValueType.BOOL) {
      return ofBool(key, holds == check.op.test(1, check.operand));
    }
    return noun(key) + " " + verb(check.op, holds) + " " + value(key, check.operand);
  }

  private static String ofBool(KeyDef<?> key, boolean value) {
    FactWording own = key.spec.wording();
    if (own != null) {
      return own.of(value);
    }
    String words = words(key);
    int space = words.indexOf(' ');
    String rest = words.substring(space + 1);
    return switch (words.substring(0, Math.max(0, space))) {
      case "is" -> (value ? "it is " : "it is not ") + rest;
      case "has" -> (value ? "it has " : "it has no ") + rest;
      case "can" -> (value ? "it can " : "it cannot ") + rest;
      default -> "'" + words + "' is " + value;
    };
  }

  private static String verb(ConditionDef.Op op, boolean holds) {
    return switch (op) {
      case EQUAL, KNOWN -> holds ? "is" : "is not";
      case NOT_EQUAL, UNKNOWN -> holds ? "is not" : "is";
      case AT_LEAST -> holds ? "is at least" : "is below";
      case AT_MOST -> holds ? "is at most" : "is above";
      case ABOVE -> holds ? "is above" : "is at most";
      case BELOW -> holds ? "is below" : "is at least";
    };
  }

  private static String noun(KeyDef<?> key) {
    return (key.spec.world() || key.spec.group() != null ? "the " : "its ") + words(key);
  }

  private static String words(KeyDef<?> key) {
    return key.name().replace('_', ' ');
  }

  private static String value(KeyDef<?> key, long raw) {
    return switch (key.type) {
      case REAL -> Raw.round(key.toNumber(raw));
      case ENUM -> key.format(raw).toLowerCase(Locale.ROOT).replace('_', ' ');
      default -> key.format(raw);
    };
  }
}
