package dev.bestir.bench.scale;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.bestir.tree.Detail;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plays one zone at a time, as {@link ZoneJvm} tells it. Commands and answers are lines of text, so
 * they can cross both a pipe and a class loader.
 */
public final class ZoneWorker implements UnaryOperator<String> {
  /** Starts an answer's line, since the JVM may write to standard output too. */
  static final String ANSWER = "answer ";

  static final String BESTIR = "Bestir";
  static final String PEER = "gdx-ai";
  static final String SLEEPERS = "sleepers";
  static final String TIERS = "tiers";

  private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(20);
  private static final Duration WARM_UP_ROUND = Duration.ofSeconds(1);
  private static final int WARM_UP_GAME_SECONDS = 40;

  /** The share of a round below which the JIT compiler counts as having finished. */
  private static final double QUIET = 0.1;

  private @Nullable PlayedZone zone;
  private long heapBefore;

  /** Makes a worker with no zone. */
  public ZoneWorker() {}

  /** Answers standard input until it ends, with this build or with the release in the named jar. */
  public static void main(String[] args) throws IOException {
    UnaryOperator<String> worker = on(args.length > 0 ? Path.of(args[0]) : null);
    new BufferedReader(new InputStreamReader(System.in, UTF_8))
        .lines()
        .forEach(command -> System.out.println(ANSWER + worker.apply(command)));
  }

  static UnaryOperator<String> on(@Nullable Path release) throws IOException {
    return release == null ? new ZoneWorker() : new ReleaseLoader(release).newWorker();
  }

  @Override
  public String apply(String command) {
    List<String> words = List.of(command.split(" ", -1));
    List<String> arguments = words.subList(1, words.size());
    TrialFigures answer = new TrialFigures();
    switch (words.get(0)) {
      case "warm" -> warmUp(arguments);
      case "start" -> {
        zone = null;
        heapBefore = TrialZones.liveHeap();
        zone = start(arguments);
        System.gc();
      }
      case "play" -> requireNonNull(zone).play(Integer.parseInt(arguments.get(0)));
      case "time" -> requireNonNull(zone).time(Integer.parseInt(arguments.get(0)));
      case "report" -> answer = requireNonNull(zone).report();
      case "heap" -> answer.put("heap", (double) (TrialZones.liveHeap() - heapBefore));
      default -> throw new IllegalArgumentException("No such command: " + command);
    }
    return TrialRunner.JSON.valueToTree(answer).toString();
  }

  /**
   * Plays a small zone over and over, until the code is compiled as on a server that has been up.
   */
  private static void warmUp(List<String> zone) {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    long end = System.nanoTime() + LONGEST_WARM_UP.toNanos();
    double share;
    do {
      long began = System.nanoTime();
      long compiled = compiler.getTotalCompilationTime();
      do {
        start(zone).time(WARM_UP_GAME_SECONDS);
      } while (System.nanoTime() - began < WARM_UP_ROUND.toNanos());
      share = 1e6 * (double) (compiler.getTotalCompilationTime() - compiled);
      share /= (double) (System.nanoTime() - began);
    } while (share > QUIET && System.nanoTime() < end);
  }

  private static PlayedZone start(List<String> words) {
    int agents = Integer.parseInt(words.get(1));
    int last = Integer.parseInt(words.get(3));
    if (words.get(0).equals(SLEEPERS)) {
      return CreatureZones.sleepers(agents, Integer.parseInt(words.get(2)), last);
    }
    Detail detail = words.get(2).equals(TIERS) ? null : Detail.valueOf(words.get(2));
    return words.get(0).equals(PEER)
        ? CreatureZones.onPeer(agents, detail, last)
        : CreatureZones.onBestir(agents, detail, last);
  }
}
