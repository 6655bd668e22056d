package dev.bestir.sandbox.run;

import static java.time.Duration.ofSeconds;

import dev.bestir.engine.Engine;
import java.time.Duration;
import java.util.Locale;

/** The sandbox's calendar. A day lasts 1,200 s, and game time starts at 07:00 on day 0. */
public final class Clock {
  /** The length of a day. */
  public static final long DAY_SECONDS = 1_200;

  /** The length of an hour. */
  public static final Duration HOUR = ofSeconds(DAY_SECONDS).dividedBy(24);

  private static final long DAY_MILLIS = DAY_SECONDS * 1000;
  private static final long START_MILLIS = DAY_MILLIS * 7 / 24;

  private Clock() {}

  /** Sets the engine's calendar from its game time, and ticks it. */
  public static void tick(Engine engine, long nanos) {
    long millis = engine.now() + START_MILLIS;
    engine.setCalendar(
        (int) (millis / DAY_MILLIS), (double) (millis % DAY_MILLIS) * 24 / DAY_MILLIS);
    engine.tickNanos(nanos);
  }

  /** Returns a game time as "day 1 07:30", with days counted from 1. */
  public static String format(long gameMillis) {
    long minutes = (gameMillis + START_MILLIS) * 24 * 60 / DAY_MILLIS;
    return String.format(
        Locale.ROOT, "day %d %02d:%02d", minutes / (24 * 60) + 1, minutes / 60 % 24, minutes % 60);
  }
}
