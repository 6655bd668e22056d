package dev.bestir.bench.scale;

import dev.bestir.engine.Stats;
import dev.bestir.tree.Detail;
import java.util.function.IntConsumer;

/** Plays a bad day, or the calm day that it is held against. */
final class BadDayTrial {
  private static final int TUNINGS = 4;

  /** A BACKGROUND agent weighs its tier every 16 s, but a promotion takes 3 s at most. */
  private static final int SECONDS_A_TUNING = 6;

  private BadDayTrial() {}

  /** Returns the figures of each bad day under its name, and of its twin under {@link #twinOf}. */
  static TrialFigures all(int agents) {
    TrialFigures all = new TrialFigures();
    for (BadDay day : BadDay.values()) {
      TrialFigures bad = bad(agents, day);
      all.putPart(day.name(), bad)
          .putPart(
              twinOf(day),
              calm(agents, day, bad.get("full") / agents, bad.get("reduced") / agents));
    }
    return all;
  }

  static String twinOf(BadDay day) {
    return "calm " + day.name();
  }

  private static TrialFigures bad(int agents, BadDay day) {
    BadDayHost host = new BadDayHost(day, agents);
    System.gc();
    if (day != BadDay.ATTACH) {
      TickTimer.play(host::tick, TrialZones.LEAD_IN_SECONDS);
    }
    return watch(host, day.seconds(), host::disturb);
  }

  /**
   * Plays the same zone undisturbed, with radii that bring about these shares of agents in each
   * tier.
   */
  private static TrialFigures calm(int agents, BadDay day, double fullShare, double reducedShare) {
    BadDayHost host = new BadDayHost(day, agents);
    Stats stats = host.zone().engine().stats();
    double full = 32;
    double reduced = 64;
    System.gc();
    for (int i = 0; i < TUNINGS; i++) {
      TickTimer.play(host::tick, SECONDS_A_TUNING);
      int fullNow = stats.agents(Detail.FULL);
      full = tuned(full, fullShare * agents, fullNow);
      reduced =
          Math.max(
              full,
              tuned(
                  reduced,
                  (fullShare + reducedShare) * agents,
                  fullNow + stats.agents(Detail.REDUCED)));
      host.zone().world().setDetailRadii(full, reduced);
    }
    TickTimer.play(host::tick, SECONDS_A_TUNING);
    return watch(host, day.seconds(), tick -> {});
  }

  private static double tuned(double radius, double wanted, int found) {
    return Math.max(1, Math.min(256, radius * Math.sqrt((wanted + 1) / (found + 1))));
  }

  private static TrialFigures watch(BadDayHost host, int seconds, IntConsumer trouble) {
    Stats stats = host.zone().engine().stats();
    TickTimer ticks = new TickTimer();
    TickTimer between = new TickTimer();
    int count = seconds * TickTimer.PER_SECOND;
    double full = 0;
    double reduced = 0;

    long longestWait = 0;
    // A backlog that outlasts the day is followed for as long again.
    for (int i = 0; i < count || (stats.backlog() > 0 && i < 2 * count); i++) {
      int tick = i;
      between.time(() -> trouble.accept(tick));
      long waited = stats.backlogMillis();
      ticks.time(host::tick);
      longestWait = Math.max(longestWait, waited + (long) TickTimer.MILLIS);
      full += i < count ? stats.agents(Detail.FULL) : 0;
      reduced += i < count ? stats.agents(Detail.REDUCED) : 0;
    }
    return ticks
        .figures()
        .put("between", between.figures().get("max"))
        .put("wait", (double) longestWait / 1000)
        .put("full", full / count)
        .put("reduced", reduced / count)
        .put("faults", (double) (stats.faults() + stats.frozenSteps()));
  }
}
