package dev.bestir.inspector;

import dev.bestir.engine.Engine;
import dev.bestir.engine.Inbox;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The way to one engine from the inspector's threads. */
final class Zone {
  private static final int ROOM = 32;

  final String name;

  /** Read and written only on the engine's thread, as is the next. */
  final Troubles troubles;

  Frame.@Nullable Reload lastReload;

  private final Inbox questions;
  private final Inbox reloads;

  Zone(String name, Engine engine) {
    this.name = name;
    this.troubles = new Troubles(engine);
    this.questions = engine.inbox().reserve(ROOM);
    this.reloads = engine.inbox().reserve(1);
    chore(inside -> inside.addListener(troubles));
  }

  /**
   * Has the code run at a tick boundary, unless the answer is cancelled first. What it throws goes
   * into the answer, and never into the host's tick.
   */
  <T> CompletableFuture<T> ask(Function<Engine, T> code) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    Consumer<Engine> message =
        engine -> {
          try {
            if (!answer.isDone()) {
              answer.complete(code.apply(engine));
            }
          } catch (RuntimeException e) {
            answer.completeExceptionally(e);
          }
        };
    if (!questions.post(message)) {
      answer.completeExceptionally(Refusal.stalled());
    }
    return answer;
  }

  /** Runs the reload once, however often it is asked for before the next tick boundary. */
  void reloadSoon(Consumer<Engine> reload) {
    reloads.post(reload);
  }

  /** Takes room of its own, so that a heap of questions to a stalled engine can't crowd it out. */
  void chore(Consumer<Engine> code) {
    questions.reserve(1).post(code);
  }

  void close() {
    chore(engine -> engine.removeListener(troubles));
  }
}
