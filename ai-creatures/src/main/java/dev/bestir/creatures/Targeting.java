package dev.bestir.creatures;

import static dev.bestir.creatures.Creatures.ENEMY_VISIBLE;
import static dev.bestir.creatures.Creatures.TARGET;
import static dev.bestir.creatures.Creatures.TARGET_PLACE;

import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.world.Attack;
import dev.bestir.world.Combat;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;

/**
 * The sense that picks a creature's one target, and keeps what it knows of it. An attacker comes
 * before a pack mate's attacker, and both before a mere enemy.
 */
final class Targeting {
  /** The target hit this creature, or a pack mate. */
  static final BoolKey PROVOKED = Key.ofBool("provoked");

  /** There is a target, and a place to look for it that hasn't been tried. */
  static final BoolKey ON_TRAIL = Key.ofBool("on_trail");

  static final BoolKey IN_REACH = Key.ofBool("target_in_reach");
  static final BoolKey THREATENED = Key.ofBool("threatened");
  static final BoolKey AFRAID = Key.ofBool("afraid");

  /** The pack's member who is under attack. The others learn from it by whom, and where. */
  private static final EntityKey CALLER = Key.ofEntity("calling_for_help").sharedBy(Creatures.PACK);

  /** Whether there may be a caller. It saves fetching the pack's board on every look. */
  private static final Cell.OfBool ALERTED = Cell.ofBool("alerted").perAgent();

  private static final double CALL_CARRIES = 24;

  /** How far beyond its sight a creature wants a threat to be. */
  private static final double SAFE_MARGIN = 3;

  private static final double AT_TRAILS_END = 1.25;

  private Targeting() {}

  static void declare(Vocabulary words) {
    words.cells(ALERTED);
    words
        .sense("enemies", Targeting::sense)
        .writes(
            ENEMY_VISIBLE,
            TARGET,
            TARGET_PLACE,
            PROVOKED,
            ON_TRAIL,
            IN_REACH,
            THREATENED,
            AFRAID,
            CALLER);
  }

  private static void sense(Context agent) {
    long before = agent.get(TARGET);
    if (Strike.UNDER_WAY.get(agent)) {
      // The blow may be a kill, which the step must be left to see.
      agent.set(TARGET, before);
      return;
    }
    boolean afraid = Fleeing.isAfraid(agent);
    boolean awake = !agent.is(Resting.ASLEEP);
    long attacker = living(agent, agent.get(WorldDomain.ATTACKER));
    long foe =
        attacker != Key.NONE || ALERTED.get(agent) ? answerThePack(agent, attacker) : Key.NONE;
    long enemy = awake && isWatchful(agent) ? Noticing.notice(agent, Noticing.ENEMY) : Key.NONE;
    agent.set(AFRAID, afraid);
    if (foe == Key.NONE && enemy == Key.NONE && before == Key.NONE && isAtPeace(agent)) {
      return;
    }
    long target = foe;
    boolean seen = foe != Key.NONE && Noticing.track(agent, foe);
    if (foe == Key.NONE) {
      // A grudge that has run out is over. A hunter keeps to its prey, and prey minds the nearest.
      long known = agent.is(PROVOKED) ? Key.NONE : living(agent, before);
      boolean tracked = known != Key.NONE && awake && Noticing.track(agent, known);
      target = enemy == Key.NONE || (tracked && !afraid) ? known : enemy;
      seen = tracked || enemy != Key.NONE;
    }
    if (seen || foe != Key.NONE || target != before) {
      agent.set(TARGET, target);
    }
    if (target != Key.NONE) {
      agent.withdraw(Fighting.TARGET_DEAD);
    }
    agent.set(PROVOKED, foe != Key.NONE);
    agent.set(ENEMY_VISIBLE, enemy != Key.NONE || (seen && Noticing.ENEMY.test(agent, target)));
    place(agent, target, seen, attacker != Key.NONE);
  }

  /** Whether the last look found no target, so that the facts about one are as they should be. */
  private static boolean isAtPeace(Context agent) {
    return agent.get(TARGET_PLACE) == Key.NONE
        && agent.knows(PROVOKED)
        && !agent.is(PROVOKED)
        && !agent.is(ENEMY_VISIBLE)
        && !agent.is(IN_REACH);
  }

  private static void place(Context agent, long target, boolean seen, boolean underAttack) {
    long place = target == Key.NONE ? Key.NONE : Noticing.lastSensed(agent, target);
    double distance = Places.distance(agent.get(WorldDomain.PLACE), place);
    boolean untried =
        place != agent.get(TARGET_PLACE) || (agent.is(ON_TRAIL) && distance > AT_TRAILS_END);
    agent.set(ON_TRAIL, place != Key.NONE && (seen || untried));
    agent.set(TARGET_PLACE, place);
    agent.set(IN_REACH, seen && Attack.reaches(agent, target, Weapon.nextRange(agent)));
    agent.set(
        THREATENED,
        place != Key.NONE
            && (underAttack || distance <= agent.get(WorldDomain.SIGHT_RADIUS) + SAFE_MARGIN));
  }

  /**
   * Calls for help, or listens for a call. Returns the creature's own attacker, or the caller's.
   */
  private static long answerThePack(Context agent, long attacker) {
    long caller = agent.get(CALLER);
    Context mate = caller == Key.NONE ? null : agent.other(caller);
    long matesFoe =
        mate == null || mate.group(Creatures.PACK) != agent.group(Creatures.PACK)
            ? Key.NONE
            : living(agent, mate.get(WorldDomain.ATTACKER));
    if (mate == null || matesFoe == Key.NONE) {
      agent.set(CALLER, attacker == Key.NONE ? Key.NONE : agent.entity());
      ALERTED.set(agent, false);
      if (attacker != Key.NONE) {
        alert(agent);
      }
      return attacker;
    }
    if (attacker != Key.NONE
        || matesFoe == agent.entity()
        || Places.distance(agent.get(WorldDomain.PLACE), WorldDomain.here(mate)) > CALL_CARRIES) {
      return attacker;
    }
    long place = Noticing.lastSensed(mate, matesFoe);
    if (place != Key.NONE && (agent.get(TARGET) != matesFoe || mate.is(ENEMY_VISIBLE))) {
      WorldDomain.SIGHTINGS.remember(agent, matesFoe, place);
    }
    return matesFoe;
  }

  private static void alert(Context caller) {
    for (int i = caller.memberCount(Creatures.PACK) - 1; i >= 0; i--) {
      Context mate = caller.other(caller.member(Creatures.PACK, i));
      if (mate != null && mate.has(ALERTED)) {
        ALERTED.set(mate, true);
      }
    }
    caller.signal(Creatures.PACK);
  }

  /** Far from players only a hunter on the prowl looks round. Its prey is lifted by the chase. */
  private static boolean isWatchful(Context agent) {
    return agent.detail() != Detail.BACKGROUND || Fighting.isProwling(agent);
  }

  private static long living(Context agent, long entity) {
    return entity != Key.NONE
            && (!agent.has(Combat.SERVICE) || agent.service(Combat.SERVICE).health(entity) > 0)
        ? entity
        : Key.NONE;
  }
}
