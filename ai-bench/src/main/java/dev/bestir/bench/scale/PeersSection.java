package dev.bestir.bench.scale;

import static dev.bestir.bench.scale.Comparison.RELEASE;
import static dev.bestir.bench.scale.SectionFindings.text;
import static dev.bestir.bench.scale.ZoneWorker.BESTIR;
import static dev.bestir.bench.scale.ZoneWorker.PEER;
import static dev.bestir.bench.scale.ZoneWorker.TIERS;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The zone against the same zone on gdx-ai, tiers with tiers and FULL with FULL. The same runs show
 * whether the two do the same work, and whether unseen creatures live as watched ones do.
 */
final class PeersSection {
  private static final String FULL = "FULL";
  private static final String UNSEEN = "BACKGROUND";
  private static final int SEEDS = 3;
  private static final int OPENING_SECONDS = 60;

  /** By then the opening hunt is over. */
  private static final int STEADY_FROM = 120;

  private static final int STEADY_SECONDS = 10;
  private static final double TARGET = 2;

  /** The two sides' figures for one stretch of one run. */
  private record Window(
      String detail, String collector, String name, TrialFigures ours, TrialFigures peer) {
    double ratio() {
      return peer.over(ours, "mean");
    }
  }

  private final TrialRunner runner;
  private final int agents;
  private final int seeds;
  private final SectionFindings findings = new SectionFindings();
  private final List<Window> windows = new ArrayList<>();
  private final Map<String, LifeCounts> lives = new LinkedHashMap<>();
  private final Set<String> counted = new HashSet<>();
  private Map<String, TrialFigures> besideRelease = Map.of();

  private PeersSection(TrialRunner runner) {
    this.runner = runner;
    agents = runner.size(100_000);
    seeds = runner.isSmoke() ? 1 : SEEDS;
  }

  static SectionFindings measure(TrialRunner runner) throws IOException {
    PeersSection section = new PeersSection(runner);
    for (String collector : TrialRunner.COLLECTORS) {
      section.playUnder(collector);
    }
    section.judgeSpeed();
    section.judgeLife();
    section.describe();
    return section.findings;
  }

  private void playUnder(String collector) throws IOException {
    boolean usual = collector.equals(TrialRunner.G1);
    try (Comparison sides = new Comparison(runner, collector)) {
      sides.add(BESTIR, PEER);
      sides.warmUp(BESTIR, TIERS, 1);
      for (int seed = 1; seed <= seeds; seed++) {
        play(sides, collector, TIERS, seed);
      }
      if (usual && runner.release() != null) {
        sides.add(RELEASE);
        sides.warmUp(BESTIR, FULL, 1);
      }
      for (int seed = 1; seed <= seeds; seed++) {
        // A FULL run takes a minute, so the collectors share the seeds out.
        if (runner.allSeeds() || runner.isSmoke() || usual == (seed == 1)) {
          play(sides, collector, FULL, seed);
        }
      }
      sides.remove(PEER);
      for (int seed = 1; usual && seed <= seeds; seed++) {
        playUnseen(sides, seed);
      }
    }
  }

  private void play(Comparison sides, String collector, String detail, int seed)
      throws IOException {
    sides.start(BESTIR, agents, detail, seed);
    Map<String, TrialFigures> opening = sides.time(OPENING_SECONDS);
    besideRelease = opening.containsKey(RELEASE) ? opening : besideRelease;
    sides.remove(RELEASE);
    sides.play(STEADY_FROM - OPENING_SECONDS);
    Map<String, TrialFigures> steady = sides.time(STEADY_SECONDS);
    windows.add(window(detail, collector, "opening minute", opening));
    windows.add(window(detail, collector, "steady state", steady));
    // A collector doesn't change what creatures do, so a seed is counted once.
    if (counted.add(detail + seed)) {
      for (String side : List.of(BESTIR, PEER)) {
        life(side, detail).add(of(opening, side), of(steady, side));
      }
    }
  }

  private void playUnseen(Comparison sides, int seed) throws IOException {
    sides.start(BESTIR, agents, UNSEEN, seed);
    sides.play(OPENING_SECONDS);
    TrialFigures early = of(sides.askAll("report"), BESTIR);
    sides.play(STEADY_FROM - OPENING_SECONDS + STEADY_SECONDS);
    life(BESTIR, UNSEEN).add(early, of(sides.askAll("report"), BESTIR));
  }

