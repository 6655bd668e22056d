package dev.bestir.dialogue;

import static java.util.Objects.requireNonNull;

import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Starts calls on the host's executor, within the caps. A call counts until its thread returns,
 * wanted or not, and a player has one at most: so a model that hangs can tie up only so many
 * threads, and one player can't take them all.
 */
final class ModelCalls {
  private static final long MINUTE = 60_000;

  private final DialogueSettings settings;
  private final SpeechQueue lanes;
  private final AtomicInteger running = new AtomicInteger();
  private long started;
  long failed;
  long timedOut;
  long unreadable;
  long refused;
  long dropped;
  long rateLimited;

  ModelCalls(DialogueSettings settings, SpeechQueue lanes) {
    this.settings = settings;
    this.lanes = lanes;
  }

  boolean isWithinRate(SpeechQueue.Lane lane, long now) {
    return recovery(lane, now) <= now + MINUTE;
  }

  private long recovery(SpeechQueue.Lane lane, long now) {
    return Math.max(now, lane.rateRecoversAt) + MINUTE / settings.callsPerMinute();
  }

  boolean hasRoom(SpeechQueue.Lane lane) {
    return !lane.inCall && running.get() < settings.callsInFlight();
  }

  /**
   * Starts a call, whose reply is also parsed off the tick. One that the executor refuses has
   * failed already.
   */
  Future<Intent> start(
      SpeechQueue.Lane lane, List<ChatMessage> messages, List<Capability> advertised, long now) {
    DialogueSettings.Model model = requireNonNull(settings.model());
    ChatRequest.Builder request = ChatRequest.builder().messages(List.copyOf(messages));
    FutureTask<Intent> call =
        new FutureTask<>(
            () -> {
              if (model
                  .chat()
                  .supportedCapabilities()
                  .contains(dev.langchain4j.model.chat.Capability.RESPONSE_FORMAT_JSON_SCHEMA)) {
                request.responseFormat(ReplySchema.of(advertised));
              }
              ChatResponse response = model.chat().chat(request.build());
              return StepsJson.readReply(response.aiMessage().text());
            });
    started++;
    lane.rateRecoversAt = recovery(lane, now);
    lane.inCall = true;
    running.incrementAndGet();
    lanes.sendToBack(lane);
    try {
      model
          .executor()
          .execute(
              () -> {
                call.run();
                ended(lane);
              });
      return call;
    } catch (RuntimeException rejected) {
      ended(lane);
      return CompletableFuture.failedFuture(rejected);
    }
  }

  private void ended(SpeechQueue.Lane lane) {
    running.decrementAndGet();
    lane.inCall = false;
    lanes.nudge();
  }

  record Counts(
      long calls,
      long failed,
      long timedOut,
      long unreadable,
      long refused,
      long dropped,
      long rateLimited)
      implements Dialogue.ModelStats {}

  Dialogue.ModelStats stats() {
    return new Counts(started, failed, timedOut, unreadable, refused, dropped, rateLimited);
  }
}
