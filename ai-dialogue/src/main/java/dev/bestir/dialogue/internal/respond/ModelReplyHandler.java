package dev.bestir.dialogue.internal.respond;

import dev.bestir.dialogue.Outcome;
import dev.bestir.dialogue.internal.capability.CapabilityRunner;
import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.capability.RequestValidator;
import dev.bestir.dialogue.internal.model.ModelCallStats;
import dev.bestir.dialogue.internal.model.ModelReply;
import dev.bestir.dialogue.internal.model.PromptBuilder;
import dev.bestir.dialogue.internal.parse.Intent;
import dev.bestir.dialogue.internal.support.DialogueSettings;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.talk.NpcSpeech;
import dev.bestir.dialogue.internal.talk.SpeechQueue;

/**
 * Acts on one reply of the model's. While rounds are left, the answer to its question or the
 * refusal of its steps goes back to it for another round. Anything else ends the exchange.
 */
public final class ModelReplyHandler {
  private final OpenExchanges exchanges;
  private final ModelCallStats stats;
  private final RequestValidator validator;
  private final CapabilityRunner runner;
  private final IntentExecutor executor;
  private final StopHandler stops;
  private final NpcLookup npcs;
  private final DialogueSettings settings;
  private final SpeechQueue queue;
  private final NpcSpeech speech;

  public ModelReplyHandler(
      OpenExchanges exchanges,
      ModelCallStats stats,
      RequestValidator validator,
      CapabilityRunner runner,
      IntentExecutor executor,
      StopHandler stops,
      NpcLookup npcs,
      DialogueSettings settings,
      SpeechQueue queue,
      NpcSpeech speech) {
    this.exchanges = exchanges;
    this.stats = stats;
    this.validator = validator;
    this.runner = runner;
    this.executor = executor;
    this.stops = stops;
    this.npcs = npcs;
    this.settings = settings;
    this.queue = queue;
    this.speech = speech;
  }

  void handle(ModelExchange exchange, ModelReply reply) {
    Intent intent = reply.intent();
    long npc = exchange.npc.entity();
    boolean last = exchange.round == settings.rounds();
    RequestStep.Call look = intent.look();
    if (intent.stop()) {
      exchanges.end(exchange);
      stops.stop(exchange.npc, exchange.heard.line());
      return;
    }
    try {
      if (look == null) {
        executor.carryOut(exchange.npc, exchange.player, intent, "");
      } else {
        RequestStep.Call question = validator.checkQuestion(look, npc, exchange.player, "");
        Outcome found = runner.run(question, npc, exchange.player).outcome();
        if (!last) {
          startNextRound(exchange, reply, PromptBuilder.found(found));
          return;
        }
        speech.tell(npc, exchange.player, found.words());
      }
    } catch (RefusalException refusal) {
      stats.countRefused();
      if (!last) {
        startNextRound(exchange, reply, PromptBuilder.refused(refusal));
        return;
      }
      speech.tell(npc, exchange.player, refusal.reason());
    }
    exchanges.end(exchange);
  }

  private void startNextRound(ModelExchange exchange, ModelReply reply, String result) {
    exchange.messages.addAll(PromptBuilder.nextRound(reply, result));
    exchange.round++;
    exchange.roundStartedAt = npcs.now();
    queue.markChanged();
  }
}
