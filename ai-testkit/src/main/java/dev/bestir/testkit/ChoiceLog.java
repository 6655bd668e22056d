package dev.bestir.testkit;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.Listener;
import dev.bestir.testkit.DecisionDifference.Choice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What the agents of one run decided in the latest tick, to hold against another run's. */
final class ChoiceLog implements Listener {
  private final Engine engine;
  private final Map<Long, List<Choice>> choices = new HashMap<>();

  ChoiceLog(Engine engine) {
    this.engine = engine;
    engine.addListener(this);
  }

  /** Returns the first difference since the last call. With none, it empties both logs. */
  static @Nullable DecisionDifference firstDifference(
      long seed, ChoiceLog before, ChoiceLog after) {
    Set<Long> entities = new TreeSet<>(before.choices.keySet());
    entities.addAll(after.choices.keySet());
    for (long entity : entities) {
      List<Choice> first = before.choices.getOrDefault(entity, List.of());
      List<Choice> second = after.choices.getOrDefault(entity, List.of());
      for (int i = 0; i < Math.max(first.size(), second.size()); i++) {
        if (i >= first.size() || i >= second.size() || !isSame(first.get(i), second.get(i))) {
          Choice one = i < first.size() ? first.get(i) : before.current(entity);
          Choice other = i < second.size() ? second.get(i) : after.current(entity);
          return new Difference(
              seed,
              before.engine.now(),
              entity,
              before.withWhyNot(entity, one, other.goal()),
              after.withWhyNot(entity, other, one.goal()));
        }
      }
    }
    before.choices.clear();
    after.choices.clear();
    return null;
  }

  /** Stops listening, since wording every decision is slow. */
  void stop() {
    engine.removeListener(this);
  }

  @Override
  public void goalChanged(
      long entity, String archetype, @Nullable String from, @Nullable String to) {
    // A goal's end isn't a choice: the next goal is.
    if (to != null) {
      log(entity, archetype, to, "");
    }
  }

  @Override
  public void stepStarted(long entity, String archetype, String action) {
    Agent agent = engine.agent(entity);
    log(entity, archetype, agent == null ? "" : orEmpty(agent.goal()), action);
  }

  private void log(long entity, String archetype, String goal, String action) {
    choices
        .computeIfAbsent(entity, key -> new ArrayList<>())
        .add(new LoggedChoice(archetype, goal, action, true, reason(engine.agent(entity)), ""));
  }

  // Reasons are left out, because an edit may reword one and change nothing.
  private static boolean isSame(Choice one, Choice other) {
    return one.goal().equals(other.goal()) && one.action().equals(other.action());
  }

  private Choice current(long entity) {
    Agent agent = engine.agent(entity);
    return agent == null
        ? new LoggedChoice("", "", "", false, "", "")
        : new LoggedChoice(
            agent.archetype(),
            orEmpty(agent.goal()),
            orEmpty(agent.action()),
            false,
            reason(agent),
            "");
  }

  private static String orEmpty(@Nullable String name) {
    return name == null ? "" : name;
  }

  private static String reason(@Nullable Agent agent) {
    return agent == null ? "" : agent.decision().reason();
  }

  private Choice withWhyNot(long entity, Choice choice, String rival) {
    Agent agent = engine.agent(entity);
    if (agent == null || rival.isEmpty() || rival.equals(choice.goal())) {
      return choice;
    }
    String whyNot =
        agent.explain().goals().stream()
            .filter(goal -> goal.name().equals(rival))
            .findFirst()
            .map(Explanation.Goal::summary)
            .orElse("its profile doesn't list that goal");
    return new LoggedChoice(
        choice.archetype(),
        choice.goal(),
        choice.action(),
        choice.isNew(),
        choice.reason(),
        whyNot);
  }

  record Difference(long seed, long time, long entity, Choice before, Choice after)
      implements DecisionDifference {}

  record LoggedChoice(
      String archetype, String goal, String action, boolean isNew, String reason, String whyNot)
      implements Choice {}
}
