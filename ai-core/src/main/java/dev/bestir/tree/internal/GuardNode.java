package dev.bestir.tree.internal;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.tree.Status;

/** Runs its child while a condition holds. */
public final class GuardNode extends ConditionalNode {
  public GuardNode(NodeSite site, ConditionDef condition) {
    super(site, condition);
  }

  @Override
  Status tick(TreeAgent agent) {
    return condition.test(agent) || !interrupt(agent) ? children[0].run(agent) : Status.FAILURE;
  }
}
