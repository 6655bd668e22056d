package dev.bestir.plan.internal;

import dev.bestir.fact.internal.Change;
import dev.bestir.fact.internal.Check;
import dev.bestir.fact.internal.Raw;

/** What an effect can do to a condition, whatever the state. Where in doubt, it can. */
final class Influence {
  private Influence() {}

  /** Returns whether the change can make the check true, or bring it nearer to being true. */
  static boolean canHelp(Change change, Check check) {
    if (check instanceof Check.Joined joined) {
      return canHelp(change, joined.left) || canHelp(change, joined.right);
    }
    if (!check.reads().contains(change.key())) {
      return false;
    }
    if (check instanceof Check.Constant constant) {
      return canHelpConstant(change, constant);
    }
    if (change.kind() == Change.Kind.ADD && check instanceof Check.Pair pair) {
      return favours(pair.op, pair.key.equals(change.key()) ? change.operand() : -change.operand());
    }
    return change.kind() != Change.Kind.SET || change.operand() != Raw.UNKNOWN;
  }

  /** Returns whether the check asks only if a fact has a value, and not which. */
  static boolean ignoresValue(Check check) {
    return check instanceof Check.Constant constant
        && (constant.op == Check.Op.KNOWN || constant.op == Check.Op.UNKNOWN);
  }

  private static boolean canHelpConstant(Change change, Check.Constant check) {
    return switch (change.kind()) {
      case SET -> check.op.test(change.operand(), check.operand);
      case COPY -> Span.of(check).overlaps(check.key);
      case ADD -> Span.of(check).overlaps(check.key) && favours(check.op, change.operand());
    };
  }

  private static boolean favours(Check.Op op, long added) {
    return switch (op) {
      case AT_LEAST, ABOVE -> added > 0;
      case AT_MOST, BELOW -> added < 0;
      case EQUAL, NOT_EQUAL -> added != 0;
      case KNOWN, UNKNOWN -> false;
    };
  }
}
