package dev.bestir.inspector;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Decision;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Explanation;
import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The latest decisions of one agent that a browser has selected. It outlasts the agent. */
final class DecisionTimeline {
  private static final int MOST_DECISIONS = 200;

  final Agent agent;
  private final long entity;
  private final Engine engine;
  private final Deque<InspectorFrame.Decision> decisions = new ArrayDeque<>();
  private long added;

  /** Starts with the agent's own short history of steps. */
  DecisionTimeline(Engine engine, Agent agent) {
    this.engine = engine;
    this.agent = agent;
    this.entity = agent.entity();
    for (Explanation.Event event : agent.explain().history()) {
      decisions.addLast(
          new InspectorFrame.Decision(
              event.time(), "ENDED", event.action(), event.reason().words(), 0, null, ""));
    }
  }

  List<InspectorFrame.Decision> latestFirst() {
    return List.copyOf(decisions);
  }

  void addGoalChange(String from, String to) {
    // An entity that has been attached again is another agent, which this one can't speak for.
    if (agent.equals(engine.agent(entity))) {
      Decision decision = agent.decision();
      add(
          "GOAL",
          to,
          from,
          Stream.concat(Stream.of("because " + decision.reason()), decision.details().stream())
              .collect(Collectors.joining("; ")));
    }
  }

  void addChoice(String fact, long subject, Reason reason) {
    add(
        "CHOICE",
        fact,
        subject == Key.NONE ? "nobody" : nameOf(subject),
        "because " + reason.words());
  }

  /** The name is taken now, since the subject may be dead by the time that anyone looks. */
  private String nameOf(long subject) {
    try {
      String name = engine.lens().nameOf(engine.context(), subject);
      return (name == null ? "#" : name + " #") + subject;
    } catch (RuntimeException e) {
      return "#" + subject; // A listener that threw would cost the agent its plan.
    }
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
