package dev.bestir.tree.internal.node;

import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Context;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TickState;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.store.Slot;
import java.util.function.ToLongFunction;

/** Passes time. */
public final class WaitNode extends DeadlineNode {
  private final ToLongFunction<Context> millis;
  private final Slot started;

  public WaitNode(NodeSite site, ToLongFunction<Context> millis) {
    super(site);
    this.millis = millis;
    this.started = site.slot("started", ValueType.TIME);
  }

  @Override
  public Status tick(TreeAgent agent) {
    TickState tickState = agent.tickState;
    tickState.opaqueTicks++;
    tickState.leafRan = true;
    long time = deadline.get(agent.record);
    if (time == Raw.UNKNOWN) {
      time = begin(agent, millis.applyAsLong(agent));
      started.set(agent.record, tickState.stepClock);
    }
    if (tickState.now < time) {
      tickState.wakeBy(time);
      return Status.RUNNING;
    }
    stop(agent);
    tickState.stepClock = time;
    return Status.SUCCESS;
  }

  @Override
  public void stop(TreeAgent agent) {
    super.stop(agent);
    started.clear(agent.record);
  }

  @Override
  public long startedAt(long[] record) {
    return started.get(record);
  }
}
