package dev.bestir.tree.internal.node;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.runtime.TreeNode;
import dev.bestir.tree.internal.store.Slot;

/** A node that is running for as long as it holds the time that it is waiting for. */
abstract class DeadlineNode extends TreeNode {
  final Slot deadline;

  DeadlineNode(NodeSite site) {
    super(site);
    this.deadline = site.slot("until", ValueType.TIME);
  }

  /** Returns the deadline, which is this long after the start if the node is just starting. */
  final long begin(TreeAgent agent, long millis) {
    if (!deadline.isSet(agent.record)) {
      deadline.set(
          agent.record, agent.tickState.stepClock + Math.max(0, Math.min(millis, Slot.FOREVER)));
    }
    return deadline.get(agent.record);
  }

  @Override
  public void stop(TreeAgent agent) {
    deadline.clear(agent.record);
  }

  @Override
  public final boolean isRunning(long[] record) {
    return deadline.isSet(record);
  }

  @Override
  public final long wakesAt(long[] record) {
    return deadline.get(record);
  }
}
