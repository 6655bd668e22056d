package dev.bestir.tree.internal.node;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TreeAgent;

/** Runs its child while a condition holds. */
public final class GuardNode extends EntryConditionNode {
  public GuardNode(NodeSite site, ConditionDef condition) {
    super(site, condition);
  }

  @Override
  public Status tick(TreeAgent agent) {
    Status status =
        condition.test(agent) || !interrupt(agent) ? children[0].run(agent) : Status.FAILURE;
    agent.tickState.awaitsCondition |= status == Status.RUNNING;
    return status;
  }
}
