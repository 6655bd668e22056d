package dev.bestir.inspector;

import dev.bestir.engine.Engine;
import dev.bestir.engine.Inbox;
import dev.bestir.engine.Listener;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One engine that the inspector shows. The inspector's threads reach it only through its inbox. It
 * is a listener only so that the engine keeps it alive, since the inspector doesn't.
 */
final class InspectedEngine implements Listener {
  private static final int MOST_PENDING_REQUESTS = 32;

  final String name;

  /** This and {@link #lastReload} are used only on the engine's thread. */
  final ProblemTracker problems;

  InspectorFrame.@Nullable ReloadResult lastReload;

  /** Used only on the engine's thread. */
  final WatchedAgents watched = new WatchedAgents();

  private final Inbox requests;
  private final Inbox reloads;

  InspectedEngine(String name, Engine engine) {
    this.name = name;
    this.problems = new ProblemTracker(engine);
    this.requests = engine.inbox().reserve(MOST_PENDING_REQUESTS);
    this.reloads = engine.inbox().reserve(1);
    postGuaranteed(
        inside -> {
          inside.addListener(problems);
          inside.addListener(this);
        });
  }

  /**
   * Has the code run at a tick boundary, unless the answer is cancelled first. What it throws goes
   * into the answer, and never into the host's tick.
   */
  <T> CompletableFuture<T> submit(Function<Engine, T> code) {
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
    if (!requests.post(message)) {
      answer.completeExceptionally(HttpStatusException.stalled());
    }
    return answer;
  }

  /** Runs the reload once, however often it is asked for before the next tick boundary. */
  void reloadSoon(Consumer<Engine> reload) {
    reloads.post(reload);
  }

  /**
   * Reserves its own room in the inbox, so that requests piled up for a stalled engine can't crowd
   * it out.
   */
  private void postGuaranteed(Consumer<Engine> code) {
    requests.reserve(1).post(code);
  }

  void close() {
    postGuaranteed(
        engine -> {
          engine.removeListener(problems);
          engine.removeListener(watched);
          engine.removeListener(this);
        });
  }
}
