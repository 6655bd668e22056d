package dev.bestir.dialogue;

import dev.bestir.engine.Agent;

/**
 * Works the {@link SpeechQueue} off during ticks. A player's next line is taken only when the last
 * has been answered, so however fast they type, an NPC owes them one answer at a time and has room
 * for others.
 */
final class SpeechDispatcher {
  private final DialogueWiring desk;
  private long dueAt;

  SpeechDispatcher(DialogueWiring desk) {
    this.desk = desk;
  }

  void deliverStops() {
    if (!desk.lanes.hasStops()) {
      return;
    }
    for (SpeechQueue.Item stop : desk.lanes.takeStops()) {
      try {
        Agent npc = desk.engine.agent(stop.to());
        if (npc != null) {
          desk.answers.stop(npc, stop);
        }
      } catch (RuntimeException fault) {
        desk.report(fault);
      }
    }
  }

  void tick(long now) {
    if (!desk.lanes.takeChanged() && now < dueAt) {
      return;
    }
    dueAt = Long.MAX_VALUE;
    for (SpeechQueue.Lane lane : desk.lanes.all()) {
      try {
        serve(lane, now);
      } catch (RuntimeException fault) {
        desk.report(fault);
        desk.exchanges.drop(exchange -> exchange.player == lane.actor);
      } finally {
        lane.delivering = false;
      }
      schedule(lane, now);
    }
  }

  private void serve(SpeechQueue.Lane lane, long now) {
    SpeechQueue.Item item = desk.lanes.peek(lane);
    if (item != null
        && lane.exchange == null
        && now >= lane.readyAt
        && (item.kind() == SpeechQueue.Kind.TO_SHOW
            || !desk.lanes.hasLine(item.to(), item.from()))) {
      desk.lanes.take(lane);
      desk.lanes.nudge();
      lane.readyAt = now + desk.settings.pauseMillis();
      deliver(lane, item);
    }
    desk.exchanges.advance(lane, now);
  }

  private void deliver(SpeechQueue.Lane lane, SpeechQueue.Item item) {
    if (item.kind() == SpeechQueue.Kind.TO_SHOW) {
      Agent speaker = desk.engine.agent(item.from());
      if (speaker == null || speaker.state().compareTo(Agent.State.SUSPENDED) < 0) {
        desk.host.spoke(item.from(), item.to(), item.text());
      }
      return;
    }
    Agent npc = desk.active(item.to());
    if (npc != null) {
      desk.answers.hear(lane, npc, item);
    }
  }

  private void schedule(SpeechQueue.Lane lane, long now) {
    ModelExchange exchange = lane.exchange;
    if (exchange != null) {
      dueAt = Math.min(dueAt, exchange.dueAt);
    } else if (now < lane.readyAt) {
      dueAt = Math.min(dueAt, lane.readyAt);
    } else if (now < lane.rateRecoversAt) {
      dueAt = Math.min(dueAt, lane.rateRecoversAt);
    } else if (!lane.inCall) {
      desk.lanes.closeIfEmpty(lane);
    }
  }
}
