package dev.bestir.inspector;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Explanation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The latest decisions of one agent that a browser has selected. It outlasts the agent. */
final class DecisionTimeline {
  private static final int MOST_DECISIONS = 200;

  final Agent agent;
  private final Engine engine;
  private final Deque<InspectorFrame.Decision> decisions = new ArrayDeque<>();
  private long added;

  /** Starts with the agent's own short history of steps. */
  DecisionTimeline(Engine engine, Agent agent) {
    this.engine = engine;
    this.agent = agent;
    for (Explanation.Event event : agent.explain().history()) {
      decisions.addLast(
          new InspectorFrame.Decision(
              event.time(), "ENDED", event.action(), event.reason().words(), 0, null, ""));
    }
  }

  List<InspectorFrame.Decision> latestFirst() {
    return List.copyOf(decisions);
  }

  void add(String kind, String subject, String detail, String why) {
    if (decisions.size() == MOST_DECISIONS) {
      decisions.removeLast();
    }
    decisions.addFirst(
        new InspectorFrame.Decision(
            engine.now(), kind, subject, detail, ++added, engine.context().hour(), why));
  }
}
