package dev.bestir.tree.internal.node;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TreeAgent;

/** A declared condition. */
public final class ConditionNode extends EntryConditionNode {
  public ConditionNode(NodeSite site, ConditionDef condition) {
    super(site, condition);
  }

  @Override
  public Status tick(TreeAgent agent) {
    return condition.test(agent) ? Status.SUCCESS : Status.FAILURE;
  }
}
