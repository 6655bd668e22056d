package dev.bestir.plan.internal;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.Raw;

/** What an effect can do to a condition, whatever the state. Where in doubt, it can. */
final class EffectInfluence {
  private EffectInfluence() {}

  /** Returns whether the change can make the check true, or bring it nearer to being true. */
  static boolean canHelp(EffectDef change, ConditionDef check) {
    if (check instanceof ConditionDef.Joined joined) {
      return canHelp(change, joined.left) || canHelp(change, joined.right);
    }
    if (!check.reads().contains(change.key())) {
      return false;
    }
    if (check instanceof ConditionDef.Constant constant) {
      return canHelpConstant(change, constant);
    }
    if (change.kind() == EffectDef.Kind.ADD && check instanceof ConditionDef.Pair pair) {
      return favours(pair.op, pair.key.equals(change.key()) ? change.operand() : -change.operand());
    }
    return change.kind() != EffectDef.Kind.SET || change.operand() != Raw.UNKNOWN;
  }

  /** Returns whether the check asks only if a fact has a value, and not which. */
  static boolean ignoresValue(ConditionDef check) {
    return check instanceof ConditionDef.Constant constant
        && (constant.op == ConditionDef.Op.KNOWN || constant.op == ConditionDef.Op.UNKNOWN);
  }

  private static boolean canHelpConstant(EffectDef change, ConditionDef.Constant check) {
    return switch (change.kind()) {
      case SET -> check.op.test(change.operand(), check.operand);
      case COPY -> ValueRange.of(check).overlaps(check.key);
      case ADD -> ValueRange.of(check).overlaps(check.key) && favours(check.op, change.operand());
    };
  }

  private static boolean favours(ConditionDef.Op op, long added) {
    return switch (op) {
      case AT_LEAST, ABOVE -> added > 0;
      case AT_MOST, BELOW -> added < 0;
      case EQUAL, NOT_EQUAL -> added != 0;
      case KNOWN, UNKNOWN -> false;
    };
  }
}
