package dev.bestir.recast;

import static dev.bestir.recast.Triangles.above;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Reason;
import dev.bestir.world.Combat;
import dev.bestir.world.Orders;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.Sight;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.route.Move;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.recast4j.detour.NavMesh;

/** Recast's sample level. Every move and blow is checked against the level's own triangles. */
class DungeonTest {
  private static final int TICKS_IN_A_DAY = 24_000;
  private static final int CREATURES = 40;
  private static final Duration TICK = Duration.ofMillis(50);
  private static final Profiles ARCHER =
      Profiles.ofText(
          "archer.yaml",
          """
          identifier: archer
          extends: aggressive_melee
          attacks: [{id: arrow, range: 8, cooldown_seconds: 2}]
          """);

  private static Triangles level;
  private static LevelGeometry geometry;
  private static NavMesh mesh;

  private final SplittableRandom random = new SplittableRandom(7);
  private final Dungeon dungeon = new Dungeon();
  private final NavMeshHost host = new NavMeshHost(mesh, dungeon);
  private Engine engine;

  @BeforeAll
  static void bake() throws IOException {
    Path file = Path.of(System.getProperty("bestir.data", "absent"), "meshes/dungeon.obj");
    assumeTrue(Boolean.getBoolean("bestir.data.required") || Files.exists(file));
    level = Triangles.readObj(file);
    geometry = level.geometry(1);
    mesh = new NavMeshBaker(geometry, 0.6, 2, 0.9).bake();
  }

  /** Nobody dies here, so that the fights go on all day. */
  private final class Dungeon extends PlainBodies implements Combat {
    final List<String> offTheFloor = new ArrayList<>();
    final List<String> throughWalls = new ArrayList<>();
    final double[] walked = new double[CREATURES];
    int blows;

    @Override
    public void move(long entity, Pose to, Move how) {
      double[] from = at(entity);
      super.move(entity, to, how);
      double[] now = at(entity);
      if (!Arrays.equals(from, now)) {
        walked[(int) entity] += Math.hypot(now[0] - from[0], now[2] - from[2]);
        boolean supported = level.block(above(now, 0.9), above(now, -0.9));
        if (how != Move.WALK || !supported || level.block(above(from, 1), above(now, 1))) {
          offTheFloor.add(how + " from " + Arrays.toString(from) + " to " + Arrays.toString(now));
        }
      }
    }

    @Override
    public double health(long entity) {
      return 100;
    }

    @Override
    public String faction(long entity) {
      return entity % 4 == 0 ? "hunters" : "grazers";
    }

    /** A blow is fair if any part of the one body has a line to any part of the other. */
    @Override
    public void attack(long attacker, long target, String attack) {
      blows++;
      engine.inbox().postFact(target, WorldDomain.ATTACKER, attacker);
      for (double from = 0.5; from < 2; from += 0.25) {
        for (double to = 0.5; to < 2; to += 0.25) {
          if (!level.block(above(at(attacker), from), above(at(target), to))) {
            return;
          }
        }
      }
      throughWalls.add(Arrays.toString(at(attacker)) + " at " + Arrays.toString(at(target)));
    }
  }

  private Pose randomSpot() {
    float[] low = mesh.getTile(0).data.header.bmin;
    float[] high = mesh.getTile(0).data.header.bmax;
    Pose spot = new Pose();
    while (!host.nearestSpot(
        0,
        random.nextDouble(low[0], high[0]),
        random.nextDouble(low[1], high[1]),
        random.nextDouble(low[2], high[2]),
        1,
        spot)) {}
    return spot;
  }

  private List<Agent> populate(String... archetypes) {
    engine =
        Engine.builder()
            .domain(new Creatures())
            .profiles(Creatures.profiles().and(ARCHER))
            .host(dungeon)
            .host(host)
            .strict()
            .build();
    List<Agent> agents = new ArrayList<>();
    for (int i = 0; i < CREATURES; i++) {
      Pose spot = randomSpot();
      long body = dungeon.add(spot.x(), spot.y(), spot.z());
      agents.add(engine.attach(body, archetypes[i % archetypes.length]));
    }
    return agents;
  }

  private void live(int ticks) {
    String grazer = "passive_wanderer";
    populate("archer", grazer, grazer, grazer, "aggressive_melee", grazer, grazer, grazer);
    for (int tick = 0; tick < ticks; tick++) {
      engine.setCalendar(0, (7 + 24.0 * tick / TICKS_IN_A_DAY) % 24);
      engine.tick(TICK);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void creaturesLiveADayOnTheFloorAndStrikeThroughNoWall(boolean seeByTriangles) {
    if (seeByTriangles) {
      host.setSight(geometry);
    }
    live(TICKS_IN_A_DAY);

    assertThat(dungeon.offTheFloor).isEmpty();
    assertThat(dungeon.throughWalls).isEmpty();
    assertThat(dungeon.blows).isGreaterThan(500);
    assertThat(Arrays.stream(dungeon.walked).min().orElseThrow()).isGreaterThan(10);
  }

  @Test
  void withoutSightTheyWouldStrikeThroughWalls() {
    host.setSight(Sight.UNOBSTRUCTED);
    live(TICKS_IN_A_DAY / 8);

    assertThat(dungeon.throughWalls).isNotEmpty();
  }

  @Test
  void ordersArriveWhereverTheMeshSaysTheyCan() {
    host.setSight(geometry);
    List<Agent> agents = populate("passive_day_active");
    for (int round = 0; round < 3; round++) {
      int[] orders = new int[CREATURES];
      boolean[] reachable = new boolean[CREATURES];
      for (int i = 0; i < CREATURES; i++) {
        Pose goal = randomSpot();
        reachable[i] = host.isReachable(i, goal.x(), goal.y(), goal.z());
        orders[i] = agents.get(i).order(Orders.go(Places.of(goal.x(), goal.y(), goal.z())));
      }
      long deadline = engine.now() + 150_000;
      for (int i = 0; i < CREATURES; i++) {
        while (agents.get(i).orderOutcome(orders[i]) == null && engine.now() < deadline) {
          engine.tick(TICK);
        }
        Reason outcome = agents.get(i).orderOutcome(orders[i]);
        assertThat(outcome).isEqualTo(reachable[i] ? Reason.DONE : Walk.NO_ROUTE);
      }
    }
    assertThat(dungeon.offTheFloor).isEmpty();
  }
}
