package dev.bestir.testkit;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.Order;
import dev.bestir.tree.Detail;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Checks any domain against the rules that the engine relies on. */
public final class Rules {
  private static final double TOLERANCE = 0.15;

  /** Counts may differ by this many standard deviations of chance, if that is more. */
  private static final double DEVIATIONS = 3;

  private static final int SAVES = 7;
  private static final int TICKS_BETWEEN_DISRUPTIONS = 13;

  private Rules() {}

  /**
   * Plays six fresh scenes, each for this much game time, and checks that the domain:
   *
   * <ul>
   *   <li>does something, and throws nothing;
   *   <li>survives a save: a run that is handed from engine to engine ends as an unbroken one does;
   *   <li>names its senses' triggers rightly: when its agents poll all the same, no sense changes a
   *       fact in a turn that would have been skipped;
   *   <li>lives the same in every tier: each action succeeds as often at FULL as in BACKGROUND,
   *       within 15%, or what chance and the run's end explain;
   *   <li>ends each step once, and holds no claim without a goal, while agents are reset,
   *       suspended, given orders and detached at random.
   * </ul>
   *
   * @throws AssertionError naming every rule that is broken
   */
  public static void check(Supplier<Scene> scenes, Duration time) {
    int ticks = Math.toIntExact(time.dividedBy(Rehearsal.TICK));
    List<String> broken = new ArrayList<>();
    try {
      SceneRun full = new SceneRun(scenes.get(), Detail.FULL).run(ticks);
      if (full.stepsStarted() == 0) {
        broken.add("No step started, so there is nothing to check\n" + full.explainFirstAgent());
      }
      checkSaves(scenes, ticks, full, broken);
      checkTriggers(scenes.get(), ticks, broken);
      checkTiers(full, new SceneRun(scenes.get(), Detail.BACKGROUND).run(ticks), broken);
      checkDisruptions(new SceneRun(scenes.get(), Detail.FULL), ticks, broken);
    } catch (IllegalStateException fault) {
      broken.add("Its code throws: " + fault.getMessage());
      throw new AssertionError(String.join("\n", broken), fault);
    }
    if (!broken.isEmpty()) {
      throw new AssertionError(String.join("\n", broken));
    }
  }

  private static void checkSaves(
      Supplier<Scene> scenes, int ticks, SceneRun unbroken, List<String> broken) {
    if (new SceneRun(scenes.get(), Detail.FULL).run(ticks).digest() != unbroken.digest()) {
      broken.add(
          "Two runs with one seed differ: look for static state, a clock, or randomness that isn't the context's");
      return;
    }
    SceneRun reloaded = new SceneRun(scenes.get(), Detail.FULL);
    int done = 0;
    for (int save = 1; save <= SAVES; save++) {
      // The intervals are uneven, so that the saves don't all fall at the same phase of one of the
      // domain's cycles.
      int next = (int) ((long) ticks * save * save / (SAVES * SAVES + 1));
      reloaded.run(next - done).saveIntoNewEngine();
      done = next;
    }
    if (reloaded.run(ticks - done).digest() != unbroken.digest()) {
      broken.add(
          "It doesn't survive a save: look for a leaf, sense or service that keeps state in a field instead of a cell");
    }
  }

  private static void checkTriggers(Scene scene, int ticks, List<String> broken) {
    try {
      new SceneRun(scene, Detail.FULL, true).run(ticks);
    } catch (IllegalStateException missed) {
      broken.add("It lives differently when it polls: " + missed.getMessage());
    }
  }

  private static void checkTiers(SceneRun full, SceneRun background, List<String> broken) {
    Set<String> actions = new TreeSet<>(full.successes.keySet());
    actions.addAll(background.successes.keySet());
    for (String action : actions) {
      int atFull = full.successes.getOrDefault(action, 0);
      int inBackground = background.successes.getOrDefault(action, 0);
      int larger = Math.max(atFull, inBackground);
      if (Math.abs(atFull - inBackground)
          > Math.max(TOLERANCE * larger, DEVIATIONS * Math.sqrt(larger))) {
        broken.add(
            "Its life depends on the tier: %s succeeded %d times at FULL and %d in BACKGROUND. Count elapsed time, not ticks"
                .formatted(action, atFull, inBackground));
      }
    }
  }

  private static void checkDisruptions(SceneRun sceneRun, int ticks, List<String> broken) {
    SplittableRandom random = new SplittableRandom(ticks);
    for (int done = 0; done < ticks; done += TICKS_BETWEEN_DISRUPTIONS) {
      List<Agent> agents = sceneRun.run(TICKS_BETWEEN_DISRUPTIONS - 1).agents();
      if (!agents.isEmpty()) {
        Agent agent = agents.get(random.nextInt(agents.size()));
        disrupt(agent, random, broken);
        sceneRun.run(1);
        agent.cancelOrder();
        if (agent.state() == Agent.State.SUSPENDED) {
          agent.setState(Agent.State.ACTIVE);
        }
      }
    }
    sceneRun.agents().forEach(Agent::detach);
    sceneRun
        .unbalancedSteps()
        .forEach(step -> broken.add("A step wasn't ended exactly once: " + step));
  }

  private static void disrupt(Agent agent, SplittableRandom random, List<String> broken) {
    if (agent.state() != Agent.State.ACTIVE) {
      return;
    }
    switch (random.nextInt(3)) {
      case 0 -> agent.order(Order.hold());
      case 1 -> agent.setState(Agent.State.SUSPENDED);
      default -> agent.reset();
    }
    Explanation after = agent.explain();
    if (after.goal().isEmpty() && !after.claims().isEmpty()) {
      broken.add("A claim outlived its goal\n" + after);
    }
  }
}
