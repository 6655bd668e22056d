package dev.bestir.world;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Memory;
import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Lens;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Context;
import dev.bestir.world.internal.body.BodySpec;
import dev.bestir.world.internal.body.WorldGeometry;
import dev.bestir.world.internal.destination.StandingSpots;
import dev.bestir.world.internal.frame.RangeGuard;
import dev.bestir.world.internal.lens.WorldLens;
import dev.bestir.world.internal.movement.BatchMover;
import dev.bestir.world.internal.movement.DoorKeeper;
import dev.bestir.world.internal.movement.RescueMover;
import dev.bestir.world.internal.movement.SpeedFactor;
import dev.bestir.world.internal.movement.TimedSegments;
import dev.bestir.world.internal.movement.WalkController;
import dev.bestir.world.internal.path.BlockedWalks;
import dev.bestir.world.internal.path.MarkTable;
import dev.bestir.world.internal.path.PathRequestQueue;
import dev.bestir.world.internal.path.TerrainChanges;
import dev.bestir.world.internal.path.WalkState;
import dev.bestir.world.internal.perception.BodySense;
import dev.bestir.world.internal.perception.ChangeNotifier;
import dev.bestir.world.internal.perception.HearingSensor;
import dev.bestir.world.internal.perception.HitSensor;
import dev.bestir.world.internal.perception.ReactionDelay;
import dev.bestir.world.internal.perception.SightSensor;
import dev.bestir.world.route.Abilities;

/**
 * The domain of agents that have bodies. Another domain calls {@code words.uses(new
 * WorldDomain())}, and then has these keys and may use {@link Walk}, {@link Noticing}, {@link
 * Attack} and {@link Spots}. It needs the {@link Bodies} port, and uses the others where the host
 * has them.
 */
public final class WorldDomain implements Domain {
  /** Where the agent was when it last looked. Sensed. */
  public static final PlaceKey PLACE = Key.ofPlace("place");

  /** Where the agent first found itself. Sensed; a host moves it by {@link Agent#overrideFacts}. */
  public static final PlaceKey HOME = Key.ofPlace("home").worded("it has a home", "it has no home");

  /** The agent's health in percent, which is 100 on a host without {@link Combat}. Sensed. */
  public static final RealKey HEALTH = Key.ofReal("health").between(0, 100);

  /** The profile's {@code perception.sight_radius}. */
  public static final RealKey SIGHT_RADIUS =
      Key.ofReal("sight_radius").between(0, 256).initially(8);

  /** The profile's {@code perception.aggro_memory_seconds}. */
  public static final RealKey AGGRO_MEMORY =
      Key.ofReal("aggro_memory_seconds").between(0.1, 86_400).initially(10);

  /** Who last hit the agent, until {@link #AGGRO_MEMORY} has passed. The host writes it. */
  public static final EntityKey ATTACKER =
      Key.ofEntity("attacker")
          .worded("it was attacked", "nobody has attacked it")
          .expiresAfter(AGGRO_MEMORY);

  /** Where the latest noise came from, for 20 s or until the agent is within 2 cells. Sensed. */
  public static final PlaceKey NOISE =
      Key.ofPlace("noise")
          .worded("it has heard a noise", "it has heard nothing")
          .expiresAfter(ofSeconds(20));

  /** Where the agent last sensed the four entities that it noticed, chased or was hit by last. */
  public static final Memory SIGHTINGS = Memory.ofEntities("sightings", 4, ofSeconds(10));

  /**
   * The profile's {@code faction}, or "". The host reads it by {@link Engine#field}, and answers by
   * {@link Combat}.
   */
  public static final Field<String> FACTION =
      Field.ofText("faction")
          .orElse("")
          .describedAs("The side that it is on. The host decides what that means.");

  /**
   * The profile's {@code lives_unloaded}: whether the host should leave the agent active while its
   * body is unloaded, and not suspend it.
   */
  public static final Field<Boolean> LIVES_UNLOADED =
      Field.ofBool("lives_unloaded")
          .orElse(false)
          .describedAs("Asks the host not to suspend the agent while its body is unloaded.");

  /** Makes the domain. All instances are alike. */
  public WorldDomain() {}

  /** Returns "world". */
  @Override
  public String name() {
    return "world";
  }

