package dev.bestir.dialogue.internal.model;

import static java.util.Objects.requireNonNull;

import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import dev.bestir.dialogue.internal.support.DialogueSettings;
import dev.bestir.dialogue.internal.talk.SpeakerLane;
import dev.bestir.dialogue.internal.talk.SpeechQueue;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.model.chat.request.ChatRequest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Starts calls to the model on the host's executor, within the limits on rate and threads. A call
 * counts until its thread returns, even if it was given up on, and a player has one at most. So a
 * model that hangs can tie up only so many threads, and one player can't take them all.
 */
public final class ModelCalls {
  private static final long MINUTE = 60_000;

  private final DialogueSettings settings;
  private final SpeechQueue queue;
  private final ModelCallStats stats;
  private final AtomicInteger running = new AtomicInteger();

  public ModelCalls(DialogueSettings settings, SpeechQueue queue, ModelCallStats stats) {
    this.settings = settings;
    this.queue = queue;
    this.stats = stats;
  }

  public boolean isWithinRate(SpeakerLane lane, long now) {
    return recoveryAfterOneMore(lane, now) <= now + MINUTE;
  }

  private long recoveryAfterOneMore(SpeakerLane lane, long now) {
    return Math.max(now, lane.rateRecoversAt()) + MINUTE / settings.callsPerMinute();
  }

  public boolean hasRoom(SpeakerLane lane) {
    return !lane.isInCall() && running.get() < settings.callsInFlight();
  }

  /**
   * Starts a call. Its reply is parsed on the executor too, off the tick. If the executor refuses
   * it, the future has failed already.
   */
  public Future<ModelReply> start(
      SpeakerLane lane, List<ChatMessage> messages, List<CapabilitySpec> advertised, long now) {
    DialogueSettings.Model model = requireNonNull(settings.model());
    ChatRequest.Builder request = ChatRequest.builder().messages(List.copyOf(messages));
    FutureTask<ModelReply> call =
        new FutureTask<>(
            () -> {
              if (model
                  .chat()
                  .supportedCapabilities()
                  .contains(dev.langchain4j.model.chat.Capability.RESPONSE_FORMAT_JSON_SCHEMA)) {
                request.responseFormat(ReplySchema.of(advertised));
              }
              return ModelReplyParser.parse(model.chat().chat(request.build()));
            });
    stats.countStarted();
    lane.setRateRecoversAt(recoveryAfterOneMore(lane, now));
    lane.setInCall(true);
    running.incrementAndGet();
    queue.sendToBack(lane);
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

  private void ended(SpeakerLane lane) {
    running.decrementAndGet();
    lane.setInCall(false);
    queue.markChanged();
  }
}
