package dev.bestir.tree.internal.node;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TickState;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.runtime.TreeNode;
import dev.bestir.tree.internal.store.Slot;

/** Children side by side. */
public final class ParallelNode extends TreeNode {
  private final Status decisive;
  private final Slot ended;

  /** The decisive status is the one with which a child ends the others. */
  public ParallelNode(NodeSite site, Status decisive) {
    super(site);
    this.decisive = decisive;
    this.ended =
        site.slot("ended", children.length < Short.SIZE ? ValueType.SHORT : ValueType.LONG);
  }

  @Override
  public Status tick(TreeAgent agent) {
    TickState tickState = agent.tickState;
    long done = ended.orElse(agent.record, 0);
    long start = tickState.stepClock;
    long latest = Long.MIN_VALUE;
    for (int i = 0; i < children.length; i++) {
      if ((done & (1L << i)) != 0) {
        continue;
      }
      tickState.stepClock = start;
      Status status = children[i].run(agent);
      if (status == decisive) {
        cancel(agent);
        return status;
      }
      if (status != Status.RUNNING) {
        done |= 1L << i;
        latest = Math.max(latest, tickState.stepClock);
      }
    }
    if (Long.bitCount(done) < children.length) {
      ended.set(agent.record, done);
      return Status.RUNNING;
    }
    ended.clear(agent.record);
    tickState.stepClock = latest == Long.MIN_VALUE ? start : latest;
    return decisive == Status.SUCCESS ? Status.FAILURE : Status.SUCCESS;
  }

  @Override
  public void stop(TreeAgent agent) {
    ended.clear(agent.record);
  }
}