  @Override
  public void declare(Vocabulary words) {
    words.needs(Bodies.SERVICE);
    words.mayUse(
        Navigator.SERVICE, Navigation.SERVICE, Combat.SERVICE, Ground.SERVICE, Biomes.SERVICE);
    words.mayUse(Sight.SERVICE, Reach.SERVICE, SpotPicker.SERVICE, Doors.SERVICE);
    words.warnsWithout(
        "The host supplies neither Ground nor Sight, so agents see and strike through walls."
            + " If there are none, supply Sight.UNOBSTRUCTED.",
        Ground.SERVICE,
        Sight.SERVICE);
    FrameWiring.adaptPorts(words);
    WorldWiring.provideParts(words);
    words.contributes(Lens.SERVICE, new WorldLens());

    words.fields(
        FACTION, BodySpec.FIELD, SightSensor.CONE, SightSensor.NEAR_RADIUS, HearingSensor.RADIUS);
    words.fields(HitSensor.REVEAL_RADIUS, LIVES_UNLOADED);
    words.setting("perception.sight_radius", SIGHT_RADIUS, "How far it sees, in cells.");
    words.setting(
        "perception.aggro_memory_seconds", AGGRO_MEMORY, "How long it remembers an attacker.");
    words.hostWrites(ATTACKER);
    words.memories(SIGHTINGS);
    words.claims(StandingSpots.SPOT);
    words.cells(HitSensor.LAST_HIT, ReactionDelay.PENDING, StandingSpots.HELD, MarkTable.TABLE);
    words.cells(WalkState.cells());
    words.cells(BlockedWalks.ROWS, DoorKeeper.TABLE, RescueMover.TABLE);
    words.cells(BatchMover.TABLE, BatchMover.KIND);
    words.cells(PathRequestQueue.cells());
    words.cells(SpeedFactor.CELL);

    words.cells(ChangeNotifier.cells());
    words.cells(TimedSegments.TABLE, WalkState.STROLLING);
    words
        .sense("body", WorldDomain::senseBody)
        .writes(PLACE, HOME, HEALTH, NOISE)
        .triggers(WorldDomain::bodyTriggers);
    words.everyTick("reports", zone -> ChangeNotifier.of(zone).beginTick());
    words.everyTick("navigators", zone -> WalkController.of(zone).beginTick(zone));
    words.everyTick("rescues", zone -> RescueMover.of(zone).tick(zone));
    words.everyTick("glides", zone -> BatchMover.of(zone).tick(zone));
    words.everyTick("routes", zone -> PathRequestQueue.of(zone).tick(zone));
    words.everyTick("marks", MarkTable::expire);
    words.everyTick("noticing", zone -> WorldGeometry.of(zone).otherBodyFaults().rethrow());
    words.everyTick("positions", zone -> zone.service(RangeGuard.SERVICE).report());
    words.onRestore(zone -> PathRequestQueue.of(zone).restore(zone));
    words.onRestore(zone -> WalkController.of(zone).restore(zone));

    words.onRestore(zone -> ChangeNotifier.of(zone).restore());
    words.onDetach(agent -> DoorKeeper.of(agent).releaseAll(agent));
    words.onStepLost(agent -> WalkController.of(agent).abandon(agent));

    Orders.declare(words);
  }

  /** Returns where an agent's body is right now, or {@link Key#NONE} if it has none. */
  public static long here(Context agent) {
    return WorldGeometry.of(agent).placeOf(agent.entity());
  }

  /** Returns an agent's walking speed in cells a second: the profile's {@code body.speed}. */
  public static double speed(Context agent) {
    return BodySpec.of(agent).speed();
  }

  /** Returns the factor on one agent's {@link #speed}, which is 1 until it is set. */
  public static double speedFactor(Context agent) {
    return SpeedFactor.of(agent);
  }

  /**
   * Sets the factor on one agent's {@link #speed}, to the nearest hundredth, for the walk under way
   * and all later ones. At 0 its walks wait, and aren't stuck. A host gets the context from {@code
   * engine.context().other(entity)}.
   *
   * @throws IllegalArgumentException unless it is from 0 to 10
   */
  public static void setSpeedFactor(Context agent, double factor) {
    SpeedFactor.set(agent, factor);
  }

  /** Returns what an archetype's profile says that its body can do. */
  public static Abilities abilities(Engine engine, String archetype) {
    return engine.field(archetype, BodySpec.FIELD).abilities();
  }

  /** Returns the biome at a place. */
  public static Biome biomeAt(Context context, long place) {
    return context.has(Biomes.SERVICE)
        ? context.service(Biomes.SERVICE).biomeAt(Places.x(place), Places.y(place), Places.z(place))
        : Biome.GRASSLAND;
  }

  /** Every agent runs this sense regularly, so it also does the upkeep of the agent's walk. */
  private static void senseBody(Context agent) {
    long before = agent.get(PLACE);
    if (BodySense.of(agent).sense(agent)) {
      boolean changed =
          TerrainChanges.sinceLastLook(agent) || ChangeNotifier.TERRAIN_CHANGED.get(agent);
      ChangeNotifier.TERRAIN_CHANGED.set(agent, false);
      boolean shifted = agent.get(PLACE) != before && !agent.isMoving();
      if ((changed || shifted) && RescueMover.of(agent).check(agent)) {
        agent.set(PLACE, here(agent));
      } else if (changed && agent.isMoving()) {
        WalkController.of(agent).reviewRoute(agent);
      }
      if (DoorKeeper.TABLE.size(agent) > 0) {
        DoorKeeper.of(agent).review(agent);
      }
      StandingSpots.dropReleased(agent);
      BatchMover.stirIfStale(agent);
      BlockedWalks.review(agent);
    }
  }

  private static void bodyTriggers(Context agent, Triggers triggers) {
    boolean moving = agent.isMoving();
    if (!ChangeNotifier.hostReports(agent)
        || (moving ? !WalkState.STROLLING.get(agent) : here(agent) != agent.get(PLACE))
        || BodySense.of(agent).hasNews(agent)
        || DoorKeeper.TABLE.size(agent) > 0
        || BlockedWalks.ROWS.size(agent) > 0
        || RescueMover.isMoving(agent)) {
      triggers.poll();
    } else if (moving) {
      triggers.drifting(PLACE);
    }
  }
}
