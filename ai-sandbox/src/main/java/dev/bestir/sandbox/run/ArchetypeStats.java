package dev.bestir.sandbox.run;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Listener;
import dev.bestir.tree.Reason;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Counts, for each archetype, the time spent on each goal and the steps that were completed. */
final class ArchetypeStats implements Listener {
  private final Engine engine;
  private final Map<String, Counts> kinds = new HashMap<>();

  /** One archetype's counts. */
  private static final class Counts {
    final Map<String, Tally> goals = new HashMap<>();
    final Map<String, Tally> actions = new HashMap<>();
  }

  /** A goal's start times are subtracted and its end times added, so nothing is kept per agent. */
  private static final class Tally {
    long sum;
    long open;
  }

  /** Starts counting now. */
  ArchetypeStats(Engine engine) {
    this.engine = engine;
    for (String archetype : engine.archetypes()) {
      listed(archetype, "goals").forEach(goal -> tally(kind(archetype).goals, goal));
      listed(archetype, "actions").forEach(action -> tally(kind(archetype).actions, action));
    }
    engine.forEachAgent(
        entity -> {
          Agent agent = requireNonNull(engine.agent(entity));
          goalChanged(entity, agent.archetype(), null, agent.goal());
        });
    engine.addListener(this);
  }

  @Override
  public void goalChanged(
      long entity, String archetype, @Nullable String from, @Nullable String to) {
    Counts kind = kind(archetype);
    if (from != null) {
      Tally ended = tally(kind.goals, from);
      ended.sum += engine.now();
      ended.open--;
    }
    if (to != null) {
      Tally begun = tally(kind.goals, to);
      begun.sum -= engine.now();
      begun.open++;
    }
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    if (ending == Ending.SUCCEEDED) {
      tally(kind(archetype).actions, action).sum++;
    }
  }

  /** Returns how many agents each archetype has, for those that have or had any. */
  Map<String, Integer> population(Scenario scenario) {
    Map<String, Integer> counts = new TreeMap<>();
    engine.archetypes().stream()
        .filter(archetype -> scenario.deaths(archetype) > 0)
        .forEach(archetype -> counts.put(archetype, 0));
    engine.forEachAgent(
        entity -> counts.merge(requireNonNull(engine.agent(entity)).archetype(), 1, Integer::sum));
    return counts;
  }

  Map<String, Double> goalSeconds(String archetype) {
    Map<String, Double> seconds = new TreeMap<>();
    kind(archetype)
        .goals
        .forEach(
            (goal, tally) ->
                seconds.put(goal, (double) (tally.sum + tally.open * engine.now()) / 1000));
    return seconds;
  }

  Map<String, Long> actionsCompleted(String archetype) {
    Map<String, Long> counts = new TreeMap<>();
    kind(archetype).actions.forEach((action, tally) -> counts.put(action, tally.sum));
    return counts;
  }

  /** Returns the short names in a list of the profile's, less any that two domains share. */
  private List<String> listed(String archetype, String field) {
    List<String> names = new ArrayList<>();
    if (engine.profile(archetype).get(field) instanceof List<?> entries) {
      for (Object entry : entries) {
        String name = String.valueOf(entry instanceof Map<?, ?> map ? map.get("name") : entry);
        names.add(name.substring(name.indexOf(':') + 1));
      }
    }
    return names.stream().filter(name -> Collections.frequency(names, name) == 1).toList();
  }

  private Counts kind(String archetype) {
    return kinds.computeIfAbsent(archetype, name -> new Counts());
  }

  private static Tally tally(Map<String, Tally> tallies, String name) {
    return tallies.computeIfAbsent(name, key -> new Tally());
  }
}
