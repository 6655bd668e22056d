package dev.bestir.combat.internal.action;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.internal.sense.LeashAnchor;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.FightState.Intent;
import dev.bestir.combat.internal.state.ThreatTable;
import dev.bestir.domain.Curve;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.query.PositionQuery;
import dev.bestir.world.query.SpotTest;
import org.jspecify.annotations.Nullable;

/**
 * Where a fighter stands, by position queries. Tactics asks for one by setting an intent. The tree
 * then waits for the zone's budget, runs the query, and leaves an intent to go to the best spot.
 */
public final class CombatPositioning {
  static final Cooldown PAUSE = Cooldown.of("combat:position");

  /** The least time from one query to the next, in which an archer stands and shoots. */
  private static final long PAUSE_MILLIS = 2_000;

  /** A shorter attack has no use for a line of fire: its chase ends beside the target. */
  private static final double LEAST_FIRING_RANGE = 3;

  /** The share of its range within which it stands, so that a step doesn't put the target out. */
  private static final double WELL_WITHIN = 0.85;

  private static final double LONGEST_STEP_BACK = 8;
  private static final double FLANKING_FROM = 6;
  private static final double FLANK_DEGREES = 90;
  private static final double AT_SPOT = 0.25;
  private static final double LEASH_MARGIN = 1;
  private static final double ESCAPE_RADIUS = 12;
  private static final long HURT_MILLIS = 4_000;

  private static final SpotTest TO_TARGET = SpotTest.distanceTo(CombatPositioning::target);
  private static final SpotTest FROM_ANCHOR =
      SpotTest.distanceTo(agent -> FightState.get(agent, FightState.ANCHOR)).named("leash");
  private static final Curve NEARER = Curve.inverse(0, 32).withFloor(0.05);

  private static final PositionQuery KITE =
      firing(PositionQuery.around("kite", WorldDomain::here, 1.5, LONGEST_STEP_BACK))
          .prefer(TO_TARGET, Curve.linear(0, 16).withFloor(0.05));

  private static final PositionQuery LINE_OF_FIRE =
      firing(
          PositionQuery.around(
              "line of fire",
              CombatPositioning::target,
              CombatPositioning::nearest,
              CombatPositioning::furthest));

  private static final PositionQuery FLANK =
      firing(
              PositionQuery.around(
                  "flank",
                  CombatPositioning::target,
                  agent -> 0.7 * furthest(agent),
                  CombatPositioning::furthest))
          .require(
              SpotTest.angleAt(CombatPositioning::target, SquadCoordinator::front),
              FLANK_DEGREES + 20,
              180);

  /** For one that is cornered, or at the end of its leash. It may have to pass the danger. */
  private static final PositionQuery ESCAPE =
      withinLeash(PositionQuery.around("escape", WorldDomain::here, 3, ESCAPE_RADIUS))
          .require(
              SpotTest.distanceTo(CombatPositioning::danger).named("refuge"),
              CombatPositioning::leastRefuge,
              agent -> Double.POSITIVE_INFINITY)
          .prefer(
              SpotTest.distanceTo(CombatPositioning::danger), Curve.linear(0, 64).withFloor(0.01))
          .require(SpotTest.of("way inside", (agent, spot) -> staysInside(agent, spot) ? 1 : 0));

  private CombatPositioning() {}

  /** Returns a tree that carries out an intent to choose a spot, and succeeds at once otherwise. */
  static Tree tree() {
    return Trees.selector(
        Trees.test("has its spot", agent -> query(agent) == null),
        KITE.withinBudget(Trees.run("choose a spot", CombatPositioning::choose)));
  }

  /** Has one that is nearer its target than it likes step back. */
  static void backOff(Context agent, double keep, double range) {
    if (mayAsk(agent) && Places.distance(WorldDomain.here(agent), target(agent)) < keep) {
      ask(agent, Intent.KITE, keep, range);
    }
  }

  /** Returns whether it will look for a spot from which it could see where the target is. */
  static boolean findLineOfFire(Context agent, double keep, double range) {
    long here = WorldDomain.here(agent);
    return range >= LEAST_FIRING_RANGE
        && mayAsk(agent)
        && Places.distance(here, target(agent)) <= range
        && !Noticing.canSeeBetween(agent, here, target(agent))
        && ask(agent, Intent.LINE_OF_FIRE, Math.max(keep, 0.4 * range), range);
  }

  /** Returns whether it will go round to the side of the target that its friend isn't on. */
  static boolean flank(Context agent, double range) {
    long here = WorldDomain.here(agent);
    long target = target(agent);
    long front =
        mayAsk(agent) && Places.distance(here, target) <= range + FLANKING_FROM
            ? SquadCoordinator.front(agent)
            : Key.NONE;
    return front != Key.NONE
        && (Places.x(here) - Places.x(target)) * (Places.x(front) - Places.x(target))
                + (Places.z(here) - Places.z(target)) * (Places.z(front) - Places.z(target))
            > 0
        && ask(agent, Intent.FLANK, 0, range);
  }

