package dev.bestir.tree.internal.node;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.runtime.TreeNode;
import dev.bestir.tree.internal.store.Slot;

/** A selector that draws the next child to try. */
public final class RandomSelector extends TreeNode {
  private final double[] weights;
  private final Slot cursor;
  private final Slot tried;

  public RandomSelector(NodeSite site, double[] weights) {
    super(site);
    this.weights = weights;
    this.cursor = site.count("child", children.length - 1);
    this.tried =
        site.slot("tried", children.length < Short.SIZE ? ValueType.SHORT : ValueType.LONG);
  }

  @Override
  public Status tick(TreeAgent agent) {
    agent.tickState.opaqueTicks++;
    long failed = tried.orElse(agent.record, 0);
    int child = cursor.index(agent.record);
    Status status = Status.FAILURE;
    while (status == Status.FAILURE && Long.bitCount(failed) < children.length) {
      child = child < 0 ? draw(agent, failed) : child;
      status = children[child].run(agent);
      if (status == Status.RUNNING) {
        cursor.set(agent.record, child);
        tried.set(agent.record, failed);
        return status;
      }
      failed |= 1L << child;
      child = -1;
    }
    stop(agent);
    return status;
  }

  private int draw(TreeAgent agent, long failed) {
    double total = 0;
    for (int i = 0; i < weights.length; i++) {
      total += (failed & (1L << i)) == 0 ? weights[i] : 0;
    }
    double left = agent.random() * total;
    int drawn = -1;
    for (int i = 0; i < weights.length && left >= 0; i++) {
      if ((failed & (1L << i)) == 0) {
        drawn = i;
        left -= weights[i];
      }
    }
    return drawn;
  }

  @Override
  public void stop(TreeAgent agent) {
    cursor.clear(agent.record);
    tried.clear(agent.record);
  }
}
