package dev.bestir.creatures;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.fact.Key;
import dev.bestir.tree.Detail;
import dev.bestir.world.Biome;
import dev.bestir.world.Biomes;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Creatures on a host that reports its changes, beside the same ones on a host that doesn't. */
class SkippedTurnsTest {
  private static final int SIDE = 120;

  private static final class Field {
    final FlatTerrain terrain = new FlatTerrain(SIDE, SIDE);
    final GridWorld world = new GridWorld(terrain);
    final Engine engine;
    long player;

    Field(Detail detail, Consumer<EngineBuilder> more) {
      EngineBuilder builder =
          Engine.builder()
              .domain(new Creatures())
              .profiles(Creatures.profiles())
              .host(world)
              .detail(DetailPolicy.always(detail))
              .strict();
      more.accept(builder);
      engine = builder.build();
      world.connect(engine);
    }

    /** With biomes from elsewhere the world can't report all changes, so everyone polls. */
    static Field polling() {
      Biomes grass = (x, y, z) -> Biome.GRASSLAND;
      return new Field(Detail.FULL, builder -> builder.service(Biomes.SERVICE, grass));
    }

    Agent calm(String archetype, double restlessness) {
      Agent agent = world.spawnAgent(archetype, 60.5, 0, 60.5);
      agent.overrideFacts().set(Creatures.HUNGER, 0);
      agent.overrideFacts().set(Creatures.TIREDNESS, 0);
      agent.overrideFacts().set(Creatures.RESTLESSNESS, restlessness);
      return agent;
    }

    void run(int ticks) {
      for (int tick = 0; tick < ticks; tick++) {
        engine.tick(ofMillis(50));
      }
    }

    Pose pose(long entity) {
      Pose pose = new Pose();
      world.locate(entity, pose);
      return pose;
    }
  }

  /** Each is called on every tick, with the tick's number. */
  static Stream<Named<BiConsumer<Field, Integer>>> threats() {
    return Stream.of(
        Named.of(
            "a player runs up",
            (field, tick) -> field.world.move(field.player, 74 - tick * 0.2, 0, 60.5)),
        Named.of("a player teleports", (field, tick) -> field.world.move(field.player, 63, 0, 61)),
        Named.of(
            "a wolf appears",
            (field, tick) -> field.player = tick == 0 ? field.world.spawn("wolves", 63, 0, 61) : 0),
        Named.of(
            "it is thrown at a player",
            (field, tick) -> {
              if (tick == 0) {
                field.world.move(2, 71, 0, 60.5);
              }
            }),
        Named.of(
            "a friend's faction turns hostile",
            (field, tick) -> field.world.setHostile("grazers", "herders", true)));
  }

  @ParameterizedTest
  @MethodSource("threats")
  void aWatchedCreatureFleesOnTheTickThatItWouldWithPolling(BiConsumer<Field, Integer> threat) {
    for (int delay = 0; delay < 10; delay += 3) {
      for (double restlessness : new double[] {0, 37}) {
        assertThat(ticksToFlee(new Field(Detail.FULL, any -> {}), restlessness, delay, threat))
            .as("after %d ticks, at a restlessness of %s", delay, restlessness)
            .isEqualTo(ticksToFlee(Field.polling(), restlessness, delay, threat));
      }
    }
  }

  private static int ticksToFlee(
      Field field, double restlessness, int delay, BiConsumer<Field, Integer> threat) {
    field.player = field.world.spawn("players", 74, 0, 60.5);
    Agent grazer = field.calm("passive_wanderer", restlessness);
    field.world.setHostile("grazers", "herders", false);
    field.world.spawn("herders", 62.5, 0, 61.5);
    field.run(70 + delay);
    int tick = 0;
    for (; tick < 400 && !"Flee".equals(grazer.goal()); tick++) {
      threat.accept(field, tick);
      field.run(1);
    }
    assertThat(tick < 400 || restlessness > 0).as("one that stands there flees").isTrue();
    return tick;
  }

  @Test
  void aLoneCreatureTakesAFewTurnsForEachStroll() {
    Field field = new Field(Detail.FULL, any -> {});
    field.calm("passive_wanderer", 0);
    field.run(20 * 200);

    assertThat(field.engine.stats().turns()).as("of the 400 that polling takes").isBetween(4L, 20L);
  }

