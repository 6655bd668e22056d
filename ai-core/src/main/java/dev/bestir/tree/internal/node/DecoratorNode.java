package dev.bestir.tree.internal.node;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Decorator;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TickState;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.store.Slot;
import java.util.Objects;

/** A user's decorator. */
public final class DecoratorNode extends UserNode {
  private final Decorator decorator;
  private final Slot running;
  private final Slot[] owned;

  public DecoratorNode(NodeSite site, Decorator decorator) {
    super(site);
    this.decorator = decorator;
    this.running = site.slot("running", ValueType.BOOL);
    this.owned = slots(site, decorator.cells(), running);
  }

  @Override
  public Status tick(TreeAgent agent) {
    TickState tickState = agent.tickState;
    tickState.opaqueTicks++;
    Status verdict = ask(agent, Status.RUNNING);
    long wake = tickState.askedWake;
    if (verdict != Status.RUNNING && interrupt(agent)) {
      tickState.leafReturned(verdict);
      return verdict;
    }
    // A verdict that has to wait for an uninterruptible child must not name the child's failure.
    tickState.reason = null;
    tickState.leafWaits = false;
    Status result = children[0].run(agent);
    if (result == Status.RUNNING) {
      tickState.wakeBy(wake == Raw.UNKNOWN ? Long.MAX_VALUE : wake);
      return result;
    }
    Reason childsReason = tickState.reason;
    Status status = ask(agent, result);
    if (status != result || !Objects.equals(childsReason, tickState.reason)) {
      tickState.leafReturned(status);
    }
    tickState.leafWaits = false;
    if (status == Status.RUNNING) {
      tickState.polls = true;
    } else {
      stop(agent);
    }
    return status;
  }

  /** Calls the decorator before its child's tick, or after that with the child's result. */
  private Status ask(TreeAgent agent, Status child) {
    TickState tickState = agent.tickState;
    int outerLeaf = tickState.leaf;
    long outerEntity = tickState.leafEntity;
    tickState.elapsed = 0;
    tickState.askedWake = Raw.UNKNOWN;
    tickState.calling(index, agent.entity);
    try {
      if (!running.isSet(agent.record)) {
        running.flag(agent.record, true);
        decorator.start(agent);
      }
      return requireNonNull(
          child == Status.RUNNING
              ? decorator.beforeChild(agent)
              : decorator.afterChild(agent, child),
          "A decorator returned null");
    } finally {
      tickState.calling(outerLeaf, outerEntity);
    }
  }

  @Override
  void undo(TreeAgent agent) {
    decorator.end(agent);
  }

  @Override
  Slot[] ownedSlots() {
    return owned;
  }

  @Override
  public boolean isRunning(long[] record) {
    return running.isSet(record);
  }
}
