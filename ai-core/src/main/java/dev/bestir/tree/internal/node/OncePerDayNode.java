package dev.bestir.tree.internal.node;

import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.AgentTimers;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.runtime.TreeNode;

/** Lets its child succeed once on a day of the calendar. */
public final class OncePerDayNode extends TreeNode {
  private static final Reason DONE_TODAY = Reason.of("already done today");

  private final long name;

  public OncePerDayNode(NodeSite site, long name) {
    super(site);
    this.name = name;
  }

  @Override
  public Status tick(TreeAgent agent) {
    agent.tickState.opaqueTicks++;
    if (AgentTimers.isDoneToday(agent, name) && interrupt(agent)) {
      return agent.tickState.fail(DONE_TODAY, false);
    }
    Status status = children[0].run(agent);
    if (status == Status.SUCCESS) {
      AgentTimers.markDoneToday(agent, name);
    }
    return status;
  }
}
