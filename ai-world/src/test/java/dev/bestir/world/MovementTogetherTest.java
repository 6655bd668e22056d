package dev.bestir.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Listener;
import dev.bestir.tree.Detail;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.movement.Escorts;
import dev.bestir.world.movement.Formations;
import dev.bestir.world.movement.Pets;
import dev.bestir.world.movement.SpawnDomain;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.VoxelTerrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of purposeful movement in one zone, through saves, reloads and tiers. */
class MovementTogetherTest {
  private static final String GOALS = "FollowRoute, KeepFormation, KeepTimetable, FollowOwner";
  private static final String DATA =
      """
      routes:
        round:
          points: [{at: [10.5, 0, 10.5], wait_seconds: 3}, {at: [50.5, 0, 10.5]}, {at: [50.5, 0, 30.5]}]
        road: {mode: once, points: [{at: [10.5, 0, 60.5]}, {at: [70.5, 0, 60.5]}]}
      timetables:
        post: [{from: 0, to: 24, at: [80.5, 0, 80.5]}]
      """;
  private static final long LEADER = 1;
  private static final long FOLLOWER = 2;
  private static final long SENTRY = 3;
  private static final long TRAVELLER = 4;
  private static final long PET = 5;

  private static Garrison zone(GridWorld world, Detail tier) {
    Garrison zone = new Garrison(world, GOALS, "", DATA);
    zone.tier = tier;
    return zone;
  }

  private static Garrison populated(Detail tier) {
    Garrison zone = zone(Scene.open(96), tier);
    for (int z = 0; z < 70; z++) {
      Scene.terrain(zone.world).set(30, z, z % 25 == 0 ? Terrain.OPEN : Terrain.SOLID);
    }
    for (int i = 0; i < PET; i++) {
      zone.spawn(8, 10 + 10 * i);
    }
    for (long member : new long[] {LEADER, FOLLOWER}) {
      zone.agent(member).join(Formations.GROUP, 1);
      SpawnDomain.setRoute(zone.context(member), "round");
    }
    SpawnDomain.setTimetable(zone.context(SENTRY), "post");
    SpawnDomain.setRoute(zone.context(TRAVELLER), "road");
    Pets.setOwner(zone.context(PET), TRAVELLER);
    return zone;
  }

  @ParameterizedTest
  @EnumSource(Detail.class)
  void aRestoredZoneGoesOnExactlyAsTheFirstDoes(Detail tier) {
    Garrison first = populated(tier);
    for (int round = 0; round < 6; round++) {
      first.play(3.35);
      Garrison copy = zone(GridWorld.restore(first.world.save()), tier);
      copy.engine.load(first.engine.save());
      first.play(12);
      copy.play(12);

      assertThat(copy.engine.digest()).isEqualTo(first.engine.digest());
      assertThat(copy.world.save()).isEqualTo(first.world.save());
    }
  }

  @ParameterizedTest
  @EnumSource(Detail.class)
  void everyoneGetsThereThoughTheFilesAreReloadedOnTheWay(Detail tier) {
    Garrison zone = populated(tier);
    double[] nearest = {99, 99};
    zone.afterTick =
        () -> {
          nearest[0] = Math.min(nearest[0], zone.distance(LEADER, 50, 30));
          nearest[1] = Math.min(nearest[1], zone.distance(FOLLOWER, 50, 20));
        };
    for (int reload = 0; reload < 12; reload++) {
      zone.play(10);
      zone.engine.reload(zone.with(DATA.replace("seconds: 3", "seconds: " + reload)));
    }

    assertThat(nearest[0]).isLessThan(0.7);
    assertThat(nearest[1]).isLessThan(12);
    assertThat(zone.distance(SENTRY, 80, 80)).isLessThan(1.6);
    assertThat(zone.distance(TRAVELLER, 70, 60)).isLessThan(0.7);
    assertThat(zone.distance(PET, TRAVELLER)).isLessThan(3.1);
  }

  @ParameterizedTest
  @EnumSource(Detail.class)
  void anEscortArrivesInEveryTier(Detail tier) {
    Garrison zone = new Garrison("Escort", "movement: {route: road}", DATA);
    zone.tier = tier;
    long merchant = zone.spawn(8, 60);
    long player = zone.player(8, 63);
    zone.afterTick = () -> zone.world.move(player, zone.pose(merchant).x(), 0, 63.5);
    Escorts.begin(zone.context(merchant), player);

    assertThat(zone.until(() -> !zone.outcomes.isEmpty())).isBetween(30.0, 40.0);
    assertThat(zone.outcomes).containsExactly("ARRIVED with " + player);
  }

  @Test
  void aPointWhoseHeightIsOffMeansTheGroundThere() {
    VoxelTerrain terrain = new VoxelTerrain(96, 12, 96);
    terrain.fill(0, 0, 0, 95, 1, 95, Terrain.SOLID);
    Garrison zone = zone(new GridWorld(terrain), Detail.FULL);
    long traveller = zone.world.spawnAgent("npc", 8.5, 2, 60.5).entity();
    long sentry = zone.world.spawnAgent("npc", 60.5, 2, 70.5).entity();
    SpawnDomain.setRoute(zone.context(traveller), "road");
    SpawnDomain.setTimetable(zone.context(sentry), "post");
    zone.play(40);

    assertThat(zone.distance(traveller, 70, 60)).isLessThan(0.7);
    assertThat(zone.distance(sentry, 80, 80)).isLessThan(0.7);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSentryWhosePostIsWalledOffRestsAtTheWallUntilItOpensOrThePostMoves(boolean opens) {
    Garrison zone = zone(Scene.open(96), Detail.FULL);
    for (int z = 0; z < 96; z++) {
      Scene.terrain(zone.world).set(75, z, Terrain.SOLID);
    }
    long sentry = zone.spawn(50, 80);
    SpawnDomain.setTimetable(zone.context(sentry), "post");
    zone.play(30);
    assertThat(zone.distance(sentry, 74, 80)).isLessThan(1);

    int[] tries = {0};
    zone.engine.addListener(
        new Listener() {
          @Override
          public void stepStarted(long entity, String archetype, String action) {
            tries[0]++;
          }
        });
    zone.play(600);
    assertThat(tries[0]).isBetween(1, 12);

    if (opens) {
      Scene.terrain(zone.world).set(75, 80, Terrain.OPEN);
    } else {
      zone.engine.reload(zone.with(DATA.replace("[80.5, 0, 80.5]", "[68.5, 0, 80.5]")));
    }
    assertThat(zone.until(() -> zone.distance(sentry, opens ? 80 : 68, 80) < 0.7)).isLessThan(5);
  }
}
