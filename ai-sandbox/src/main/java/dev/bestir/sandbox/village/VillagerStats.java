package dev.bestir.sandbox.village;

import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import java.util.Arrays;

/** What is recorded about one villager, for the report. Nothing in the run depends on it. */
final class VillagerStats {
  static final int HALF_HOURS = 48;

  final Agent agent;

  /** What it was doing in each of the latest half hours, by the time of day. */
  final char[] day = new char[HALF_HOURS];

  int meals;
  int talks;
  long asleepMillis;
  boolean starved;
  boolean froze;

  /** Since when it has had no goal, or {@link Key#NONE}. */
  long withoutGoalSince = Key.NONE;

  VillagerStats(Agent agent) {
    this.agent = agent;
    Arrays.fill(day, ' ');
  }
}
