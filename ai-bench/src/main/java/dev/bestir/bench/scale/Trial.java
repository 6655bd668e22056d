package dev.bestir.bench.scale;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/**
 * One measurement, as it is handed to a fresh JVM.
 *
 * @param kind which measurement
 * @param agents the population
 * @param variant what the kind makes of it
 */
record Trial(Trial.Kind kind, int agents, List<String> variant) {
  private static final int MAX_WARM_UP_AGENTS = 10_000;
  private static final Duration WARM_UP_TIME = Duration.ofSeconds(15);

  enum Kind {
    FIRST_TICKS,
    BAD_DAYS,
    PROMOTION,
    THREADS,
    ALLOCATION,
    STATE
  }

  static Trial of(Kind kind, int agents, Object... variant) {
    return new Trial(kind, agents, Arrays.stream(variant).map(String::valueOf).toList());
  }

  /** Runs a trial, given as JSON in Base64, and writes its figures to a file. */
  public static void main(String[] args) throws IOException {
    Trial trial = TrialRunner.JSON.readValue(Base64.getDecoder().decode(args[0]), Trial.class);
    if (trial.kind == Kind.BAD_DAYS || trial.kind == Kind.THREADS) {
      trial.warmUp();
    }
    TrialRunner.JSON.writeValue(Path.of(args[1]).toFile(), trial.run());
  }

  /** Plays small runs first, so that the code is compiled as on a server that has been up. */
  private void warmUp() {
    long began = System.nanoTime();
    do {
      new Trial(kind, Math.min(agents, MAX_WARM_UP_AGENTS), variant).run();
    } while (isBrief() && System.nanoTime() - began < WARM_UP_TIME.toNanos());
  }

  /** Whether one small run ends before the JIT compiler has finished, and so must be repeated. */
  private boolean isBrief() {
    return kind == Kind.THREADS && agents >= MAX_WARM_UP_AGENTS;
  }

  TrialFigures run() {
    return switch (kind) {
      case FIRST_TICKS -> WarmUpSection.trial(agents, Integer.parseInt(variant.get(0)));
      case BAD_DAYS -> BadDayTrial.all(agents);
      case PROMOTION -> PromotionSection.trial(agents);
      case THREADS -> ThreadsSection.trial(agents);
      case ALLOCATION -> FootprintSection.allocation(variant.get(0), agents);
      case STATE -> FootprintSection.state(variant.get(0), agents);
    };
  }
}
