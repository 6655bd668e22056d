package dev.bestir.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Fault;
import dev.bestir.engine.Listener;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.movement.MovementDomain;
import dev.bestir.world.movement.SpawnDomain;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.Voxel;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorldFrameTest {
  private static final int X = 20_000_000;
  private static final int Y = -3_404;
  private static final int Z = -9_000_000;
  private static final WorldFrame CENTIMETRES = WorldFrame.of(X, Y, Z, 100);

  private final PoseMap bodies = new PoseMap();

  private static final class PoseMap implements Bodies {
    final Map<Long, Pose> poses = new TreeMap<>();

    void put(long entity, double x, double y, double z) {
      poses.computeIfAbsent(entity, id -> new Pose()).set(x, y, z, 0, 0);
    }

    @Override
    public boolean locate(long entity, Pose into) {
      Pose at = poses.get(entity);
      if (at != null) {
        into.set(at.x(), at.y(), at.z(), 0, 0);
      }
      return at != null;
    }

    @Override
    public void near(double x, double y, double z, double radius, Visitor visitor) {
      poses.forEach(
          (entity, at) -> {
            if (Math.hypot(Math.hypot(at.x() - x, at.z() - z), at.y() - y) <= radius) {
              visitor.visit(entity, at.x(), at.y(), at.z());
            }
          });
    }

    @Override
    public void move(long entity, Pose to, Move how) {
      put(entity, to.x(), to.y(), to.z());
    }
  }

  private Scene scene(WorldFrame frame, Consumer<EngineBuilder> more) {
    return new Scene(
        bodies,
        "",
        Walk.to(Scene.SPOT).tree(),
        builder -> more.accept(builder.service(WorldFrame.SERVICE, frame)));
  }

  @Test
  void anAgentWalksSeesAndIsTieredInTheHostsUnits() {
    DistanceDetail detail = new DistanceDetail(bodies);
    detail.setObserver(2, true);
    Scene scene = scene(CENTIMETRES, builder -> builder.detail(detail));
    bodies.put(1, X + 250, Y, Z);
    bodies.put(2, X + 2_900, Y, Z);
    Agent agent = scene.engine.attach(1, "npc");
    scene.play(5);
    assertThat(agent.detail()).isEqualTo(Detail.FULL);
    assertThat(Noticing.look(scene.context(agent), 4, Noticing.ANYONE).size()).isZero();

    Scene.Errand errand = scene.send(agent, CENTIMETRES.place(X + 2_250, Y, Z));
    assertThat(scene.until(errand::isOver)).isCloseTo(10, within(0.3));
    scene.play(1);

    assertThat(errand.outcome()).isEqualTo(Reason.DONE);
    assertThat(bodies.poses.get(1L).x()).isCloseTo(X + 2_250, within(10.0));
    long place = agent.facts().get(WorldDomain.PLACE);
    assertThat(List.of(CENTIMETRES.x(place), CENTIMETRES.y(place), CENTIMETRES.z(place)))
        .containsExactly(X + 2_250.0, (double) Y, (double) Z);
    assertThat(Noticing.look(scene.context(agent), 4, Noticing.ANYONE).size()).isOne();
    assertThat(agent.explain().toString()).contains("(20002250.0, -3404.0, -9000000.0)");
  }

  @Test
  void aRouteAndAHomeAreWrittenInTheHostsCoordinates() {
    String data =
        """
        routes:
          lane: {mode: once, points: [{at: [20001000, -3404, -9000000]}]}
          elsewhere: {mode: once, points: [{at: [4e9, 0, 0]}]}
        spawns:
          gate: {route: lane, home: [20000500, -3404, -9000000]}
          lost: {route: elsewhere}
        """;
    Engine engine =
        Engine.builder()
            .domain(new MovementDomain())
            .profiles(Profiles.ofText("npc.yaml", "{identifier: npc, goals: [FollowRoute]}"))
            .profiles(Profiles.ofText("data.yaml", data))
            .host(bodies)
            .service(WorldFrame.SERVICE, CENTIMETRES)
            .strict()
            .build();
    bodies.put(1, X, Y, Z);
    engine.attach(1, "npc");
    Context guard = engine.context().other(1);
    SpawnDomain.assign(guard, "gate");
    assertThatThrownBy(() -> SpawnDomain.assign(guard, "lost"))
        .hasMessageContaining("(4000000000.0, 0.0, 0.0) is outside the range");
    for (int tick = 0; tick < 200; tick++) {
      engine.tick(Duration.ofMillis(50));
    }

    assertThat(bodies.poses.get(1L).x()).isCloseTo(X + 1_000, within(60.0));
    assertThat(guard.get(WorldDomain.HOME)).isEqualTo(Places.of(5, 0, 0));
  }

  @Test
  void everyPortIsAskedInTheHostsCoordinates() {
    List<List<Object>> calls = new ArrayList<>();
    Object ports =
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {
              Navigator.class, Biomes.class, Sight.class, Reach.class, SpotPicker.class, Doors.class
            },
            (self, method, arguments) -> {
              calls.add(Arrays.stream(arguments).filter(Number.class::isInstance).toList());
              if (arguments[arguments.length - 1] instanceof Pose into) {
                into.set(1_500, -2_000, 3_100, 0, 0);
              }
              return method.getReturnType() == boolean.class ? true : null;
            });
    WorldFrame frame = WorldFrame.of(1_000, -2_000, 3_000, 100);
    Context zone = scene(frame, builder -> builder.host(ports)).engine.context();
    Pose spot = new Pose();

    zone.service(Navigator.SERVICE).startWalk(7, 1, 2, 3, 4, 5);
    zone.service(Biomes.SERVICE).biomeAt(1, 2, 3);
    zone.service(Sight.SERVICE).canSee(1, 2, 3, 4, 5, 6);
    zone.service(Reach.SERVICE).canTouch(1, 2, 3, 4, 5, 6);
    zone.service(SpotPicker.SERVICE).nearestSpot(7, 1, 2, 3, 4, spot);
    zone.service(SpotPicker.SERVICE).isReachable(7, 1, 2, 3);
    zone.service(SpotPicker.SERVICE).canGoStraight(7, 1, 2, 3, 4, 5, 6);
    zone.service(Doors.SERVICE).isDoor(1, 2, 3);
    zone.service(Doors.SERVICE).doorAhead(7, 1, 2, 3);
    zone.service(Doors.SERVICE).doorPassed(7, 1, 2, 3);

    assertThat(calls)
        .containsExactly(
            List.of(7L, 1_100.0, -1_800.0, 3_300.0, 400.0, 500.0),
            List.of(1_100.0, -1_800.0, 3_300.0),
            List.of(1_100.0, -1_800.0, 3_300.0, 1_400.0, -1_500.0, 3_600.0),
            List.of(1_100.0, -1_800.0, 3_300.0, 1_400.0, -1_500.0, 3_600.0),
            List.of(7L, 1_100.0, -1_800.0, 3_300.0, 400.0),
            List.of(7L, 1_100.0, -1_800.0, 3_300.0),
            List.of(7L, 1_100.0, -1_800.0, 3_300.0, 1_400.0, -1_500.0, 3_600.0),
            List.of(11, -18, 33),
            List.of(7L, 11, -18, 33),
            List.of(7L, 11, -18, 33));
    assertThat(List.of(spot.x(), spot.y(), spot.z())).containsExactly(5.0, 0.0, 1.0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBlockServerReportsTerrainAndEditsInItsOwnCoordinates(boolean shaped) {
    boolean[] gap = {false};
    ShapedTerrain blocks =
        (x, y, z) -> {
          if (Math.abs(x - X) > 20 || Math.abs(z - Z) > 20 || Math.abs(y - Y) > 8) {
            return Voxel.UNLOADED;
          }
          return y < Y || (x == X + 5 && !(gap[0] && z == Z + 9)) ? Voxel.SOLID : Voxel.AIR;
        };
    Terrain plain =
        new Terrain() {
          @Override
          public int cell(int x, int y, int z) {
            return blocks.cell(x, y, z);
          }

          @Override
          public boolean isFlat() {
            return false;
          }
        };
    RouteMap map = new RouteMap(shaped ? blocks : plain);
    WorldFrame frame = WorldFrame.of(X + 700, Y + 30, Z - 45);
    Scene scene = scene(frame, builder -> builder.service(Ground.SERVICE, () -> map));
    bodies.put(1, X + 0.5, Y, Z + 0.5);
    Agent agent = scene.engine.attach(1, "npc");
    long beyond = frame.place(X + 10.5, Y, Z + 0.5);
    assertThat(scene.finish(scene.send(agent, beyond))).isEqualTo(Walk.NO_ROUTE);

    gap[0] = true;
    map.changed(X + 5, Y, Z + 9, X + 5, Y + 8, Z + 9);
    List<Double> crossings = new ArrayList<>();
    Pose at = bodies.poses.get(1L);
    scene.afterTick =
        () -> {
          if (Math.floor(at.x()) == X + 5) {
            crossings.add(Math.floor(at.z()));
          }
        };

    assertThat(scene.finish(scene.send(agent, beyond))).isEqualTo(Reason.DONE);
    assertThat(crossings).containsOnly(Z + 9.0);
    assertThat(at.y()).isEqualTo(Y);
  }

  @Test
  void portalsFollowTheHostsMapWhileTheyAreInRange() {
    RouteMap map = new RouteMap((ShapedTerrain) (x, y, z) -> Voxel.UNLOADED);
    map.addPortal(Portal.of(1, Portal.Kind.LIFT, Cells.of(X, 5, 1), Cells.of(X, 9, 1), 2).twoWay());
    RouteMap seen = map.seenFrom(X, 4, 0);
    map.addPortal(Portal.of(2, Portal.Kind.DOOR, Cells.of(X, 4, 0), Cells.of(X, 4, 2), 1));
    map.addPortal(Portal.of(3, Portal.Kind.DOOR, Cells.of(X, 4, 0), Cells.of(0, 4, 0), 1));
    assertThat(seen.portals()).extracting(Portal::id).containsExactly(1, 2);

    map.removePortal(2);

    assertThat(seen.portals())
        .containsExactly(
            Portal.of(1, Portal.Kind.LIFT, Cells.of(0, 1, 1), Cells.of(0, 5, 1), 2).twoWay());
    assertThat(map.seenFrom(X, 4, 0)).isSameAs(seen);
  }

  @Test
  void whatCannotWorkIsRefusedAtOnce() {
    RouteMap map = Scene.open(4).routeMap();
    assertThatThrownBy(
            () -> scene(WorldFrame.of(0.5, 0, 0), more -> more.service(Ground.SERVICE, () -> map)))
        .hasMessageContaining("its x of 0.5 is no multiple of the scale");
    assertThatThrownBy(() -> WorldFrame.of(0, 0, 0, 0)).hasMessageContaining("A scale is");
    assertThatThrownBy(() -> WorldFrame.of(0, Double.NaN, 0)).hasMessageContaining("An origin is");
    assertThatThrownBy(() -> WorldFrame.of(X, 0, 0).place(0, 0, 0))
        .hasMessageContaining("(0.0, 0.0, 0.0) is outside the range from (18951425.0, -2047.0,");
  }

  @ParameterizedTest
  @ValueSource(doubles = {-2_048, Y, Double.NaN})
  void aBodyOutOfRangeIsOneFaultAndItsAgentResumes(double height) {
    List<Fault> faults = new ArrayList<>();
    Engine engine =
        Engine.builder()
            .domain(
                Domain.of(
                    "strolling",
                    words -> {
                      words.uses(new WorldDomain());
                      words
                          .sense("look", agent -> Noticing.look(agent, 4, Noticing.ANYONE))
                          .writes(Scene.ENEMY);
                      words
                          .goal("Stroll")
                          .runs(
                              Walk.to(agent -> Spots.random(agent, agent.get(WorldDomain.HOME), 3))
                                  .tree());
                    }))
            .profiles(Profiles.ofText("npc.yaml", "identifier: npc\ngoals: [Stroll]"))
            .host(bodies)
            .listener(
                new Listener() {
                  @Override
                  public void fault(Fault fault) {
                    faults.add(fault);
                  }
                })
            .build();
    Consumer<Integer> play =
        seconds -> {
          for (int tick = 0; tick < seconds * 20; tick++) {
            engine.tick(Duration.ofMillis(50));
          }
        };
    for (long entity = 1; entity <= 2; entity++) {
      bodies.put(entity, 0, -2_042, 0);
      engine.attach(entity, "npc");
    }
    play.accept(5);

    bodies.put(1, 0, height, 0);
    play.accept(300);
    assertThat(engine.stats().faults()).isOne();
    assertThat(faults.get(0).cause())
        .hasMessageContainingAll("Entity 1 is at (0.0, " + height, "WorldFrame");

    bodies.put(1, 0, -2_042, 0);
    play.accept(5);
    assertThat(bodies.poses.get(1L).x()).isNotZero();
    assertThat(engine.stats().faults()).isOne();
  }
}
