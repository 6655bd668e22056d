package dev.bestir.tree.internal.node;

import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TickState;
import dev.bestir.tree.internal.runtime.TreeAgent;

/** An uninterruptible stretch. */
public final class UninterruptibleNode extends DeadlineNode {
  private final long millis;

  public UninterruptibleNode(NodeSite site, long millis) {
    super(site);
    this.millis = millis;
  }

  @Override
  public Status tick(TreeAgent agent) {
    TickState tickState = agent.tickState;
    if (tickState.interruptDeferred && !deadline.isSet(agent.record)) {
      // Whatever waited for the last stretch goes first, or a loop of them would never let it in.
      tickState.polls = true;
      return Status.RUNNING;
    }
    begin(agent, millis);
    Status status = children[0].run(agent);
    if (status != Status.RUNNING) {
      stop(agent);
    }
    return status;
  }

  @Override
  public boolean isUninterruptible(TreeAgent agent) {
    return agent.tickState.now < deadline.get(agent.record) || super.isUninterruptible(agent);
  }

  @Override
  public boolean startsUninterruptible() {
    return true;
  }
}
