package dev.bestir.inspector;

import static java.util.Objects.requireNonNullElse;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.Fault;
import dev.bestir.engine.Listener;
import dev.bestir.tree.Reason;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The latest decisions of the one agent that a browser has selected. */
final class DecisionTimeline implements Listener {
  private static final int MOST_DECISIONS = 200;

  final Agent agent;

  private final Engine engine;
  private final long watched;
  private final Deque<InspectorFrame.Decision> decisions = new ArrayDeque<>();

  /** Starts with the agent's own short history of steps. */
  DecisionTimeline(Engine engine, Agent agent) {
    this.engine = engine;
    this.agent = agent;
    this.watched = agent.entity();
    for (Explanation.Event event : agent.explain().history()) {
      decisions.addLast(
          new InspectorFrame.Decision(
              event.time(), "ENDED", event.action(), event.reason().words()));
    }
  }

  List<InspectorFrame.Decision> latestFirst() {
    return List.copyOf(decisions);
  }

  @Override
  public void goalChanged(
      long entity, String archetype, @Nullable String from, @Nullable String to) {
    add(entity, "GOAL", requireNonNullElse(to, ""), requireNonNullElse(from, ""));
  }

  @Override
  public void goalShelved(long entity, String archetype, String goal, Reason reason) {
    add(entity, "SHELVED", goal, reason.words());
  }

  @Override
  public void stepStarted(long entity, String archetype, String action) {
    add(entity, "STARTED", action, "");
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    add(entity, ending.name(), action, reason.words());
  }

  @Override
  public void orderEnded(long entity, int order, Reason reason) {
    add(entity, "ORDER", "", reason.words());
  }

  @Override
  public void fault(Fault fault) {
    add(fault.entity(), "FAULT", fault.where(), fault.cause().toString());
  }

  private void add(long entity, String kind, String subject, String detail) {
    if (entity == watched) {
      if (decisions.size() == MOST_DECISIONS) {
        decisions.removeLast();
      }
      decisions.addFirst(new InspectorFrame.Decision(engine.now(), kind, subject, detail));
    }
  }
}
