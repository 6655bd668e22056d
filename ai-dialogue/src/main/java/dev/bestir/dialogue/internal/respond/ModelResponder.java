package dev.bestir.dialogue.internal.respond;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.Dialogue;
import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.internal.capability.CapabilityCatalog;
import dev.bestir.dialogue.internal.capability.RequestFactory;
import dev.bestir.dialogue.internal.model.FailureText;
import dev.bestir.dialogue.internal.model.ModelCallStats;
import dev.bestir.dialogue.internal.model.ModelCalls;
import dev.bestir.dialogue.internal.model.ModelReply;
import dev.bestir.dialogue.internal.model.PromptBuilder;
import dev.bestir.dialogue.internal.state.ConversationTable;
import dev.bestir.dialogue.internal.support.DialogueSettings;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.talk.SpeakerLane;
import dev.bestir.engine.Agent;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes a line through its rounds with the model: starts each call, times it out, and passes its
 * reply to the {@link ModelReplyHandler}. Whenever the model fails, the {@link RuleResponder}
 * answers the line instead, which is safe because no deed is done before an exchange's last reply.
 */
public final class ModelResponder {
  private static final Logger LOG = LoggerFactory.getLogger(Dialogue.class);

  /** How long to wait for a thread that is still held by a call that was given up on. */
  private static final long GRACE_MILLIS = 1000;

  private static final long WARNING_GAP_MILLIS = 10_000;

  private final OpenExchanges exchanges;
  private final ModelCalls calls;
  private final ModelCallStats stats;
  private final PromptBuilder prompts;
  private final CapabilityCatalog catalog;
  private final RequestFactory requests;
  private final ModelReplyHandler replies;
  private final RuleResponder rules;
  private final NpcLookup npcs;
  private final DialogueSettings settings;
  private long nextWarningAt;

  public ModelResponder(
      OpenExchanges exchanges,
      ModelCalls calls,
      ModelCallStats stats,
      PromptBuilder prompts,
      CapabilityCatalog catalog,
      RequestFactory requests,
      ModelReplyHandler replies,
      RuleResponder rules,
      NpcLookup npcs,
      DialogueSettings settings) {
    this.exchanges = exchanges;
    this.calls = calls;
    this.stats = stats;
    this.prompts = prompts;
    this.catalog = catalog;
    this.requests = requests;
    this.replies = replies;
    this.rules = rules;
    this.npcs = npcs;
    this.settings = settings;
  }

  void advance(ModelExchange exchange, long now) {
    Future<ModelReply> call = exchange.call;
    exchange.dueAt = exchange.roundStartedAt + settings.timeoutMillis();
    if (exchange.npc.state() != Agent.State.ACTIVE
        || !ConversationTable.isTalking(npcs.contextOf(exchange.npc), exchange.player)) {
      stats.countDropped();
      exchanges.end(exchange);
    } else if (call != null && call.isDone()) {
      collectReply(exchange, call);
    } else if (now >= exchange.dueAt) {
      stats.countTimedOut();
      giveUp(exchange, "it timed out");
    } else if (call == null) {
      tryToCall(exchange, now);
    }
  }

  private void tryToCall(ModelExchange exchange, long now) {
    SpeakerLane lane = exchange.lane;
    long graceEnds = exchange.roundStartedAt + GRACE_MILLIS;
    if (!calls.isWithinRate(lane, now)) {
      stats.countRateLimited();
      fallBack(exchange);
    } else if (calls.hasRoom(lane)) {
      // Building the prompt is costly, and while a model hangs most lines never get a call.
      if (exchange.messages.isEmpty()) {
        exchange.messages.addAll(
            prompts.firstRound(exchange.npc, exchange.heard.line(), exchange.heard.history()));
      }
      Request parties = requests.withoutArguments(exchange.npc.entity(), exchange.player);
      exchanges.awaitCall(
          exchange, calls.start(lane, exchange.messages, catalog.advertised(parties), now));
    } else if (now < graceEnds) {
      exchange.dueAt = Math.min(exchange.dueAt, graceEnds);
    } else if (!exchanges.isAwaitingAnyCall() || lane.isInCall()) {
      stats.countTimedOut();
      giveUp(exchange, "earlier calls have not returned");
    }
  }

  private void collectReply(ModelExchange exchange, Future<ModelReply> call) {
    exchanges.stopAwaitingCall(exchange);
    try {
      replies.handle(exchange, call.get());
    } catch (ExecutionException failure) {
      Throwable cause = requireNonNull(failure.getCause());
      if (cause instanceof RefusalException unreadable) {
        stats.countUnreadable();
        giveUp(exchange, unreadable.reason());
      } else {
        stats.countFailed();
        giveUp(exchange, FailureText.of(cause, settings.secrets()));
      }
    } catch (InterruptedException impossibleOnceDone) {
      Thread.currentThread().interrupt();
      fallBack(exchange);
    }
  }

  private void giveUp(ModelExchange exchange, String why) {
    long now = npcs.now();
    if (now >= nextWarningAt || now < nextWarningAt - WARNING_GAP_MILLIS) {
      nextWarningAt = now + WARNING_GAP_MILLIS;
      LOG.warn(
          "The rules answer for agent {} in place of the model: {}", exchange.npc.entity(), why);
    }
    fallBack(exchange);
  }

  private void fallBack(ModelExchange exchange) {
    exchange.lane.setDelivering(true);
    exchanges.end(exchange);
    rules.respond(exchange.heard);
  }
}
