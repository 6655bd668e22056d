package dev.bestir.tree.internal.node;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.runtime.TreeNode;

/** A declared condition that fails with a reason. It has no entry test, which would lose that. */
public final class RequireNode extends TreeNode {
  private final ConditionDef condition;
  private final Reason otherwise;

  public RequireNode(NodeSite site, ConditionDef condition, Reason otherwise) {
    super(site);
    this.condition = condition;
    this.otherwise = otherwise;
  }

  @Override
  public Status tick(TreeAgent agent) {
    if (condition.test(agent)) {
      return Status.SUCCESS;
    }
    agent.tickState.leafReturned(agent.fail(otherwise));
    return Status.FAILURE;
  }
}
