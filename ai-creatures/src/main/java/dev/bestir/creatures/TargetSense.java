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
final class TargetSense {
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

  private static final double CALL_RADIUS = 24;

  /** How far beyond its sight a creature wants a threat to be. */
  private static final double SAFE_MARGIN = 3;

  private static final double TRAIL_END_DISTANCE = 1.25;

  private TargetSense() {}

  static void declare(Vocabulary words) {
    words.cells(ALERTED);
    words
        .sense("enemies", TargetSense::sense)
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
    if (StrikeLeaf.IN_PROGRESS.get(agent)) {
      // The attack may be a kill, so keep the target until the leaf has seen the result.
      agent.set(TARGET, before);
      return;
    }
    boolean afraid = FleeBehaviour.isAfraid(agent);
    boolean awake = !agent.is(RestBehaviour.ASLEEP);
    long attacker = ifAlive(agent, agent.get(WorldDomain.ATTACKER));
    long foe =
        attacker != Key.NONE || ALERTED.get(agent) ? sharePackAttacker(agent, attacker) : Key.NONE;
    long enemy =
        awake && looksForEnemies(agent) ? Noticing.notice(agent, Noticing.ENEMY) : Key.NONE;
    agent.set(AFRAID, afraid);
    if (foe == Key.NONE && enemy == Key.NONE && before == Key.NONE && hadNoTarget(agent)) {
      return;
    }
    long target = foe;
    boolean seen = foe != Key.NONE && Noticing.track(agent, foe);
    if (foe == Key.NONE) {
      // A former attacker is dropped. A hunter keeps its prey; an afraid one watches the nearest.
      long known = agent.is(PROVOKED) ? Key.NONE : ifAlive(agent, before);
      boolean tracked = known != Key.NONE && awake && Noticing.track(agent, known);
      target = enemy == Key.NONE || (tracked && !afraid) ? known : enemy;
      seen = tracked || enemy != Key.NONE;
    }
    if (seen || foe != Key.NONE || target != before) {
      agent.set(TARGET, target);
    }
    if (target != Key.NONE) {
      agent.withdraw(FightBehaviour.TARGET_DEAD);
    }
    agent.set(PROVOKED, foe != Key.NONE);
    agent.set(ENEMY_VISIBLE, enemy != Key.NONE || (seen && Noticing.ENEMY.test(agent, target)));
    updateTargetFacts(agent, target, seen, attacker != Key.NONE);
  }

  /** Whether the last look found no target, so that the facts about one are as they should be. */
  private static boolean hadNoTarget(Context agent) {
    return agent.get(TARGET_PLACE) == Key.NONE
        && agent.knows(PROVOKED)
        && !agent.is(PROVOKED)
        && !agent.is(ENEMY_VISIBLE)
        && !agent.is(IN_REACH);
  }

  private static void updateTargetFacts(
      Context agent, long target, boolean seen, boolean underAttack) {
    long place = target == Key.NONE ? Key.NONE : Noticing.lastSensed(agent, target);
    double distance = Places.distance(agent.get(WorldDomain.PLACE), place);
    boolean untried =
        place != agent.get(TARGET_PLACE) || (agent.is(ON_TRAIL) && distance > TRAIL_END_DISTANCE);
    agent.set(ON_TRAIL, place != Key.NONE && (seen || untried));
    agent.set(TARGET_PLACE, place);
    agent.set(IN_REACH, seen && Attack.reaches(agent, target, AttackSpec.nextRange(agent)));
    agent.set(
        THREATENED,
        place != Key.NONE
            && (underAttack || distance <= agent.get(WorldDomain.SIGHT_RADIUS) + SAFE_MARGIN));
  }

  /**
   * Calls for help, or listens for a call. Returns the creature's own attacker, or the caller's.
   */
  private static long sharePackAttacker(Context agent, long attacker) {
    long caller = agent.get(CALLER);
    Context mate = caller == Key.NONE ? null : agent.other(caller);
    long matesFoe =
        mate == null || mate.group(Creatures.PACK) != agent.group(Creatures.PACK)
            ? Key.NONE
            : ifAlive(agent, mate.get(WorldDomain.ATTACKER));
    if (mate == null || matesFoe == Key.NONE) {
      agent.set(CALLER, attacker == Key.NONE ? Key.NONE : agent.entity());
      ALERTED.set(agent, false);
      if (attacker != Key.NONE) {
        alertPack(agent);
      }
      return attacker;
    }
    if (attacker != Key.NONE
        || matesFoe == agent.entity()
        || Places.distance(agent.get(WorldDomain.PLACE), WorldDomain.here(mate)) > CALL_RADIUS) {
      return attacker;
    }
    long place = Noticing.lastSensed(mate, matesFoe);
    if (place != Key.NONE && (agent.get(TARGET) != matesFoe || mate.is(ENEMY_VISIBLE))) {
      WorldDomain.SIGHTINGS.remember(agent, matesFoe, place);
    }
    return matesFoe;
  }

  private static void alertPack(Context caller) {
    for (int i = caller.memberCount(Creatures.PACK) - 1; i >= 0; i--) {
      Context mate = caller.other(caller.member(Creatures.PACK, i));
      if (mate != null && mate.has(ALERTED)) {
        ALERTED.set(mate, true);
      }
    }
    caller.signal(Creatures.PACK);
  }

  /**
   * At BACKGROUND only a creature that is hunting looks for enemies. The chase raises the tier of
   * its prey.
   */
  private static boolean looksForEnemies(Context agent) {
    return agent.detail() != Detail.BACKGROUND || FightBehaviour.isHunting(agent);
  }

  private static long ifAlive(Context agent, long entity) {
    return entity != Key.NONE
            && (!agent.has(Combat.SERVICE) || agent.service(Combat.SERVICE).health(entity) > 0)
        ? entity
        : Key.NONE;
  }
}
