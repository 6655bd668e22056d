package dev.bestir.bench.scale;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Plays the same zone on several sides, each in a JVM of its own. While ticks are timed the sides
 * take turns, so that whatever slows the machine slows them all. Otherwise they play at once.
 */
final class Comparison implements AutoCloseable {
  /** The side that {@code --against} names. The others are named as {@link ZoneWorker} has them. */
  static final String RELEASE = "the earlier release";

  private static final int SECONDS_A_TURN = 5;
  private static final int WARM_UP_AGENTS = 10_000;

  private final TrialRunner runner;
  private final String collector;
  private final Map<String, ZoneJvm> sides = new LinkedHashMap<>();

  Comparison(TrialRunner runner, String collector) {
    this.runner = runner;
    this.collector = collector;
  }

  /** Starts these sides' JVMs. The release is left out if the command was given none. */
  void add(String... names) throws IOException {
    for (String name : names) {
      boolean isRelease = name.equals(RELEASE);
      if (!isRelease || runner.release() != null) {
        sides.put(name, runner.startWorker(collector, isRelease ? runner.release() : null));
      }
    }
  }

  void remove(String name) {
    ZoneJvm side = sides.remove(name);
    if (side != null) {
      side.close();
    }
  }

  /** Has each side's JIT compiler meet a small zone of a kind. A smoke run does without. */
  void warmUp(String kind, Object variant, int last) throws IOException {
    if (!runner.isSmoke()) {
      tellAll("warm", kind, WARM_UP_AGENTS, variant, last);
    }
  }

  /**
   * Replaces each side's zone: of {@link ZoneWorker#BESTIR}'s kind with its tiers and seed, or of
   * {@link ZoneWorker#SLEEPERS} with their stretch and how many are watched.
   */
  void start(String kind, int agents, Object variant, int last) throws IOException {
    tellAll("start", kind, agents, variant, last);
  }

  void play(int seconds) throws IOException {
    tellAll("play", seconds);
  }

  /** Returns each side's figures for the next seconds. */
  Map<String, TrialFigures> time(int seconds) throws IOException {
    for (int left = seconds; left > 0; left -= SECONDS_A_TURN) {
      for (ZoneJvm side : sides.values()) {
        side.ask("time", Math.min(left, SECONDS_A_TURN));
      }
    }
    return askAll("report");
  }

  Map<String, TrialFigures> askAll(String question) throws IOException {
    Map<String, TrialFigures> answers = new LinkedHashMap<>();
    for (Map.Entry<String, ZoneJvm> side : sides.entrySet()) {
      answers.put(side.getKey(), side.getValue().ask(question));
    }
    return answers;
  }

  @Override
  public void close() {
    sides.values().forEach(ZoneJvm::close);
  }

  private void tellAll(Object... words) throws IOException {
    for (Map.Entry<String, ZoneJvm> side : sides.entrySet()) {
      List<Object> own = new ArrayList<>(List.of(words));
      if (side.getKey().equals(ZoneWorker.PEER)) {
        own.replaceAll(word -> word.equals(ZoneWorker.BESTIR) ? ZoneWorker.PEER : word);
      }
      side.getValue().send(ZoneJvm.command(own.toArray()));
    }
    for (ZoneJvm side : sides.values()) {
      side.receive();
    }
  }
}