  @Test
  void whenItsHostStopsReportingItPollsAgain() {
    Field field = new Field(Detail.FULL, any -> {});
    Agent grazer = field.calm("passive_wanderer", 0);
    field.run(40);
    field.world.disconnect();
    field.world.spawn("wolves", 63, 0, 61);
    field.run(30);

    assertThat(grazer.goal()).isEqualTo("Flee");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anEnemyThatCameBeforeALoadOrWhileDisconnectedIsSeen(boolean byLoad) {
    Field field = new Field(Detail.FULL, any -> {});
    long grazer = field.calm("passive_wanderer", 0).entity();
    field.run(40);
    byte[] saved = field.engine.save();
    if (byLoad) {
      field.world.spawn("wolves", 63, 0, 61);
      field.engine.load(saved);
    } else {
      field.world.disconnect();
      field.world.spawn("wolves", 63, 0, 61);
      field.world.connect(field.engine);
    }
    field.run(30);

    assertThat(field.engine.agent(grazer).goal()).isEqualTo("Flee");
  }

  @Test
  void aDormantCreatureStepsOutOfAPlacedBlockAndFeelsHarm() {
    Field field = new Field(Detail.FULL, any -> {});
    Agent grazer = field.calm("passive_day_active", 0);
    field.run(40);
    field.terrain.set(60, 60, Terrain.SOLID);
    field.run(10);
    Pose pose = field.pose(grazer.entity());
    assertThat(field.terrain.cell((int) pose.x(), 0, (int) pose.z())).isEqualTo(Terrain.OPEN);

    field.world.damage(grazer.entity(), 40, Key.NONE);
    field.run(20 * 20);
    field.world.heal(grazer.entity(), 15);
    field.run(10);
    assertThat(grazer.facts().get(WorldDomain.HEALTH)).isEqualTo(75);
  }

  @Test
  void anUnseenStrollIsOneMoveAndCoversAsMuchGround() {
    double[] watched = strolls(Detail.FULL);
    double[] unseen = strolls(Detail.BACKGROUND);

    assertThat(unseen[0]).as("cells").isBetween(0.9 * watched[0], 1.1 * watched[0]);
    assertThat(unseen[0] / unseen[1]).as("cells in a move").isGreaterThan(8);
  }

  /** Returns the cells walked and the moves made by 40 creatures that never get hungry or tired. */
  private static double[] strolls(Detail detail) {
    Field field = new Field(detail, any -> {});
    List<Agent> herd = Stream.generate(() -> field.calm("passive_wanderer", 0)).limit(40).toList();
    List<Pose> last = new ArrayList<>(herd.stream().map(it -> field.pose(it.entity())).toList());
    double[] totals = new double[2];
    for (int second = 0; second < 1_000; second++) {
      field.run(20);
      for (int i = 0; i < herd.size(); i++) {
        Pose pose = field.pose(herd.get(i).entity());
        double cells = Math.hypot(pose.x() - last.get(i).x(), pose.z() - last.get(i).z());
        totals[0] += cells;
        totals[1] += cells > 0 ? 1 : 0;
        last.set(i, pose);
        if (second % 200 == 0) {
          herd.get(i).overrideFacts().set(Creatures.HUNGER, 0);
          herd.get(i).overrideFacts().set(Creatures.TIREDNESS, 0);
        }
      }
    }
    return totals;
  }

  @ParameterizedTest
  @CsvSource({"1, FULL", "2, FULL", "3, REDUCED", "4, BACKGROUND"})
  void noSenseMissesAChangeInABusyWorld(long seed, Detail detail) {
    Field field = new Field(detail, EngineBuilder::auditTriggers);
    SplittableRandom random = new SplittableRandom(seed);
    List<Long> bodies = new ArrayList<>();
    List<String> kinds = field.engine.archetypes();
    for (int i = 0; i < 60; i++) {
      String kind = kinds.get(i < 3 ? 0 : 1 + i % 2);
      bodies.add(field.world.spawnAgent(kind, anywhere(random), 0, anywhere(random)).entity());
    }
    bodies.add(field.world.spawn("players", 1, 0, 1));
    for (int round = 0; round < 300; round++) {
      long body = bodies.get(random.nextInt(bodies.size()));
      int x = (int) anywhere(random);
      int z = (int) anywhere(random);
      switch (random.nextInt(6)) {
        case 0 -> field.world.move(body, x, 0, z);
        case 1 -> field.world.heal(body, 30);
        case 2 -> field.world.damage(body, 5, bodies.get(60));
        case 3 -> field.terrain.fill(x, z, x + 2, z + 2, Terrain.SOLID);
        case 4 -> field.world.setBiome(x, z, x + 8, z + 8, Biome.BARREN);
        default -> Noticing.noise(field.engine.context(), Places.of(x, 0, z), 12);
      }
      field.engine.setCalendar(0, (12 + round / 15.0) % 24);
      field.run(41);
    }

    assertThat(field.engine.stats().faults()).isZero();
    assertThat(field.engine.stats().searches()).isGreaterThan(500);
  }

  private static double anywhere(SplittableRandom random) {
    return random.nextDouble(2, SIDE - 10);
  }
}
