package dev.bestir.engine.internal.state;

import dev.bestir.tree.Reason;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The agents whose plans are to be cancelled. Any code may ask for that at any moment, even a leaf
 * of that plan, so the cancelling itself waits until no leaf is on the stack.
 */
public final class PendingCancels {
  private final ArrayDeque<AgentState> agents = new ArrayDeque<>();

  /** Queues the cancellation, and keeps more of the plan from starting until then. */
  public void request(AgentState agent, Reason why) {
    if (agent.index < 0) {
      return;
    }
    if (agent.index == agent.zone().visiting) {
      agent.zone().halted = true;
    }
    if (agent.pendingCancel == null) {
      agent.pendingCancel = why;
      agents.add(agent);
    }
  }

  public boolean isEmpty() {
    return agents.isEmpty();
  }

  public @Nullable AgentState poll() {
    return agents.poll();
  }
}
