package dev.bestir.testkit;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Listener;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** One run of a scene at one tier, with a count of its steps. */
final class SceneRun implements Listener {
  final Map<String, Integer> successes = new HashMap<>();
  private final Map<String, Integer> startsMinusEnds = new TreeMap<>();
  private final Scene scene;
  private final Detail detail;
  private final boolean audited;
  private Engine engine;
  private int stepsStarted;

  SceneRun(Scene scene, Detail detail) {
    this(scene, detail, false);
  }

  /** With {@code audited}, agents poll, and a sense whose triggers miss a change throws. */
  SceneRun(Scene scene, Detail detail, boolean audited) {
    this.scene = scene;
    this.detail = detail;
    this.audited = audited;
    this.engine = build();
    scene.connect(engine);
    scene.populate(engine);
    agents().forEach(agent -> agent.setThrottleable(true));
  }

  private Engine build() {
    EngineBuilder builder = Engine.builder();
    scene.configure(builder);
    if (audited) {
      builder.auditTriggers();
    }
    return builder.detail(DetailPolicy.always(detail)).listener(this).strict().build();
  }

  SceneRun run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      scene.tick(engine, Rehearsal.TICK);
    }
    return this;
  }

  /** Lets a new engine carry on from a snapshot, with the same host. */
  void saveIntoNewEngine() {
    engine.drain();
    byte[] saved = engine.save();
    engine = build();
    engine.load(saved);
    scene.connect(engine);
  }

  long digest() {
    return engine.digest();
  }

  int stepsStarted() {
    return stepsStarted;
  }

  List<Agent> agents() {
    List<Agent> agents = new ArrayList<>();
    engine.forEachAgent(entity -> agents.add(requireNonNull(engine.agent(entity))));
    return agents;
  }

  String explainFirstAgent() {
    return agents().stream()
        .findFirst()
        .map(agent -> agent.explain().toString())
        .orElse("The scene has no agents");
  }

  Set<String> unbalancedSteps() {
    return startsMinusEnds.keySet();
  }

  @Override
  public void stepStarted(long entity, String archetype, String action) {
    stepsStarted++;
    count(entity, action, 1);
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    count(entity, action, -1);
    if (ending == Ending.SUCCEEDED) {
      successes.merge(archetype + "'s " + action, 1, Integer::sum);
    }
  }

  private void count(long entity, String action, int change) {
    startsMinusEnds.merge(
        action + " of #" + entity,
        change,
        (before, added) -> before + added == 0 ? null : before + added);
  }
}
