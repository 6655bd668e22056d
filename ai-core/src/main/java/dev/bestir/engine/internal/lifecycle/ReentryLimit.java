package dev.bestir.engine.internal.lifecycle;

import dev.bestir.engine.internal.state.AgentRegistry;
import org.jspecify.annotations.Nullable;

/**
 * Stops callbacks that answer each change with another for ever. They can do that in two ways: by
 * calls that nest, and by adding to a queue of changes while it is being worked off. Past either
 * limit, the engine refuses every call from a callback until the chain has unwound.
 */
public final class ReentryLimit {
  private static final int MOST_NESTED = 100;
  private static final int SPARE_CHANGES = 1000;
  private static final int CHANGES_AN_AGENT = 4;

  private final AgentRegistry registry;
  private boolean tooDeep;
  private int openQueues;
  private long changesLeft;

  public ReentryLimit(AgentRegistry registry) {
    this.registry = registry;
  }

  /** Returns why a call that is made inside this many others is refused, or null. */
  public @Nullable String refusal(int depth) {
    // Refusing only the deepest call would leave a callback that makes two with 2^100 to try.
    tooDeep = depth > 1 && (tooDeep || depth >= MOST_NESTED);
    if (tooDeep) {
      return "Callbacks have called back into the engine 100 deep, so one of them is in a loop";
    }
    return openQueues > 0 && changesLeft < 0
        ? "Callbacks keep answering each change of state or archetype with another"
        : null;
  }

  void openQueue(int waiting) {
    if (openQueues++ == 0) {
      changesLeft = SPARE_CHANGES + waiting + (long) CHANGES_AN_AGENT * registry.end();
    }
  }

  void countChange() {
    changesLeft--;
  }

  void closeQueue() {
    openQueues--;
  }
}
