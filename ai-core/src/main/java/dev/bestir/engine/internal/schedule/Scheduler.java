package dev.bestir.engine.internal.schedule;

import static dev.bestir.engine.internal.model.AgentSlots.ACT_AT;
import static dev.bestir.engine.internal.model.AgentSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.model.AgentSlots.AWAITS_URGENTLY;
import static dev.bestir.engine.internal.model.AgentSlots.DORMANT_UNTIL;
import static dev.bestir.engine.internal.model.AgentSlots.HAS_SENSED;
import static dev.bestir.engine.internal.model.AgentSlots.HOLDS_ENTITY;
import static dev.bestir.engine.internal.model.AgentSlots.LAST_TURN;
import static dev.bestir.engine.internal.model.AgentSlots.POLLS;
import static dev.bestir.engine.internal.model.AgentSlots.TIER;
import static dev.bestir.engine.internal.model.AgentSlots.URGENT;
import static dev.bestir.engine.internal.model.AgentSlots.WAKE_AT;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.model.TierIndex;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.Cadence;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.engine.internal.util.IndexSet;
import dev.bestir.tree.Detail;
import dev.bestir.tree.internal.store.Slot;
import java.util.Arrays;

/**
 * Decides which agents are visited in a tick, so that a tick costs what is due, not what exists.
 *
 * <p>An agent's next visit is the earliest of three times, all of which follow from its record: its
 * next periodic turn ({@link Cadence}; for a dormant agent, its next review of tier), a wake-up
 * that was asked for, and the time at which its running step wants to be ticked. {@link #update}
 * works that out, and must be called after any of them changes. An agent that isn't due yet waits
 * on the {@link TimingWheel}. At the start of a tick, those whose time has come move into a {@link
 * DueQueue}, by urgency and tier, and the turn dispatcher serves the queues within the {@link
 * TurnBudget}.
 *
 * <p>Three rules keep a run reproducible and a tick finite:
 *
 * <ul>
 *   <li>Nothing here is saved. A load rebuilds it by calling {@link #update} for each agent.
 *   <li>A queue is a set, served in index order, so the order of scheduling makes no difference.
 *   <li>An agent that falls due during a tick waits for the next, so agents can't wake each other
 *       without end.
 * </ul>
 */
public final class Scheduler {
  private static final int TURN_QUEUES =
      DueQueue.URGENT.bit() | DueQueue.FULL.bit() | DueQueue.BELOW_FULL.bit();

  private static final int DORMANT_REVIEW_STRETCH = 4;

  private final ZoneState zone;
  private final Cadence cadence;
  private final TimingWheel wheel = new TimingWheel();
  private final DueQueues queues = new DueQueues();
  private int capacity;

  /** A bit for each tier that an agent may have to be moved out of. */
  private final int reviewedTiers;

  public Scheduler(ZoneState zone, Cadence cadence, DetailPolicy policy) {
    this.reviewedTiers =
        Arrays.stream(Detail.values())
            .filter(policy::mayChange)
            .mapToInt(detail -> 1 << detail.ordinal())
            .sum();
    this.zone = zone;
    this.cadence = cadence;
  }

  /** Makes room for agents with indexes below this. */
  public void ensureCapacity(int indexes) {
    if (indexes > capacity) {
      capacity = indexes;
      wheel.makeRoom(indexes);
      queues.makeRoom(indexes);
    }
  }

  /** Fills the queues for a tick that began at this time. */
  public void beginTick(long from) {
    queues.beginTick();
    wheel.expire(from, zone.now, queues);
  }

  public IndexSet due(DueQueue queue) {
    return queues.due(queue);
  }

  public int backlog() {
    return queues.backlog();
  }

  /** Takes the agent out of every queue, as its visit begins. */
  public void dequeue(int index) {
    queues.leave(DueQueues.ALL, index);
  }

  public void remove(int index) {
    dequeue(index);
    wheel.remove(index);
  }

  /** Schedules the agent as its record asks. One that is being visited is scheduled afterwards. */
  public void update(AgentState agent) {
    if (agent.index < 0 || agent.index == zone.visiting) {
      return;
    }
    if (agent.isClockStopped()) {
      remove(agent.index);
      return;
    }
    long[] record = agent.record;
    boolean isFull = TIER.index(record) == TierIndex.FULL;
    if (isFull && POLLS.isSet(record)) {
      queues.addForNextTick(DueQueue.POLL, agent.index);
    }
    if (AWAITS_BUDGET.isSet(record)) {
      DueQueue queue =
          AWAITS_URGENTLY.isSet(record)
              ? DueQueue.URGENT_SEARCH
              : isFull ? DueQueue.FULL_SEARCH : DueQueue.BELOW_FULL_SEARCH;
      queues.addForNextTick(queue, agent.index);
      if (isFull) {
        // It may have been promoted while it waited.
        queues.leave(DueQueue.BELOW_FULL_SEARCH.bit(), agent.index);
      }
    }
    long time =
        Math.min(WAKE_AT.orElse(record, Long.MAX_VALUE), ACT_AT.orElse(record, Long.MAX_VALUE));
    time = HAS_SENSED.isSet(record) ? Math.min(time, nextPeriodic(agent)) : zone.now;
    DueQueue queue =
        URGENT.isSet(record) ? DueQueue.URGENT : isFull ? DueQueue.FULL : DueQueue.BELOW_FULL;
    queues.leave(time > zone.now ? TURN_QUEUES : TURN_QUEUES & ~queue.bit(), agent.index);
    if (time <= zone.now) {
      wheel.remove(agent.index);
      queues.addForNextTick(queue, agent.index);
    } else if (time >= Slot.FOREVER) {
      wheel.remove(agent.index);
    } else {
      wheel.set(agent.index, time, queue);
    }
  }

  /** Returns when the policy is next asked about a dormant agent, or {@link Long#MAX_VALUE}. */
  public long nextReview(AgentState agent) {
    if ((reviewedTiers >> TIER.index(agent.record) & 1) == 0) {
      return Long.MAX_VALUE;
    }
    // If it needn't be asked to rise, it can only fall, and one that stands still costs nothing.
    boolean canWait = (reviewedTiers >> TierIndex.BACKGROUND & 1) == 0 && !agent.isMoving();
    return cadence.next(
        agent, EngineSettings.SLOW_CADENCE_MILLIS * (canWait ? DORMANT_REVIEW_STRETCH : 1));
  }

  private long nextPeriodic(AgentState agent) {
    if (!DORMANT_UNTIL.isSet(agent.record)) {
      return cadence.nextTurn(agent);
    }
    if (zone.settings.auditsTriggers() || HOLDS_ENTITY.isSet(agent.record)) {
      return cadence.nextTurnAfter(agent, LAST_TURN.get(agent.record));
    }
    return Math.min(cadence.nextTurn(agent), nextReview(agent));
  }

  /** Returns something of what is kept for the agent here, to bring that into the cache. */
  long touch(int index) {
    return wheel.touch(index) + queues.touch(index);
  }

  /** Keeps an agent that was only polled in that queue; its place on the wheel stands. */
  public void pollAgain(AgentState agent) {
    queues.addForNextTick(DueQueue.POLL, agent.index);
  }
}
