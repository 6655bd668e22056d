package dev.bestir.tree.internal.node;

import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.runtime.TreeNode;

/** Turns its child's failure into success, and its success into either. */
public final class ResultMapper extends TreeNode {
  private final Status onSuccess;

  public ResultMapper(NodeSite site, Status onSuccess) {
    super(site);
    this.onSuccess = onSuccess;
  }

  @Override
  public Status tick(TreeAgent agent) {
    return switch (children[0].run(agent)) {
      case RUNNING -> Status.RUNNING;
      case SUCCESS -> onSuccess;
      case FAILURE -> Status.SUCCESS;
    };
  }
}