  static boolean goToAlly(Context agent, long ally, double range) {
    boolean goes = mayAsk(agent);
    if (goes) {
      go(agent, CombatPorts.of(agent).placeOf(ally), WELL_WITHIN * range);
    }
    return goes;
  }

  /** Keeps the agent from trying another spot at once. */
  static void pause(Context agent) {
    PAUSE.start(agent, PAUSE_MILLIS);
  }

  /** As {@link #awayFrom}, from where an entity was last sensed. */
  public static long awayFromEntity(Context agent, long entity, double distance) {
    if (entity == Key.NONE) {
      return Key.NONE;
    }
    if (agent.is(CombatDomain.PROVOKED)) {
      // A flight from a mere sight needs no finer steps. One that gives chase engages both.
      agent.engage(entity);
    }
    Noticing.track(agent, entity);
    return awayFrom(agent, Noticing.lastSensed(agent, entity), distance);
  }

  /** Returns a place within the leash that is further from a danger, or none. */
  static long awayFrom(Context agent, long danger, double distance) {
    long here = WorldDomain.here(agent);
    long from = danger == Key.NONE ? here : danger;
    FightState.open(agent);
    LeashAnchor.startRun(agent);
    long spot = Spots.awayFrom(agent, from, distance);
    if (spot != Key.NONE
        && Places.distance(spot, from) > Places.distance(here, from) + 1
        && staysInside(agent, spot)) {
      return spot;
    }
    FightState.set(agent, FightState.SPOT, from);
    return ESCAPE.bestNow(agent);
  }

  /** One that is being hurt takes the best spot there is, even if that is nearer the danger. */
  private static double leastRefuge(Context agent) {
    boolean hurt = agent.is(CombatDomain.HARMED);
    for (int row = 0; row < ThreatTable.size(agent); row++) {
      hurt |= ThreatTable.isRecent(agent, row, ThreatTable.HIT_AT, HURT_MILLIS);
    }
    return hurt ? 0 : Places.distance(WorldDomain.here(agent), danger(agent)) + 1;
  }

  /** Near the end of the leash only a straight way is sure to stay within it. */
  private static boolean staysInside(Context agent, long spot) {
    long here = WorldDomain.here(agent);
    long anchor = FightState.get(agent, FightState.ANCHOR);
    double out = Places.distance(spot, anchor);
    return out <= room(agent)
        && (Math.max(out, Places.distance(here, anchor)) <= room(agent) - ESCAPE_RADIUS
            || Spots.canGoStraight(agent, here, spot));
  }

  private static boolean mayAsk(Context agent) {
    return PAUSE.isReady(agent) && WorldDomain.speedFactor(agent) > 0;
  }

  private static boolean ask(Context agent, Intent query, double keep, double range) {
    boolean asks = mayAsk(agent);
    if (asks) {
      FightState.setIntent(agent, query);
      FightState.setDistance(agent, FightState.KEEP, keep);
      FightState.setDistance(agent, FightState.RANGE, range);
    }
    return asks;
  }

  private static void choose(Context agent) {
    PositionQuery query = query(agent);
    long spot = query == null ? Key.NONE : query.bestNow(agent);
    if (spot == Key.NONE) {
      FightState.setIntent(agent, Intent.WAIT);
      pause(agent);
    } else {
      go(agent, spot, AT_SPOT);
    }
  }

  private static void go(Context agent, long spot, double within) {
    FightState.unsettle(agent);
    FightState.setIntent(agent, Intent.GO);
    FightState.set(agent, FightState.SPOT, spot);
    FightState.setDistance(agent, FightState.RANGE, within);
    FightState.set(agent, FightState.DUE, agent.now());
  }

  private static @Nullable PositionQuery query(Context agent) {
    return switch (FightState.intent(agent)) {
      case KITE -> KITE;
      case LINE_OF_FIRE -> LINE_OF_FIRE;
      case FLANK -> FLANK;
      default -> null;
    };
  }

  /** Keeps the spots from which it could attack, and prefers those that are quick to get to. */
  private static PositionQuery firing(PositionQuery query) {
    return withinLeash(query)
        .require(
            TO_TARGET,
            CombatPositioning::nearest,
            agent -> FightState.distance(agent, FightState.RANGE))
        .prefer(SpotTest.travel(), NEARER)
        .require(SpotTest.sightOf(CombatPositioning::target));
  }

  private static PositionQuery withinLeash(PositionQuery query) {
    return query.require(FROM_ANCHOR, agent -> 0, CombatPositioning::room);
  }

  private static double room(Context agent) {
    return FightState.get(agent, FightState.LEASH) - LEASH_MARGIN;
  }

  private static double nearest(Context agent) {
    return Math.min(FightState.distance(agent, FightState.KEEP), furthest(agent));
  }

  private static double furthest(Context agent) {
    return WELL_WITHIN * FightState.distance(agent, FightState.RANGE);
  }

  private static long target(Context agent) {
    return agent.get(CombatDomain.TARGET_PLACE);
  }

  private static long danger(Context agent) {
    return FightState.get(agent, FightState.SPOT);
  }
}
