package dev.bestir.dialogue.internal.respond;

import dev.bestir.dialogue.internal.model.ModelCallStats;
import dev.bestir.dialogue.internal.model.ModelReply;
import dev.bestir.dialogue.internal.support.DialogueSettings;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.talk.SpeakerLane;
import dev.bestir.dialogue.internal.talk.SpeechQueue;
import dev.bestir.dialogue.internal.talk.TalkController;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The exchanges with the model that are under way, one for each speaker's lane at most. */
public final class OpenExchanges {
  private final NpcLookup npcs;
  private final DialogueSettings settings;
  private final SpeechQueue queue;
  private final TalkController talks;
  private final ModelCallStats stats;
  private final Map<SpeakerLane, ModelExchange> byLane = new HashMap<>();

  /** How many calls an exchange still waits for. Calls that were given up on don't count. */
  private int awaitedCalls;

  public OpenExchanges(
      NpcLookup npcs,
      DialogueSettings settings,
      SpeechQueue queue,
      TalkController talks,
      ModelCallStats stats) {
    this.npcs = npcs;
    this.settings = settings;
    this.queue = queue;
    this.talks = talks;
    this.stats = stats;
  }

  /** Opens an exchange, and keeps the talk going for as long as all its rounds may take. */
  void begin(SpeakerLane lane, HeardLine heard) {
    byLane.put(lane, new ModelExchange(lane, heard, npcs.now()));
    lane.setAwaitingModel(true);
    talks.extend(heard.npc(), heard.player(), settings.timeoutMillis() * settings.rounds());
  }

  @Nullable ModelExchange of(SpeakerLane lane) {
    return lane.isAwaitingModel() ? byLane.get(lane) : null;
  }

  void awaitCall(ModelExchange exchange, Future<ModelReply> call) {
    exchange.call = call;
    awaitedCalls++;
  }

  void stopAwaitingCall(ModelExchange exchange) {
    exchange.call = null;
    awaitedCalls--;
  }

  boolean isAwaitingAnyCall() {
    return awaitedCalls != 0;
  }

  void end(ModelExchange exchange) {
    exchange.lane.setAwaitingModel(false);
    byLane.remove(exchange.lane);
    if (exchange.call != null) {
      exchange.call.cancel(true);
      stopAwaitingCall(exchange);
    }
    queue.markChanged();
    talks.extend(exchange.npc, exchange.player, 0);
  }

  /** Gives these exchanges up, so that their replies go nowhere. */
  void drop(Predicate<ModelExchange> unwanted) {
    // Ending one changes saved state, so they are visited in the queue's order and not the map's.
    for (SpeakerLane lane : queue.lanes()) {
      ModelExchange exchange = of(lane);
      if (exchange != null && unwanted.test(exchange)) {
        stats.countDropped();
        end(exchange);
      }
    }
  }
}
