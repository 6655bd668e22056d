package dev.bestir.tree.internal;

import dev.bestir.tree.Context;
import dev.bestir.tree.Status;
import java.util.function.Predicate;

/** A user's code that ends within its tick. */
public final class PredicateNode extends TreeNode {
  private final Predicate<Context> code;

  public PredicateNode(NodeSite site, Predicate<Context> code) {
    super(site);
    this.code = code;
  }

  @Override
  Status tick(TreeAgent agent) {
    agent.tickState.opaqueTicks++;
    agent.tickState.elapsed = 0;
    return code.test(agent) ? Status.SUCCESS : Status.FAILURE;
  }
}
