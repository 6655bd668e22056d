package dev.bestir.tree.internal.node;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.LeafTimes;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TickState;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.store.Slot;

/** A user's leaf. This does its bookkeeping: start, elapsed time, wake time and a single end. */
public final class LeafNode extends UserNode {

  private final Leaf leaf;
  private final Slot[] owned;
  private final Slot running;
  private final Slot started;
  private final Slot ticked;
  private final Slot wake;
  private final Slot dozing;

  public LeafNode(NodeSite site, Leaf leaf) {
    super(site);
    this.leaf = leaf;
    LeafTimes times = site.leafTimes();
    this.running = site.slot("running", ValueType.BOOL);
    this.started = times.started();
    this.ticked = times.ticked();
    this.wake = times.wake();
    this.dozing = times.dozing();
    this.owned = slots(site, leaf.cells(), running, started, ticked, wake, dozing);
  }

  @Override
  public Status tick(TreeAgent agent) {
    TickState tickState = agent.tickState;
    long[] record = agent.record;
    tickState.opaqueTicks++;
    long last = ticked.get(record);
    long named = wake.get(record);
    boolean starting = last == Raw.UNKNOWN;
    if (starting) {
      last = tickState.stepClock;
      running.flag(record, true);
      started.set(record, last);
      ticked.set(record, last);
    } else if (tickState.now < named && !(tickState.stirred && dozing.isSet(record))) {
      tickState.wakeBy(named);
      tickState.awaitsStir |= named >= Slot.FOREVER && dozing.isSet(record);
      return Status.RUNNING;
    } else {
      tickState.stepClock = named == Raw.UNKNOWN ? tickState.now : Math.min(tickState.now, named);
    }
    tickState.elapsed = tickState.now - last;
    tickState.askedWake = Raw.UNKNOWN;
    tickState.timeLeft = -1;
    Status status = call(agent, starting);
    tickState.leafReturned(status);
    if (status != Status.RUNNING) {
      if (tickState.timeLeft >= 0) {
        tickState.stepClock = Math.max(last, tickState.now - tickState.timeLeft);
      }
      clearSlots(agent);
      return status;
    }
    ticked.set(record, tickState.now);
    if (tickState.askedWake != Raw.UNKNOWN) {
      // What follows starts from the wake time, so one long past would hand out time already spent.
      tickState.askedWake = Math.max(tickState.askedWake, last);
    }
    if (tickState.askedWake != named) {
      wake.set(record, tickState.askedWake);
    }
    if (tickState.askedWake == Raw.UNKNOWN) {
      tickState.polls = true;
    } else {
      dozing.flag(record, tickState.askedDoze);
      tickState.wakeBy(tickState.askedWake);
      tickState.awaitsStir |= tickState.askedDoze && tickState.askedWake >= Slot.FOREVER;
    }
    return status;
  }

  private Status call(TreeAgent agent, boolean starting) {
    int outerLeaf = agent.tickState.leaf;
    long outerEntity = agent.tickState.leafEntity;
    agent.tickState.calling(index, agent.entity);
    try {
      if (starting) {
        leaf.start(agent);
      }
      return agent.tickState.halted
          ? Status.RUNNING
          : requireNonNull(leaf.tick(agent), "A leaf returned null");
    } finally {
      agent.tickState.calling(outerLeaf, outerEntity);
    }
  }

  @Override
  void undo(TreeAgent agent) {
    leaf.cancel(agent);
  }

  @Override
  Slot[] ownedSlots() {
    return owned;
  }

  @Override
  public boolean isRunning(long[] record) {
    return running.isSet(record);
  }

  @Override
  public long startedAt(long[] record) {
    return isRunning(record) ? started.get(record) : Raw.UNKNOWN;
  }

  @Override
  public long wakesAt(long[] record) {
    return isRunning(record) ? wake.get(record) : Raw.UNKNOWN;
  }
}