  private void judgeSpeed() {
    double p99 =
        windows.stream()
            .filter(window -> window.detail.equals(FULL))
            .mapToDouble(window -> window.ours.get("p99"))
            .max()
            .orElseThrow();
    findings.judge(
        text("%s agents, all FULL", agents),
        text("p99 %s ms at worst", p99),
        "50 ms",
        p99 <= TickTimer.MILLIS);
    judgeRelease(besideRelease.get(RELEASE));
    group(window -> title(window.detail) + " against gdx-ai, host included, " + window.collector)
        .forEach(
            (name, group) -> {
              Window worst = worst(group);
              findings.judge(
                  text("%s %s", agents, name),
                  text(
                      "%s× as fast at worst (%s), and %s× at best",
                      worst.ratio(),
                      worst.name,
                      group.stream().mapToDouble(Window::ratio).max().orElseThrow()),
                  text("at least %s×; the aim is 5×", TARGET),
                  worst.ratio() >= TARGET);
            });
  }

  private void judgeRelease(@Nullable TrialFigures release) {
    String measure = text("%s all FULL against %s, in the opening minute", agents, RELEASE);
    String target = "at least 2.5×";
    if (release == null) {
      findings.skip(measure, target);
      return;
    }
    TrialFigures ours = of(besideRelease, BESTIR);
    findings.judge(
        measure,
        text(
            "%s× as fast: a mean of %s ms against %s",
            release.over(ours, "mean"), ours.get("mean"), release.get("mean")),
        target,
        release.over(ours, "mean") >= 2.5);
  }

  private void judgeLife() {
    for (String detail : List.of(TIERS, FULL)) {
      life(PEER, detail)
          .judge(
              findings,
              "the same work: gdx-ai against Bestir, " + title(detail),
              life(BESTIR, detail));
    }
    life(BESTIR, UNSEEN)
        .judge(findings, "unseen (all BACKGROUND) against watched (all FULL)", life(BESTIR, FULL));
  }

  private void describe() throws IOException {
    findings.table(
        "ms a tick, for the least flattering seed",
        "Bestir's mean",
        "median",
        "p99",
        "gdx-ai's mean",
        "median",
        "p99",
        "times as fast, by seed");
    Map<String, TrialFigures> ours = new LinkedHashMap<>();
    Map<String, TrialFigures> theirs = new LinkedHashMap<>();
    group(window -> title(window.detail) + ", " + window.collector + ", " + window.name)
        .forEach(
            (name, group) -> {
              Window worst = worst(group);
              findings.row(
                  name,
                  worst.ours.get("mean"),
                  worst.ours.get("median"),
                  worst.ours.get("p99"),
                  worst.peer.get("mean"),
                  worst.peer.get("median"),
                  worst.peer.get("p99"),
                  group.stream()
                      .map(window -> text("%s", window.ratio()))
                      .collect(Collectors.joining(", ")));
              if (worst.collector.equals(TrialRunner.G1)) {
                ours.put(title(worst.detail) + ", " + worst.name, worst.ours);
                theirs.put(title(worst.detail) + ", " + worst.name, worst.peer);
              }
            });
    ResultCharts.peers(runner.folder().resolve("peers.png"), ours, theirs);
    findings.plot("The mean tick beside gdx-ai", "peers.png");
    LifeCounts.describe(findings, text("%s creatures, summed over the seeds", agents), lives);
    findings.phases(ours);
  }

  private Map<String, List<Window>> group(Function<Window, String> name) {
    return windows.stream()
        .collect(Collectors.groupingBy(name, LinkedHashMap::new, Collectors.toList()));
  }

  private LifeCounts life(String side, String detail) {
    return lives.computeIfAbsent(side + " " + title(detail), name -> new LifeCounts());
  }

  private static Window worst(List<Window> group) {
    return group.stream().min(comparingDouble(Window::ratio)).orElseThrow();
  }

  private static Window window(
      String detail, String collector, String name, Map<String, TrialFigures> sides) {
    return new Window(detail, collector, name, of(sides, BESTIR), of(sides, PEER));
  }

  private static TrialFigures of(Map<String, TrialFigures> sides, String side) {
    return requireNonNull(sides.get(side));
  }

  private static String title(String detail) {
    return detail.equals(TIERS) ? "with tiers" : "all " + detail;
  }
}
