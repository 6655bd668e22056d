package dev.bestir.testkit;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Engine;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers "what did my edit change?" by playing two sets of profiles side by side, from the same
 * seeds or the same save. It is immutable.
 */
public final class ProfileComparison {
  private static final int DEFAULT_SEEDS = 6;

  /** How many random numbers each further run from a save skips. */
  private static final int SKIPPED_DRAWS = 1_009;

  private final LongFunction<ComparedRun> before;
  private final LongFunction<ComparedRun> after;
  private final long firstSeed;
  private final int seeds;

  private ProfileComparison(
      LongFunction<ComparedRun> before,
      LongFunction<ComparedRun> after,
      long firstSeed,
      int seeds) {
    this.before = before;
    this.after = after;
    this.firstSeed = firstSeed;
    this.seeds = seeds;
  }

  /** Compares fresh scenes. It adds one set of profiles to each, and sets its engine's seed. */
  public static ProfileComparison of(Supplier<Scene> scenes, Profiles before, Profiles after) {
    return ofScenes(scenes, null, before, after);
  }

  /** As {@link #of}, but each engine loads the snapshot, and the scenes aren't populated. */
  public static ProfileComparison fromSave(
      Supplier<Scene> scenes, byte[] snapshot, Profiles before, Profiles after) {
    return ofScenes(scenes, snapshot.clone(), before, after);
  }

  private static ProfileComparison ofScenes(
      Supplier<Scene> scenes, byte @Nullable [] snapshot, Profiles before, Profiles after) {
    return between(
        seed -> ComparedScene.start(scenes.get(), before, seed, snapshot),
        seed -> ComparedScene.start(scenes.get(), after, seed, snapshot));
  }

  /**
   * Compares hosts that build their own engines. Each function starts a fresh run from a seed. An
   * engine whose game time is past 0, or that starts as an earlier seed did, is taken to come from
   * a save.
   */
  public static ProfileComparison between(
      LongFunction<ComparedRun> before, LongFunction<ComparedRun> after) {
    return new ProfileComparison(before, after, 1, DEFAULT_SEEDS);
  }

  /**
   * Returns a comparison that plays this many consecutive seeds, which by default start at 1. More
   * seeds tell smaller changes from noise.
   *
   * @throws IllegalArgumentException if the count is below 1
   */
  public ProfileComparison withSeeds(long first, int count) {
    if (count < 1) {
      throw new IllegalArgumentException("A comparison needs at least 1 seed, not " + count);
    }
    return new ProfileComparison(before, after, first, count);
  }

  /**
   * Plays both sides for this much game time from each seed.
   *
   * @throws dev.bestir.profile.SetupException with the file and line of every fault in a set of
   *     profiles
   * @throws IllegalArgumentException if the time is negative
   */
  public ComparisonReport play(Duration time) {
    if (time.isNegative()) {
      throw new IllegalArgumentException("The time to play is negative: " + time);
    }
    PairedSamples samples = new PairedSamples();
    Set<Long> starts = new HashSet<>();
    DecisionDifference first = null;
    for (int round = 0; round < seeds; round++) {
      ComparedRun one = before.apply(firstSeed + round);
      ComparedRun other = after.apply(firstSeed + round);
      // A save that was made before the first tick shows itself by ignoring the seed.
      if (one.engine().now() > 0 || !starts.add(one.engine().digest())) {
        vary(one.engine(), round);
        vary(other.engine(), round);
      }
      RunTally oneTally = new RunTally(one);
      RunTally otherTally = new RunTally(other);
      Engine clock = one.engine();
      long end = clock.now() + time.toMillis();
      if (first == null) {
        ChoiceLog oneLog = new ChoiceLog(one.engine());
        ChoiceLog otherLog = new ChoiceLog(other.engine());
        while (first == null && clock.now() < end) {
          oneTally.tick();
          otherTally.tick();
          first = ChoiceLog.firstDifference(firstSeed + round, oneLog, otherLog);
        }
        oneLog.stop();
        otherLog.stop();
      }
      while (clock.now() < end) {
        oneTally.tick();
        otherTally.tick();
      }
      samples.add(oneTally.totals(), otherTally.totals());
    }
    return new ComparisonResult(seeds, first, samples.changes());
  }

  private static void vary(Engine engine, int round) {
    // A load rouses every agent only if the profiles changed, which would itself be a difference.
    engine.context().senseAgain();
    // A save holds its own random numbers, so another seed alone would repeat the same run.
    skipDraws(engine.context(), round);
    engine.forEachAgent(entity -> skipDraws(requireNonNull(engine.context().other(entity)), round));
  }

  private static void skipDraws(Context context, int round) {
    for (long draw = 0; draw < (long) round * SKIPPED_DRAWS; draw++) {
      context.random();
    }
  }
}
