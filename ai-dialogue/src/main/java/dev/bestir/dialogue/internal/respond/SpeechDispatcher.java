package dev.bestir.dialogue.internal.respond;

import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.internal.support.DeferredFault;
import dev.bestir.dialogue.internal.support.DialogueSettings;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.talk.SpeakerLane;
import dev.bestir.dialogue.internal.talk.SpeechLine;
import dev.bestir.dialogue.internal.talk.SpeechQueue;
import dev.bestir.engine.Agent;

/**
 * Takes lines off the {@link SpeechQueue} during ticks, and hands each to the host or to an NPC. A
 * player's next line is taken only when the last has been answered, so however fast they type, an
 * NPC owes them one answer at a time and has room for others.
 */
public final class SpeechDispatcher {
  private final SpeechQueue queue;
  private final LineRouter router;
  private final StopHandler stops;
  private final OpenExchanges exchanges;
  private final ModelResponder model;
  private final NpcLookup npcs;
  private final DialogueHost host;
  private final DialogueSettings settings;
  private final DeferredFault faults;
  private long dueAt;

  public SpeechDispatcher(
      SpeechQueue queue,
      LineRouter router,
      StopHandler stops,
      OpenExchanges exchanges,
      ModelResponder model,
      NpcLookup npcs,
      DialogueHost host,
      DialogueSettings settings,
      DeferredFault faults) {
    this.queue = queue;
    this.router = router;
    this.stops = stops;
    this.exchanges = exchanges;
    this.model = model;
    this.npcs = npcs;
    this.host = host;
    this.settings = settings;
    this.faults = faults;
  }

  public void deliverStops() {
    if (!queue.hasStops()) {
      return;
    }
    for (SpeechLine stop : queue.takeStops()) {
      try {
        Agent npc = npcs.agent(stop.to());
        if (npc != null) {
          stops.hearStopWord(npc, stop, settings.stopWords().isDismissal(stop.text()));
        }
      } catch (RuntimeException fault) {
        faults.keepIfFirst(fault);
      }
    }
  }

  public void tick(long now) {
    if (!queue.takeChanged() && now < dueAt) {
      return;
    }
    dueAt = Long.MAX_VALUE;
    for (SpeakerLane lane : queue.lanes()) {
      try {
        serve(lane, now);
      } catch (RuntimeException fault) {
        faults.keepIfFirst(fault);
        exchanges.drop(exchange -> exchange.player == lane.speaker());
      } finally {
        lane.setDelivering(false);
      }
      schedule(lane, now);
    }
  }

  private void serve(SpeakerLane lane, long now) {
    SpeechLine line = queue.peek(lane);
    if (line != null
        && !lane.isAwaitingModel()
        && now >= lane.readyAt()
        && (line.kind() == SpeechLine.Kind.TO_SHOW
            || !queue.hasLineToShow(line.to(), line.from()))) {
      queue.take(lane);
      queue.markChanged();
      lane.setReadyAt(now + settings.pauseMillis());
      deliver(lane, line);
    }
    ModelExchange exchange = exchanges.of(lane);
    if (exchange != null) {
      model.advance(exchange, now);
    }
  }

  private void deliver(SpeakerLane lane, SpeechLine line) {
    if (line.kind() == SpeechLine.Kind.TO_SHOW) {
      // An agent that is suspended, dying or detached says nothing.
      Agent speaker = npcs.agent(line.from());
      if (speaker == null || speaker.state().compareTo(Agent.State.SUSPENDED) < 0) {
        host.spoke(line.from(), line.to(), line.text());
      }
      return;
    }
    Agent npc = npcs.active(line.to());
    if (npc != null) {
      router.hear(lane, npc, line);
    }
  }

  private void schedule(SpeakerLane lane, long now) {
    ModelExchange exchange = exchanges.of(lane);
    if (exchange != null) {
      dueAt = Math.min(dueAt, exchange.dueAt);
    } else if (now < lane.readyAt()) {
      dueAt = Math.min(dueAt, lane.readyAt());
    } else if (now < lane.rateRecoversAt()) {
      dueAt = Math.min(dueAt, lane.rateRecoversAt());
    } else if (!lane.isInCall()) {
      queue.closeIfEmpty(lane);
    }
  }
}
