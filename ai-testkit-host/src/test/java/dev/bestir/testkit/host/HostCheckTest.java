package dev.bestir.testkit.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.fact.Key;
import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.WorldFrame;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.VoxelTerrain;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostCheckTest {
  private static final String NO_MEDIUM =
      "Bodies.moveUnloaded, changes of height, and SWIM, FLY and CLIMB: there is no check for these";
  private static final String NO_WORLD_CHANGE = "BodyEvents.worldChanged: there is no check for it";

  private static HostReport check(HostFlaw... flaws) {
    return HostCheck.run(new FlawedServer(flaws), 32, 0, 32);
  }

  private static List<String> methods(HostReport report) {
    return report.findings().stream()
        .map(finding -> finding.port() + "." + finding.method())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.25, 1, 3})
  void aSlowHostWithPhysicsPassesEveryCheckAndIsLeftAsItWas(double ticksARound) {
    FlawedServer server = new FlawedServer();
    server.ticksARound = ticksARound;
    assertThat(HostCheck.verify(server, 32, 0, 32).unchecked())
        .containsExactly(NO_MEDIUM, NO_WORLD_CHANGE);
    assertThat(server.isEmpty()).isTrue();
  }

  @ParameterizedTest
  @EnumSource(HostFlaw.class)
  void aFlawIsNamed(HostFlaw flaw) {
    HostReport report = check(flaw);
    assertThat(report.findings())
        .as("%s", report)
        .anyMatch(
            finding ->
                flaw.method.equals(finding.port() + "." + finding.method())
                    && finding.contract().contains(flaw.contract));
  }

  @Test
  void allFlawsAreNamedAtOnceAndNoOthers() {
    assertThat(
            methods(
                check(
                    HostFlaw.FACING_IS_LONG,
                    HostFlaw.HEALTH_IS_A_FRACTION,
                    HostFlaw.CANCEL_THROWS_FOR_THE_REMOVED,
                    HostFlaw.SEES_THROUGH_WALLS)))
        .containsExactly("Bodies.locate", "Combat.health", "Navigator.cancelWalk", "Sight.canSee");
  }

  @Test
  void theErrorSaysWhatWasDoneAndKeepsWhatWasThrown() {
    assertThatThrownBy(
            () ->
                HostCheck.verify(new FlawedServer(HostFlaw.DOOR_THROWS_FOR_THE_REMOVED), 32, 0, 32))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(
            """
            Doors.doorPassed
              did:      Called doorPassed(1, 32, 0, 32).
              got:      It threw java.lang.IllegalStateException: broken
              contract: It doesn't throw for a valid call.
            """)
        .hasMessageContaining("Doors: cut short by the fault in Doors.doorPassed")
        .hasSuppressedException(new IllegalStateException("broken"));
  }

  @Test
  void aSiteMustBeFinite() {
    assertThatThrownBy(() -> HostCheck.run(new FlawedServer(), 0, Double.NaN, 0))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("NaN");
  }

  @Test
  void theGridWorldPassesFlatAndAmongVoxels() {
    FlatTerrain flat = new FlatTerrain(40, 40);
    VoxelTerrain voxels = new VoxelTerrain(40, 8, 40);
    voxels.fill(0, 0, 0, 39, 1, 39, Terrain.SOLID);
    for (HostReport report :
        List.of(
            HostCheck.verify(
                new Grid(new GridWorld(flat), (at, cell) -> flat.set(at[0], at[2], cell)),
                20,
                0,
                20),
            HostCheck.verify(
                new Grid(
                    new GridWorld(voxels),
                    (at, cell) -> voxels.fill(at[0], at[1], at[2], at[0], at[1] + 1, at[2], cell)),
                20,
                2,
                20))) {
      assertThat(report.unchecked())
          .containsExactlyInAnyOrder(
              NO_MEDIUM,
              NO_WORLD_CHANGE,
              "Navigator: not supplied",
              "Doors: not supplied",
              "Sight: not supplied",
              "Reach: not supplied",
              "SpotPicker: not supplied");
    }
  }

  @Test
  void aHostInCentimetresFarFromZeroIsCheckedInItsOwnCoordinates() {
    assertThat(HostCheck.verify(new Centimetres(100), 2e8, -3_400, 0).unchecked())
        .contains(
            "Combat: not supplied",
            "Ground: not supplied",
            "Segments: not supplied",
            "BodyEvents: the host doesn't report",
            "Moves that the host makes itself: needs TestHost.push",
            "Walls and changes to the terrain: needs TestHost.setWall");
    assertThat(HostCheck.run(new Centimetres(1), 2e8, -3_400, 0).findings())
        .singleElement()
        .satisfies(
            finding ->
                assertThat(finding.result())
                    .contains("(200000050.00, -3400.00, 50.00) wasn't shown"));
  }

  private record Grid(GridWorld world, BiConsumer<int[], Integer> edit) implements TestHost {
    @Override
    public Engine start(EngineBuilder builder) {
      Engine engine = builder.host(world).detail(world.detail()).strict().build();
      world.connect(engine);
      return engine;
    }

    @Override
    public long spawn(String archetype, double x, double y, double z) {
      return world.spawnAgent(archetype, x, y, z).entity();
    }

    @Override
    public void remove(long entity) {
      world.remove(entity);
    }

    @Override
    public boolean push(long entity, double x, double y, double z) {
      world.move(entity, x, y, z);
      return true;
    }

    @Override
    public boolean hurt(long entity) {
      world.damage(entity, 10, Key.NONE);
      return true;
    }

    @Override
    public boolean setWall(double x, double y, double z, boolean present) {
      edit.accept(new int[] {(int) x, (int) y, (int) z}, present ? Terrain.SOLID : Terrain.OPEN);
      return true;
    }
  }

  /** Has only bodies, and searches this percentage of the radius. */
  private static final class Centimetres implements TestHost, Bodies {
    private final Map<Long, Pose> poses = new TreeMap<>();
    private final int percent;
    private Engine engine;
    private long last;

    Centimetres(int percent) {
      this.percent = percent;
    }

    @Override
    public Engine start(EngineBuilder builder) {
      engine =
          builder
              .host(this)
              .service(WorldFrame.SERVICE, WorldFrame.of(2e8, -3_400, 0, 100))
              .build();
      return engine;
    }

    @Override
    public long spawn(String archetype, double x, double y, double z) {
      poses.computeIfAbsent(++last, entity -> new Pose()).set(x, y, z, 0, 0);
      return engine.attach(last, archetype).entity();
    }

    @Override
    public void remove(long entity) {
      poses.remove(entity);
      engine.gone(entity);
    }

    @Override
    public boolean locate(long entity, Pose into) {
      Pose pose = poses.get(entity);
      if (pose != null) {
        into.set(pose.x(), pose.y(), pose.z(), pose.facingX(), pose.facingZ());
      }
      return pose != null;
    }

    @Override
    public void near(double x, double y, double z, double radius, Visitor visitor) {
      for (Map.Entry<Long, Pose> body : poses.entrySet()) {
        Pose at = body.getValue();
        if (Math.hypot(at.x() - x, at.z() - z) <= radius * percent / 100
            && !visitor.visit(body.getKey(), at.x(), at.y(), at.z())) {
          return;
        }
      }
    }

    @Override
    public void move(long entity, Pose to, Move how) {
      poses.get(entity).set(to.x(), to.y(), to.z(), to.facingX(), to.facingZ());
    }
  }
}
