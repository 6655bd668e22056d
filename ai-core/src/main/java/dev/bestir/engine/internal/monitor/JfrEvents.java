package dev.bestir.engine.internal.monitor;

import dev.bestir.engine.Stats;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.plan.Planner;
import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Threshold;
import org.jspecify.annotations.Nullable;

/** One engine's Flight Recorder events. They are reused, so that recording allocates nothing. */
final class JfrEvents {
  private final TickEvent tick = new TickEvent();
  private final SearchEvent search = new SearchEvent();
  private boolean inTick;
  private boolean inSearch;

  @Name("dev.bestir.Tick")
  @Label("Slow AI tick")
  @Description("A tick of one engine")
  @Category("Bestir")
  @Threshold("10 ms")
  @StackTrace(false)
  static final class TickEvent extends Event {
    @Label("Tick")
    long number;

    @Label("Agents")
    int agents;

    @Label("Turns")
    long turns;

    @Label("Searches")
    long searches;

    @Label("Search steps")
    long searchSteps;

    @Label("Backlog")
    int backlog;
  }

  @Name("dev.bestir.Search")
  @Label("Slow plan search")
  @Description("One agent's search for a plan")
  @Category("Bestir")
  @Threshold("1 ms")
  @StackTrace(false)
  static final class SearchEvent extends Event {
    @Label("Entity")
    long entity;

    @Label("Archetype")
    String archetype = "";

    @Label("Goal")
    String goal = "";

    @Label("Outcome")
    String outcome = "";

    @Label("Steps")
    int steps;
  }

  private JfrEvents() {}

  /** Loading an event's class is slow, so that waits until somebody has used the recorder. */
  static @Nullable JfrEvents onceRecorderStarts() {
    return FlightRecorder.isInitialized() ? new JfrEvents() : null;
  }

  void beginTick(Stats stats) {
    inTick = tick.isEnabled();
    if (inTick) {
      tick.turns = stats.turns();
      tick.searches = stats.searches();
      tick.searchSteps = stats.searchSteps();
      tick.begin();
    }
  }

  void endTick(Stats stats) {
    if (inTick) {
      tick.end();
      tick.number = stats.ticks();
      tick.agents = stats.agents();
      tick.turns = stats.turns() - tick.turns;
      tick.searches = stats.searches() - tick.searches;
      tick.searchSteps = stats.searchSteps() - tick.searchSteps;
      tick.backlog = stats.backlog();
      tick.commit();
    }
  }

  void beginSearch() {
    inSearch = search.isEnabled();
    if (inSearch) {
      search.begin();
    }
  }

  void endSearch(AgentState agent, CompiledGoal goal, Planner.Outcome outcome, int steps) {
    if (inSearch) {
      search.end();
      search.entity = agent.entity;
      search.archetype = agent.archetype.identifier;
      search.goal = goal.name;
      search.outcome = outcome.name();
      search.steps = steps;
      search.commit();
    }
  }
}
