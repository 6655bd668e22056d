package dev.bestir.tree.internal.node;

import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TickState;
import dev.bestir.tree.internal.runtime.TreeAgent;

/** Gives its child a limited time. */
public final class TimeoutNode extends DeadlineNode {
  private final long millis;

  public TimeoutNode(NodeSite site, long millis) {
    super(site);
    this.millis = millis;
  }

  @Override
  public Status tick(TreeAgent agent) {
    TickState tickState = agent.tickState;
    long limit = begin(agent, millis);
    Status status = children[0].run(agent);
    if (status != Status.RUNNING) {
      stop(agent);
    } else if (tickState.now < limit) {
      tickState.wakeBy(limit);
    } else if (interrupt(agent)) {
      tickState.stepClock = tickState.now;
      tickState.leafFailed = true;
      return tickState.fail(Reason.TIMED_OUT, false);
    }
    return status;
  }
}
