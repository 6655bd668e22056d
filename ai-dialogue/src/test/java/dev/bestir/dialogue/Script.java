package dev.bestir.dialogue;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.FinishReason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

/**
 * A model that gives set replies, and its executor. It answers at once, or when the test lets it.
 */
final class Script implements ChatModel, Executor {
  final Deque<String> replies = new ArrayDeque<>();
  final List<ChatRequest> requests = new ArrayList<>();
  final Deque<Runnable> waiting = new ArrayDeque<>();
  boolean slow;
  FinishReason finish = FinishReason.STOP;

  /** Replies are written with single quotes. */
  Script(String... replies) {
    Stream.of(replies).forEach(reply -> this.replies.add(reply.replace('\'', '"')));
  }

  static Script slow(String... replies) {
    Script script = new Script(replies);
    script.slow = true;
    return script;
  }

  Yard yard() {
    return new Yard(settings -> settings.model(this, this));
  }

  @Override
  public ChatResponse doChat(ChatRequest request) {
    requests.add(request);
    return ChatResponse.builder()
        .aiMessage(AiMessage.from(replies.remove()))
        .finishReason(finish)
        .build();
  }

  @Override
  public void execute(Runnable call) {
    if (slow) {
      waiting.add(call);
    } else {
      call.run();
    }
  }

  void answer() {
    waiting.remove().run();
  }
}
