package dev.bestir.testkit;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Listener;
import dev.bestir.testkit.MeasureChange.Measure;
import dev.bestir.tree.Reason;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Plays one run, and measures it. */
final class RunTally implements Listener {
  private static final long SAMPLE_MILLIS = 1_000;

  /** One thing that is measured. */
  record Subject(Measure measure, String archetype, String name) {
    static final Comparator<Subject> ORDER =
        Comparator.comparing(Subject::measure)
            .thenComparing(Subject::archetype)
            .thenComparing(Subject::name);
  }

  private final ComparedRun run;
  private final Engine engine;
  private final Map<Subject, Double> counts = new HashMap<>();
  private final Map<String, Double> samples = new HashMap<>();
  private long nextSample;

  RunTally(ComparedRun run) {
    this.run = run;
    engine = run.engine();
    engine.addListener(this);
  }

  void tick() {
    long from = engine.now();
    run.tick();
    if (engine.now() == from) {
      throw new IllegalStateException("The host's tick must move game time on by at least 1 ms");
    }
    if (engine.now() >= nextSample) {
      nextSample = engine.now() + SAMPLE_MILLIS;
      engine.forEachAgent(entity -> sample(requireNonNull(engine.agent(entity))));
    }
  }

  private void sample(Agent agent) {
    samples.merge(agent.archetype(), 1.0, Double::sum);
    String goal = Objects.requireNonNullElse(agent.goal(), "no goal");
    counts.merge(new Subject(Measure.TIME, agent.archetype(), goal), 1.0, Double::sum);
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    if (ending == Ending.SUCCEEDED) {
      counts.merge(new Subject(Measure.STEPS, archetype, action), 1.0, Double::sum);
    }
  }

  /** Returns every measure that isn't 0. */
  Map<Subject, Double> totals() {
    Map<Subject, Double> totals = new HashMap<>(counts);
    totals.replaceAll(
        (subject, count) ->
            subject.measure() == Measure.TIME
                ? 100 * count / requireNonNull(samples.get(subject.archetype()))
                : count);
    for (String archetype : engine.archetypes()) {
      totals.put(new Subject(Measure.DEATHS, archetype, ""), (double) run.deaths(archetype));
    }
    run.goodsMade()
        .forEach((good, made) -> totals.put(new Subject(Measure.GOODS, "", good), (double) made));
    totals.values().removeIf(total -> total == 0);
    return totals;
  }
}
