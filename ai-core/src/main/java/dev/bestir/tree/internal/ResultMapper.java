package dev.bestir.tree.internal;

import dev.bestir.tree.Status;

/** Turns its child's failure into success, and its success into either. */
public final class ResultMapper extends TreeNode {
  private final Status onSuccess;

  public ResultMapper(NodeSite site, Status onSuccess) {
    super(site);
    this.onSuccess = onSuccess;
  }

  @Override
  Status tick(TreeAgent agent) {
    return switch (children[0].run(agent)) {
      case RUNNING -> Status.RUNNING;
      case SUCCESS -> onSuccess;
      case FAILURE -> Status.SUCCESS;
    };
  }
}
