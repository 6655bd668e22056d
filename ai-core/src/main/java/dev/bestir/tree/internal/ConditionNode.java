package dev.bestir.tree.internal;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.tree.Status;

/** A declared condition. */
public final class ConditionNode extends ConditionalNode {
  public ConditionNode(NodeSite site, ConditionDef condition) {
    super(site, condition);
  }

  @Override
  Status tick(TreeAgent agent) {
    return condition.test(agent) ? Status.SUCCESS : Status.FAILURE;
  }
}
