package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.AgentSlots.ACT_AT;
import static dev.bestir.engine.internal.AgentSlots.AWAITS_BUDGET;
import static dev.bestir.engine.internal.AgentSlots.AWAITS_URGENTLY;
import static dev.bestir.engine.internal.AgentSlots.HAS_SENSED;
import static dev.bestir.engine.internal.AgentSlots.POLLS;
import static dev.bestir.engine.internal.AgentSlots.TIER;
import static dev.bestir.engine.internal.AgentSlots.URGENT;
import static dev.bestir.engine.internal.AgentSlots.WAKE_AT;

/**
 * Who is due, and when. All of it follows from the agents' records, through {@link #update}, so
 * none of it is saved.
 */
final class Scheduler {
  private static final int TURN_QUEUES =
      DueQueue.URGENT.bit() | DueQueue.FULL.bit() | DueQueue.BELOW_FULL.bit();

  private final ZoneState zone;
  private final TimingWheel wheel = new TimingWheel();
  private final DueQueues queues = new DueQueues();

  Scheduler(ZoneState zone) {
    this.zone = zone;
  }

  void makeRoom(int indexes) {
    wheel.makeRoom(indexes);
    queues.makeRoom(indexes);
  }

  /** Fills the lanes for a tick that began at this time. */
  void beginTick(long from) {
    queues.beginTick();
    wheel.expire(from, zone.now, queues);
  }

  IndexSet due(DueQueue queue) {
    return queues.due(queue);
  }

  int backlog() {
    return queues.backlog();
  }

  /** Takes the agent out of every lane, as its visit begins. */
  void dequeue(int index) {
    queues.leave(DueQueues.ALL, index);
  }

  void remove(int index) {
    dequeue(index);
    wheel.remove(index);
  }

  /** Schedules the agent as its record asks. One that is being visited is scheduled afterwards. */
  void update(AgentState agent) {
    if (agent.index < 0 || agent.index == zone.visiting) {
      return;
    }
    if (agent.isClockStopped()) {
      remove(agent.index);
      return;
    }
    long[] record = agent.record;
    boolean near = TIER.index(record) == TierManager.FULL;
    if (near && POLLS.isSet(record)) {
      queues.addForNextTick(DueQueue.POLL, agent.index);
    }
    if (AWAITS_BUDGET.isSet(record)) {
      DueQueue queue =
          AWAITS_URGENTLY.isSet(record)
              ? DueQueue.URGENT_SEARCH
              : near ? DueQueue.FULL_SEARCH : DueQueue.BELOW_FULL_SEARCH;
      queues.addForNextTick(queue, agent.index);
      if (near) {
        // It may have been promoted while it waited.
        queues.leave(DueQueue.BELOW_FULL_SEARCH.bit(), agent.index);
      }
    }
    long time =
        Math.min(WAKE_AT.orElse(record, Long.MAX_VALUE), ACT_AT.orElse(record, Long.MAX_VALUE));
    time = HAS_SENSED.isSet(record) ? Math.min(time, zone.cadence.nextTurn(agent)) : zone.now;
    DueQueue queue =
        URGENT.isSet(record) ? DueQueue.URGENT : near ? DueQueue.FULL : DueQueue.BELOW_FULL;
    queues.leave(time > zone.now ? TURN_QUEUES : TURN_QUEUES & ~queue.bit(), agent.index);
    if (time <= zone.now) {
      wheel.remove(agent.index);
      queues.addForNextTick(queue, agent.index);
    } else {
      wheel.set(agent.index, time, queue);
    }
  }

  /** Returns something of what is kept for the agent here, to bring that into the cache. */
  long touch(int index) {
    return wheel.touch(index) + queues.touch(index);
  }

  /** Keeps an agent that was only polled in that lane; its place on the wheel stands. */
  void pollAgain(AgentState agent) {
    queues.addForNextTick(DueQueue.POLL, agent.index);
  }
}
