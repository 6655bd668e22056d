package dev.bestir.fact.internal;

import dev.bestir.fact.NumberKey;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Says in plain words why a condition holds, or why it doesn't. */
public final class ConditionWording {
  private static final String BUT = ", but ";

  private static final Pattern PLURAL = Pattern.compile("[^su]s$");

  private ConditionWording() {}

  /**
   * Returns the part of a condition that decides it.
   *
   * @param answers is asked, in order, about the left side of each true "or" and false "and", and
   *     whether the fact of each false comparison is known
   */
  public static String why(ConditionDef check, boolean holds, Predicate<ConditionDef> answers) {
    if (!holds && comparesValues(check)) {
      KeyDef<?> key = check.reads().get(0);
      if (!answers.test((ConditionDef) key.isKnown())) {
        return "'" + words(key) + "' is not known";
      }
    }
    if (check.wording != null) {
      return check.wording.of(holds);
    }
    if (check instanceof ConditionDef.Constant constant) {
      return ofConstant(constant, holds);
    }
    if (check instanceof ConditionDef.Pair pair) {
      return subject(pair.key) + relation(pair.op, holds) + " " + noun(pair.other);
    }
    if (!(check instanceof ConditionDef.Joined joined)) {
      return holds ? check.toString() : "it is not the case that " + check;
    }
    if (joined.hasOneCause(holds)) {
      if (answers.test(joined.left) == holds) {
        return why(joined.left, holds, answers);
      }
      return holds
          ? why(joined.right, true, answers)
          : join(why(joined.left, true, answers), BUT, why(joined.right, false, answers));
    }
    String left = why(joined.left, holds, answers);
    String right = why(joined.right, holds, answers);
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
    if (!holds && comparesValues(check)) {
      KeyDef<?> key =
          check instanceof ConditionDef.Constant constant
              ? constant.key
              : ((ConditionDef.Pair) check).key;
      return append(bits, facts.raw(key) != Raw.UNKNOWN, limit);
    }
    if (check.wording != null || !(check instanceof ConditionDef.Joined joined)) {
      return bits;
    }
    if (!joined.hasOneCause(holds)) {
      return trace(
          joined.right, holds, facts, trace(joined.left, holds, facts, bits, limit), limit);
    }
    boolean left = joined.left.test(facts);
    int more = append(bits, left, limit);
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

  /** Returns a hash that differs wherever a {@link #trace} would mean something else. */
  public static long hash(ConditionDef check) {
    if (check instanceof ConditionDef.Joined joined) {
      int kind = (joined.hasOneCause(true) ? 1 : 2) + (check.wording == null ? 0 : 2);
      return Raw.mix(Raw.mix(hash(joined.left) + kind) + hash(joined.right));
    }
    // Not a constant's text, since JDKs differ in how they print a real number.
    return check instanceof ConditionDef.Constant constant
        ? Raw.mix(Raw.hash(constant.key + " " + constant.op) + constant.operand)
        : Raw.hash(check.toString());
  }

  /** As {@link #why}, for the facts as they are. */
  public static String whyNow(ConditionDef check, RawFacts facts) {
    boolean holds = check.test(facts);
    String text = why(check, holds, part -> part.test(facts));
    if (text.isEmpty() || !comparesValues(check)) {
      return text;
    }
    KeyDef<?> key = check.reads().get(0);
    long raw = facts.raw(key);
    if (raw == Raw.UNKNOWN || !(key instanceof NumberKey<?>)) {
      return text;
    }
    // Rounding mustn't make a value look like the bound that it misses.
    boolean ties =
        check instanceof ConditionDef.Constant constant
            && value(key, raw).equals(value(key, constant.operand));
    return text
        + " ("
        + words(key)
        + verb(key)
        + " "
        + (ties ? key.format(raw) : value(key, raw))
        + ")";
  }

  private static int append(int bits, boolean answer, int limit) {
    return bits >= limit ? bits : (bits << 1) | (answer ? 1 : 0);
  }

  /** Such a condition is also false while its fact is unknown. */
  private static boolean comparesValues(ConditionDef check) {
    return check instanceof ConditionDef.Pair
        || (check instanceof ConditionDef.Constant constant && !constant.op.isBare());
  }

  private static String ofConstant(ConditionDef.Constant check, boolean holds) {
    KeyDef<?> key = check.key;
    if (check.op.isBare()) {
      boolean known = holds == (check.op == ConditionDef.Op.KNOWN);
      FactWording own = key.type == ValueType.BOOL ? null : key.spec.wording();
      return own != null ? own.of(known) : subject(key) + (known ? " known" : " not known");
    }
    if (key.type == ValueType.BOOL) {
      return ofBool(key, holds == check.op.test(1, check.operand));
    }
    return subject(key) + relation(check.op, holds) + " " + value(key, check.operand);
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

  private static String relation(ConditionDef.Op op, boolean holds) {
    return switch (op) {
      case EQUAL, KNOWN -> holds ? "" : " not";
      case NOT_EQUAL, UNKNOWN -> holds ? " not" : "";
      case AT_LEAST -> holds ? " at least" : " below";
      case AT_MOST -> holds ? " at most" : " above";
      case ABOVE -> holds ? " above" : " at most";
      case BELOW -> holds ? " below" : " at least";
    };
  }

  private static String subject(KeyDef<?> key) {
    return noun(key) + verb(key);
  }

  private static String verb(KeyDef<?> key) {
    return PLURAL.matcher(key.name()).find() ? " are" : " is";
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
