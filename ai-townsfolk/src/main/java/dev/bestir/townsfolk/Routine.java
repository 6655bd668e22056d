package dev.bestir.townsfolk;

import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.time.Duration;

/**
 * The sense of all that needs no looking: the hour, the pack, the bed, the village's stocks. It is
 * one sense, so that whichever of its facts a step changes, the next choice sees all of them fresh.
 */
final class Routine {
  static final BoolKey BEDTIME = Key.ofBool("bedtime");
  static final BoolKey MEALTIME = Key.ofBool("mealtime");

  /** Until when it is at something that it would rather finish than leave for a meal or a chat. */
  private static final Cell.OfLong BUSY_UNTIL = Cell.ofTime("busy_until").perAgent();

  private Routine() {}

  static void declare(Vocabulary words) {
    words.fields(Schedule.FIELD);
    words.cells(BUSY_UNTIL, Survey.OUTDATED);
    Vocabulary.SenseBuilder sense = words.sense("routine", Routine::sense);
    sense.writes(
        BEDTIME,
        MEALTIME,
        Townsfolk.WORKING_HOURS,
        Needs.TEMPERATURE,
        Sleeping.EXHAUSTED,
        Townsfolk.MEETING,
        Meetings.PROMISED,
        Pack.HAS_FOOD);
    Pack.CARRIED.forEach(sense::writes);
    Survey.keys().forEach(sense::writes);
  }

  /** Returns a tree that spends the time, during which the villager is busy. */
  static Tree busyFor(Duration time) {
    long millis = time.toMillis();
    return Trees.sequence(
        Trees.run("set to", agent -> BUSY_UNTIL.set(agent, agent.now() + millis)),
        Trees.waitFor(time),
        Trees.run("finish", agent -> BUSY_UNTIL.set(agent, Key.NONE)));
  }

  static boolean isBusy(Context agent) {
    return agent.now() <= BUSY_UNTIL.get(agent);
  }

  private static void sense(Context agent) {
    Sites sites = agent.service(Sites.SERVICE);
    long village = sites.village(agent.entity());
    if (village != agent.group(Townsfolk.VILLAGE)) {
      agent.join(Townsfolk.VILLAGE, village);
    }
    agent.set(Needs.TEMPERATURE, sites.temperature(agent.entity()));
    readTheClock(agent);
    Sleeping.sense(agent);
    Meetings.sense(agent);
    Pack.sense(agent);
    Survey.refresh(agent);
  }

  private static void readTheClock(Context agent) {
    Schedule schedule = agent.field(Schedule.FIELD);
    double hour = schedule.hourOf(agent);
    boolean busy = isBusy(agent);
    agent.set(BEDTIME, schedule.sleep().hold(hour));
    agent.set(MEALTIME, !busy && schedule.isMealtime(hour));
    agent.set(
        Townsfolk.WORKING_HOURS,
        schedule.work().hold(hour) || (busy && agent.is(Townsfolk.WORKING_HOURS)));
  }
}
