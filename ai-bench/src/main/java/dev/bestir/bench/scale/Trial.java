package dev.bestir.bench.scale;

import java.io.IOException;
import java.nio.file.Path;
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
  private static final int MOST_IN_A_REHEARSAL = 5_000;

  enum Kind {
    ZONE,
    SLEEPERS,
    BAD_DAY,
    CALM_DAY,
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
    Trial trial = Lab.JSON.readValue(Base64.getDecoder().decode(args[0]), Trial.class);
    if (trial.kind != Kind.STATE && trial.kind != Kind.ALLOCATION) {
      // The JIT compiler meets the code in a small run first, as on a server that has been up.
      new Trial(trial.kind, Math.min(trial.agents, MOST_IN_A_REHEARSAL), trial.variant).run();
    }
    Lab.JSON.writeValue(Path.of(args[1]).toFile(), trial.run());
  }

  Figures run() {
    return switch (kind) {
      case ZONE ->
          ZoneTrial.run(
              agents, variant.get(0), Integer.parseInt(variant.get(1)), variant.size() > 2);
      case SLEEPERS ->
          Sleepers.trial(
              agents, Integer.parseInt(variant.get(0)), Integer.parseInt(variant.get(1)));
      case BAD_DAY -> BadDayTrial.bad(agents, BadDay.valueOf(variant.get(0)));
      case CALM_DAY ->
          BadDayTrial.calm(
              agents,
              BadDay.valueOf(variant.get(0)),
              Double.parseDouble(variant.get(1)),
              Double.parseDouble(variant.get(2)));
      case PROMOTION -> Promotion.trial(agents);
      case THREADS -> Threads.trial(agents, Integer.parseInt(variant.get(0)));
      case ALLOCATION -> Footprint.allocation(variant.get(0), agents);
      case STATE -> Footprint.state(variant.get(0), agents);
    };
  }
}
