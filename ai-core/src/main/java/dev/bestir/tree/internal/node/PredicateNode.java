package dev.bestir.tree.internal.node;

import dev.bestir.tree.Context;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.runtime.TreeNode;
import java.util.function.Predicate;

/** A user's code that ends within its tick. */
public final class PredicateNode extends TreeNode {
  private final Predicate<Context> code;

  public PredicateNode(NodeSite site, Predicate<Context> code) {
    super(site);
    this.code = code;
  }

  @Override
  public Status tick(TreeAgent agent) {
    agent.tickState.opaqueTicks++;
    agent.tickState.elapsed = 0;
    Status status = code.test(agent) ? Status.SUCCESS : Status.FAILURE;
    agent.tickState.leafReturned(status);
    return status;
  }
}
