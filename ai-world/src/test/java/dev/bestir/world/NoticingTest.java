package dev.bestir.world;

import static dev.bestir.world.Scene.cell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Trait;
import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NoticingTest {
  private final GridWorld world = Scene.open(64);

  private static List<Long> entities(Seen seen) {
    return IntStream.range(0, seen.size()).mapToObj(seen::entity).toList();
  }

  @Test
  void sightIsARangeAConeAndARay() {
    Scene scene = new Scene(world, "");
    Context agent = scene.context(world.spawnAgent("npc", 20.5, 0, 20.5));
    Scene.terrain(world).set(22, 19, Terrain.SOLID);
    long ahead = world.spawn("", 28.4, 0, 20.5);
    long edgeOfCone = world.spawn("", 24.5, 0, 23.7);
    long closeBehind = world.spawn("", 19.5, 0, 20.5);
    long[] unseen = {
      world.spawn("", 28.6, 0, 20.5),
      world.spawn("", 24.5, 0, 24),
      world.spawn("", 17, 0, 20.5),
      world.spawn("", 24.5, 0, 18.5)
    };

    assertThat(entities(Noticing.look(agent, 16, Noticing.ANYONE)))
        .containsExactly(closeBehind, edgeOfCone, ahead);
    assertThat(Noticing.sees(agent, edgeOfCone)).isTrue();
    assertThat(Arrays.stream(unseen).filter(entity -> Noticing.sees(agent, entity))).isEmpty();
  }

  @Test
  void aLookListsTheNearestThatPassItsFilter() {
    Scene scene = new Scene(world, "perception: {sight_radius: 20, cone_cosine: -1}");
    Context agent = scene.context(world.spawnAgent("npc", 30, 0, 30));
    SplittableRandom random = new SplittableRandom(1);
    Map<Double, Long> enemies = new TreeMap<>();
    for (int i = 0; i < 100; i++) {
      long entity =
          world.spawn(
              i % 2 == 0 ? "folk" : "wolves", random.nextDouble(64), 0, random.nextDouble(64));
      if (i % 6 == 1) {
        world.damage(entity, 100, Key.NONE);
      } else if (i % 2 == 1) {
        enemies.put(Scene.distance(Scene.pose(world, entity), Places.of(30, 0, 30)), entity);
      }
    }

    assertThat(entities(Noticing.look(agent, 5, Noticing.ENEMY)))
        .isEqualTo(List.copyOf(enemies.values()).subList(0, 5));
    assertThatThrownBy(() -> Noticing.look(agent, 17, Noticing.ENEMY))
        .hasMessageContaining("1 to 16");
  }

  @Test
  void aLookListsJustThoseThatTheAgentSees() {
    SplittableRandom random = new SplittableRandom(4);
    int listed = 0;
    for (double cone : new double[] {-0.5, 0, 0.3, 0.6, 0.77, 0.95}) {
      GridWorld field = Scene.open(64);
      Scene scene =
          new Scene(
              field, "perception: {sight_radius: 12, near_radius: 2, cone_cosine: " + cone + "}");
      long[] others =
          LongStream.range(0, 40)
              .map(i -> field.spawn("", random.nextDouble(64), 0, random.nextDouble(64)))
              .toArray();
      Agent agent = field.spawnAgent("npc", 0, 0, 0);
      for (int i = 0; i < 500; i++) {
        field.move(agent.entity(), random.nextDouble(64), 0, random.nextDouble(64));
        field.face(agent.entity(), random.nextGaussian(), random.nextGaussian());
        Context context = scene.context(agent);
        List<Long> seen =
            Arrays.stream(others).filter(other -> Noticing.sees(context, other)).boxed().toList();
        assertThat(entities(Noticing.look(context, 16, Noticing.ANYONE)))
            .containsExactlyInAnyOrderElementsOf(seen);
        listed += seen.size();
      }
    }
    assertThat(listed).isGreaterThan(2_000);
  }

  @Test
  void aThrongOfFriendsDoesNotHideAnEnemy() {
    Context agent = new Scene(world, "").context(world.spawnAgent("npc", 20.5, 0, 20.5));
    long wolf = world.spawn("wolves", 23, 0, 20.5);
    for (int i = 0; i < 1_000; i++) {
      world.spawn("folk", 22, 0, 20.5);
    }

    assertThat(entities(Noticing.look(agent, 1, Noticing.ENEMY))).containsExactly(wolf);
  }

  @Test
  void aSightIsReactedToAfterTheAgentsDelay() {
    Scene scene = new Scene(world, "");
    Agent agent = world.spawnAgent("npc", 20.5, 0, 20.5);
    scene.play(1);
    long wolf = world.spawn("wolves", 25, 0, 20);
    agent.wake();
    scene.tick();

    double delay = (double) Trait.reactionMillis(scene.context(agent)) / 1000;
    assertThat(scene.until(() -> agent.facts().get(Scene.ENEMY) == wolf))
        .isBetween(delay, delay + 0.06);
    assertThat(Noticing.lastSensed(scene.context(agent), wolf)).isEqualTo(Places.of(25, 0, 20));
  }

  @Test
  void oldGlimpsesDoNotBlindAnAgentToNewOnes() {
    Scene scene = new Scene(world, "");
    Agent agent = world.spawnAgent("npc", 20.5, 0, 20.5);
    long[] passing =
        IntStream.range(0, 4).mapToLong(i -> world.spawn("wolves", 23 + i, 0, 20.5)).toArray();
    agent.wake();
    scene.tick();
    Arrays.stream(passing).forEach(wolf -> world.move(wolf, 60, 0, 60));
    long staying = world.spawn("wolves", 25, 0, 20);

    assertThat(scene.until(() -> agent.facts().get(Scene.ENEMY) == staying)).isLessThan(1.5);
  }

  @Test
  void aHitIsFeltOnTheNextTickInAnyTierAndForgottenInTime() {
    Scene scene = new Scene(world, "perception: {aggro_memory_seconds: 5}");
    scene.tier = Detail.BACKGROUND;
    Agent agent = world.spawnAgent("npc", 20.5, 0, 20.5);
    long archer = world.spawn("wolves", 2, 0, 2);
    scene.play(20);

    world.damage(agent.entity(), 30, archer);
    scene.tick();
    assertThat(agent.facts().get(WorldDomain.HEALTH)).isEqualTo(70);
    assertThat(agent.facts().get(WorldDomain.ATTACKER)).isEqualTo(archer);

    world.move(archer, 50, 0, 50);
    agent.wake();
    scene.play(5.1);
    assertThat(agent.facts().knows(WorldDomain.ATTACKER)).isFalse();
    assertThat(Noticing.lastSensed(scene.context(agent), archer)).isEqualTo(Places.of(2, 0, 2));
  }

  @Test
  void aLongGrudgeDoesNotTellWhereTheAttackerHasGone() {
    Scene scene = new Scene(world, "perception: {aggro_memory_seconds: 600}");
    Agent agent = world.spawnAgent("npc", 20.5, 0, 20.5);
    long archer = world.spawn("wolves", 2, 0, 2);
    world.damage(agent.entity(), 0, archer);
    scene.tick();
    assertThat(Noticing.lastSensed(scene.context(agent), archer)).isEqualTo(Places.of(2, 0, 2));

    world.move(archer, 50, 0, 50);
    scene.play(60);
    assertThat(Noticing.lastSensed(scene.context(agent), archer)).isEqualTo(Key.NONE);

    world.damage(agent.entity(), 1, archer);
    scene.tick();
    assertThat(Noticing.lastSensed(scene.context(agent), archer)).isEqualTo(Places.of(50, 0, 50));
  }

  @ParameterizedTest
  @EnumSource(Detail.class)
  void aNoiseReachesThoseInEarshotAfterTheirDelay(Detail tier) {
    Scene scene = new Scene(world, "");
    scene.tier = tier;
    Agent near = world.spawnAgent("npc", 25.5, 0, 10.5);
    Agent far = world.spawnAgent("npc", 27.5, 0, 10.5);
    Scene.terrain(world).fill(15, 0, 15, 63, Terrain.SOLID);
    scene.play(20);

    Noticing.noise(scene.engine.context(), cell(10, 10), 14);
    scene.play(1);
    assertThat(near.facts().knows(WorldDomain.NOISE)).isFalse();

    Noticing.noise(scene.engine.context(), cell(10, 10), 100);
    double delay = (double) Trait.reactionMillis(scene.context(near)) / 1000;
    assertThat(scene.until(() -> near.facts().knows(WorldDomain.NOISE)))
        .isBetween(delay, delay + 0.06);
    assertThat(near.facts().get(WorldDomain.NOISE)).isEqualTo(cell(10, 10));
    scene.play(1);
    assertThat(far.facts().knows(WorldDomain.NOISE)).isFalse();

    world.move(near.entity(), 11, 0, 11);
    near.wake();
    scene.tick();
    assertThat(near.facts().knows(WorldDomain.NOISE)).isFalse();
    assertThat(near.facts().get(WorldDomain.HOME)).isEqualTo(cell(25, 10));
  }

  @Test
  void randomSpotsAreAlwaysReachable() {
    Scene.terrain(world).fill(32, 0, 32, 63, Terrain.SOLID);
    Scene.terrain(world).fill(28, 28, 28, 32, Terrain.SOLID);
    Context agent = new Scene(world, "").context(world.spawnAgent("npc", 30.5, 0, 30.5));

    long[] spots =
        LongStream.range(0, 300)
            .map(i -> Spots.random(agent, cell(30, 30), 10))
            .filter(spot -> spot != Key.NONE)
            .toArray();

    assertThat(spots.length).isGreaterThan(280);
    for (long spot : spots) {
      assertThat(Places.x(spot)).isLessThan(32);
      assertThat(Places.distance(spot, cell(30, 30))).isLessThan(10.1);
      assertThat(Spots.canStand(agent, spot) && Spots.isReachable(agent, spot)).isTrue();
    }
    assertThat(Spots.isReachable(agent, cell(40, 30))).isFalse();
  }

  @Test
  void placesKeepTheirCellAndRefuseWhatDoesNotFit() {
    SplittableRandom random = new SplittableRandom(2);
    for (int i = 0; i < 2_000; i++) {
      double x = random.nextDouble(-1_048_575, 1_048_575);
      double y = random.nextDouble(-2_047, 2_047);
      double z = random.nextDouble(-1_048_575, 1_048_575);
      long place = Places.of(x, y, z);
      assertThat(Cells.at(Places.x(place), Places.y(place), Places.z(place)))
          .isEqualTo(Cells.at(x, y, z));
      assertThat(Math.abs(Places.x(place) - x) + Math.abs(Places.z(place) - z)).isLessThan(0.125);
    }
    assertThatThrownBy(() -> Places.of(-1_048_576, 0, 0)).hasMessageContaining("not a place");
    assertThatThrownBy(() -> Places.of(0, Double.NaN, 0)).hasMessageContaining("not a place");
  }
}
