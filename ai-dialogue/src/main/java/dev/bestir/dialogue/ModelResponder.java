package dev.bestir.dialogue;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes a line through its rounds with the model. A question's answer or a refusal goes back to the
 * model for another round. Whenever the model fails, the rules read the line instead, which is safe
 * because no deed is done before an exchange's last reply.
 */
final class ModelResponder {
  private static final Logger LOG = LoggerFactory.getLogger(Dialogue.class);

  /** How long to wait for a thread that only a call already given up on can free. */
  private static final long GRACE_MILLIS = 1000;

  private static final long WARNING_GAP_MILLIS = 10_000;

  private final DialogueWiring desk;
  private int awaited;
  private long nextWarningAt;

  ModelResponder(DialogueWiring desk) {
    this.desk = desk;
  }

  void begin(
      SpeechQueue.Lane lane, Agent npc, SpeechQueue.Item line, RuleResponder.Setting setting) {
    lane.exchange = new ModelExchange(npc, line, setting, desk.engine.now());
    desk.talks.extend(npc, line.from(), desk.settings.timeoutMillis() * desk.settings.rounds());
  }

  void advance(SpeechQueue.Lane lane, long now) {
    ModelExchange exchange = lane.exchange;
    if (exchange == null) {
      return;
    }
    Future<Intent> call = exchange.call;
    exchange.dueAt = exchange.roundStartedAt + desk.settings.timeoutMillis();
    if (exchange.npc.state() != Agent.State.ACTIVE
        || !ConversationTable.isTalking(desk.mind(exchange.npc), exchange.player)) {
      desk.calls.dropped++;
      end(lane, exchange);
    } else if (call != null && call.isDone()) {
      collect(lane, exchange, call);
    } else if (now >= exchange.dueAt) {
      desk.calls.timedOut++;
      giveUp(lane, exchange, "it timed out");
    } else if (call == null) {
      tryToCall(lane, exchange, now);
    }
  }

  private void tryToCall(SpeechQueue.Lane lane, ModelExchange exchange, long now) {
    long graceEnds = exchange.roundStartedAt + GRACE_MILLIS;
    if (!desk.calls.isWithinRate(lane, now)) {
      desk.calls.rateLimited++;
      fallBack(lane, exchange);
    } else if (desk.calls.hasRoom(lane)) {
      // The prompt is dear, and while a model hangs most lines never get a call.
      if (exchange.messages.isEmpty()) {
        exchange.messages.addAll(
            PromptBuilder.of(desk, exchange.npc, exchange.line, exchange.setting.history()));
      }
      Request parties = new Request(desk, exchange.npc.entity(), exchange.player);
      exchange.call =
          desk.calls.start(lane, exchange.messages, desk.boundary.advertised(parties), now);
      awaited++;
    } else if (now < graceEnds) {
      exchange.dueAt = Math.min(exchange.dueAt, graceEnds);
    } else if (awaited == 0 || lane.inCall) {
      desk.calls.timedOut++;
      giveUp(lane, exchange, "earlier calls have not returned");
    }
  }

  private void collect(SpeechQueue.Lane lane, ModelExchange exchange, Future<Intent> call) {
    exchange.call = null;
    awaited--;
    try {
      act(lane, exchange, call.get());
    } catch (ExecutionException failure) {
      Throwable cause = requireNonNull(failure.getCause());
      if (cause instanceof RefusalException unreadable) {
        desk.calls.unreadable++;
        giveUp(lane, exchange, unreadable.words());
      } else {
        desk.calls.failed++;
        // A provider's message may quote the key or the player, so only the type is logged.
        giveUp(lane, exchange, cause.getClass().getName());
      }
    } catch (InterruptedException impossibleOnceDone) {
      Thread.currentThread().interrupt();
      fallBack(lane, exchange);
    }
  }

  private void act(SpeechQueue.Lane lane, ModelExchange exchange, Intent intent) {
    long npc = exchange.npc.entity();
    boolean last = exchange.round == desk.settings.rounds();
    RequestStep.Call look = intent.look();
    if (intent.stop()) {
      end(lane, exchange);
      desk.answers.halt(exchange.npc, exchange.line);
      return;
    }
    try {
      if (look == null) {
        desk.answers.carryOut(exchange.npc, exchange.player, intent, "");
      } else {
        RequestStep.Call question = desk.boundary.checkQuestion(look, npc, exchange.player, "");
        Outcome found = desk.boundary.run(question, npc, exchange.player).outcome();
        if (!last) {
          again(exchange, intent, PromptBuilder.found(found));
          return;
        }
        desk.tell(npc, exchange.player, found.words());
      }
    } catch (RefusalException refusal) {
      desk.calls.refused++;
      if (!last) {
        again(exchange, intent, PromptBuilder.refused(refusal));
        return;
      }
      desk.tell(npc, exchange.player, refusal.words());
    }
    end(lane, exchange);
  }

  private void again(ModelExchange exchange, Intent intent, String result) {
    exchange.messages.addAll(PromptBuilder.round(intent, result));
    exchange.round++;
    exchange.roundStartedAt = desk.engine.now();
    desk.lanes.nudge();
  }

  private void giveUp(SpeechQueue.Lane lane, ModelExchange exchange, String why) {
    long now = desk.engine.now();
    if (now >= nextWarningAt || now < nextWarningAt - WARNING_GAP_MILLIS) {
      nextWarningAt = now + WARNING_GAP_MILLIS;
      LOG.warn(
          "The rules answer for agent {} in place of the model: {}", exchange.npc.entity(), why);
    }
    fallBack(lane, exchange);
  }

  private void fallBack(SpeechQueue.Lane lane, ModelExchange exchange) {
    lane.delivering = true;
    end(lane, exchange);
    desk.answers.byRules(exchange.npc, exchange.line, exchange.setting);
  }

  private void end(SpeechQueue.Lane lane, ModelExchange exchange) {
    lane.exchange = null;
    if (exchange.call != null) {
      exchange.call.cancel(true);
      exchange.call = null;
      awaited--;
    }
    desk.lanes.nudge();
    desk.talks.extend(exchange.npc, exchange.player, 0);
  }

  /** Gives the exchanges up, so that their replies go nowhere. */
  void drop(Predicate<ModelExchange> unwanted) {
    for (SpeechQueue.Lane lane : desk.lanes.all()) {
      ModelExchange exchange = lane.exchange;
      if (exchange != null && unwanted.test(exchange)) {
        desk.calls.dropped++;
        end(lane, exchange);
      }
    }
  }
}
