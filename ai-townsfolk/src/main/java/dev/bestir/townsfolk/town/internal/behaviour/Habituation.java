package dev.bestir.townsfolk.town.internal.behaviour;

import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.WeaponCombat;
import dev.bestir.townsfolk.town.internal.state.TownState;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.WorldDomain;

/**
 * Getting used to a danger that does no harm, such as a wolf that stands behind a fence. Otherwise
 * it would keep a resident from food and work for good.
 */
final class Habituation {
  /** How long it has been alarmed since the last blow, or since it last lived in peace. */
  private static final Cell.OfLong ALARMED_MILLIS = Cell.ofLong("alarmed_for").perAgent();

  /** The last danger that it saw, and where and when. */
  private static final Cell.OfLong SEEN = Cell.ofEntity("danger_seen").perAgent();

  private static final Cell.OfLong SEEN_PLACE = Cell.ofPlace("danger_seen_place").perAgent();
  private static final Cell.OfLong SEEN_AT = Cell.ofTime("danger_seen_at").perAgent();

  private static final double USED_TO_IT_HOURS = 1.5;
  private static final double PEACE_HOURS = 6;

  /** From this hunger on, it takes a blow to rouse one who is used to a danger. */
  private static final double DESPERATE_HUNGER = 80;

  private Habituation() {}

  static void declare(Vocabulary words) {
    words.cells(ALARMED_MILLIS, SEEN, SEEN_PLACE, SEEN_AT);
  }

  static void addAlarm(Context agent, long millis) {
    ALARMED_MILLIS.set(agent, ALARMED_MILLIS.get(agent) + millis);
  }

  /** Notes a danger that is sensed now, and returns whether it still frightens the resident. */
  static boolean frightens(Context agent, TownState town, long danger) {
    long before = danger == SEEN.get(agent) ? SEEN_PLACE.get(agent) : Key.NONE;
    long place = Noticing.lastSensed(agent, danger);
    SEEN_PLACE.set(agent, place);
    return !isUsedTo(agent, town, danger)
        || (!isDesperate(agent) && isComing(agent, before, place));
  }

  /**
   * Notes a guard's foe, and returns whether it goes on after that, and doesn't break off to eat.
   */
  static boolean keepsAfter(Context agent, TownState town, long foe) {
    boolean usedTo = isUsedTo(agent, town, foe);
    addAlarm(agent, agent.elapsedMillis());
    return !(usedTo && isDesperate(agent));
  }

  private static boolean isUsedTo(Context agent, TownState town, long danger) {
    if (agent.knows(WorldDomain.ATTACKER)
        || !WeaponCombat.isAlive(agent, SEEN.get(agent))
        || SEEN_AT.get(agent) < agent.now() - town.millis(PEACE_HOURS)) {
      ALARMED_MILLIS.set(agent, 0);
    }
    SEEN.set(agent, danger);
    SEEN_AT.set(agent, agent.now());
    return ALARMED_MILLIS.get(agent) >= town.millis(USED_TO_IT_HOURS);
  }

  private static boolean isDesperate(Context agent) {
    return agent.get(Townsfolk.HUNGER) >= DESPERATE_HUNGER;
  }

  private static boolean isComing(Context agent, long before, long place) {
    long here = agent.get(WorldDomain.PLACE);
    double distance = Places.distance(here, place);
    return before != Key.NONE
        && distance < Math.min(AlarmBehaviour.CLOSE, Places.distance(here, before))
        && Spots.canGoStraight(agent, place, here);
  }
}
