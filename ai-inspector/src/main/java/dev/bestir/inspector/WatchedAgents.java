package dev.bestir.inspector;

import static java.util.Objects.requireNonNullElse;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Fault;
import dev.bestir.engine.Listener;
import dev.bestir.tree.Reason;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the timelines of the agents that were selected last, so that a hidden tab or a look at
 * another agent loses nothing. It is used only on the engine's thread.
 */
final class WatchedAgents implements Listener {
  private static final int MOST_WATCHED = 16;

  /** The least lately shown comes first. */
  private final Map<Long, DecisionTimeline> timelines = new LinkedHashMap<>();

  /** The same entities, so that an event about any other agent allocates nothing. */
  private long[] entities = {};

  /** Starts or goes on watching an agent. */
  void watch(Engine engine, Agent agent) {
    if (timelines.isEmpty()) {
      engine.addListener(this);
    }
    DecisionTimeline known = timelines.remove(agent.entity());
    timelines.put(
        agent.entity(),
        known != null && known.agent.equals(agent) ? known : new DecisionTimeline(engine, agent));
    if (timelines.size() > MOST_WATCHED) {
      timelines.remove(timelines.keySet().iterator().next());
    }
    entities = timelines.keySet().stream().mapToLong(Long::longValue).toArray();
  }

  /** Returns the entity's decisions, the latest first, even if it is no longer an agent. */
  List<InspectorFrame.Decision> decisionsOf(long entity) {
    DecisionTimeline timeline = timelineOf(entity);
    return timeline == null ? List.of() : timeline.latestFirst();
  }

  @Override
  public void goalChanged(
      long entity, String archetype, @Nullable String from, @Nullable String to) {
    DecisionTimeline timeline = timelineOf(entity);
    if (timeline != null) {
      timeline.addGoalChange(requireNonNullElse(from, ""), requireNonNullElse(to, ""));
    }
  }

  @Override
  public void choiceMade(long entity, String archetype, String fact, long subject, Reason reason) {
    DecisionTimeline timeline = timelineOf(entity);
    if (timeline != null) {
      timeline.addChoice(fact, subject, reason);
    }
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
    DecisionTimeline timeline = timelineOf(entity);
    if (timeline != null) {
      timeline.add(kind, subject, detail, "");
    }
  }

  private @Nullable DecisionTimeline timelineOf(long entity) {
    for (long watched : entities) {
      if (watched == entity) {
        return timelines.get(entity);
      }
    }
    return null;
  }
}
