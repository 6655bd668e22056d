package dev.bestir.tree.internal.node;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.runtime.TreeNode;
import dev.bestir.tree.internal.store.Slot;

/** Keeps its child from running again too soon. */
public final class CooldownNode extends TreeNode {
  private final Cooldown cooldown;
  private final long millis;
  private final Slot running;

  public CooldownNode(NodeSite site, Cooldown cooldown, long millis) {
    super(site);
    this.cooldown = cooldown;
    this.millis = millis;
    this.running = site.slot("running", ValueType.BOOL);
  }

  @Override
  public Status tick(TreeAgent agent) {
    agent.tickState.opaqueTicks++;
    if (!running.isSet(agent.record) && !cooldown.isReady(agent)) {
      return agent.tickState.fail(Reason.COOLING_DOWN, false);
    }
    Status status = children[0].run(agent);
    if (status != Status.FAILURE) {
      running.flag(agent.record, true);
    }
    if (status != Status.RUNNING) {
      stop(agent);
    }
    return status;
  }

  @Override
  public void stop(TreeAgent agent) {
    if (running.isSet(agent.record)) {
      running.clear(agent.record);
      cooldown.start(agent, millis);
    }
  }
}
