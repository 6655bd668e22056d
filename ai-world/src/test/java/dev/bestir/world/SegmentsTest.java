package dev.bestir.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Walks on a host that interpolates. */
class SegmentsTest {
  private final Host host = new Host(true);
  private final Scene scene = host.scene();
  private final Agent walker = host.walker(scene);

  /** The grid world behind a port that counts the calls, and offers segments or not. */
  private static final class Host implements Bodies, Segments {
    final GridWorld world = Scene.open(64);
    boolean interpolates;
    int moves;
    int segments;

    Host(boolean interpolates) {
      this.interpolates = interpolates;
    }

    Scene scene() {
      return new Scene(
          world, "", Walk.to(Scene.SPOT).tree(), builder -> builder.service(Bodies.SERVICE, this));
    }

    Agent walker(Scene scene) {
      return scene.engine.attach(world.spawn("folk", 2.5, 0, 10.5), "npc");
    }

    @Override
    public boolean locate(long entity, Pose into) {
      return world.locate(entity, into);
    }

    @Override
    public void near(double x, double y, double z, double radius, Visitor visitor) {
      world.near(x, y, z, radius, visitor);
    }

    @Override
    public Hitbox hitbox(long entity) {
      return Hitbox.POINT;
    }

    @Override
    public void move(long entity, Pose to, Move how) {
      moves++;
      world.move(entity, to, how);
    }

    @Override
    public Segments segmentsFor(Context zone) {
      return interpolates ? this : null;
    }

    @Override
    public void start(long entity, Pose from, Pose to, long fromMillis, long toMillis) {
      segments++;
      world.segments().start(entity, from, to, fromMillis, toMillis);
    }

    @Override
    public void stop(long entity) {
      world.segments().stop(entity);
    }

    @Override
    public void advance(long nowMillis) {
      world.segments().advance(nowMillis);
    }
  }

  private List<Pose> track(Host on, Scene in, Agent agent) {
    List<Pose> poses = new ArrayList<>();
    in.afterTick = () -> poses.add(Scene.pose(on, agent.entity()));
    assertThat(in.finish(in.send(agent, Scene.cell(42, 40)))).isEqualTo(Reason.DONE);
    return poses;
  }

  @Test
  void aStraightWalkIsOneSegmentAndPassesWhereASteppedOneDoes() {
    Host stepped = new Host(false);
    Scene other = stepped.scene();
    List<Pose> expected = track(stepped, other, stepped.walker(other));
    List<Pose> poses = track(host, scene, walker);

    assertThat(host.segments).isOne();
    assertThat(host.moves).isLessThan(8);
    assertThat(stepped.moves).isGreaterThan(400);
    assertThat(poses.size()).isCloseTo(expected.size(), within(2));
    for (int tick = 0; tick < Math.min(poses.size(), expected.size()); tick++) {
      assertThat(Scene.distance(poses.get(tick), expected.get(tick))).isLessThan(0.15);
    }
  }

  @Test
  void aWallThatIsBuiltAcrossASegmentIsNeverEntered() {
    Scene.Errand errand = scene.send(walker, Scene.cell(42, 10));
    scene.until(() -> Scene.pose(host, walker.entity()).x() > 19.85);
    Scene.terrain(host.world).fill(20, 5, 20, 15, Terrain.SOLID);
    scene.afterTick =
        () -> {
          Pose at = Scene.pose(host, walker.entity());
          assertThat(Scene.terrain(host.world).cell((int) at.x(), 0, (int) at.z()))
              .isEqualTo(Terrain.OPEN);
        };

    assertThat(scene.finish(errand)).isEqualTo(Reason.DONE);
  }

  @Test
  void aBodyOnASegmentStillStepsRoundAnother() {
    long bystander = host.world.spawn("folk", 20.5, 0, 10.5);
    scene.afterTick =
        () ->
            assertThat(
                    Scene.distance(Scene.pose(host, walker.entity()), Scene.pose(host, bystander)))
                .isGreaterThan(0.6);

    assertThat(scene.finish(scene.send(walker, Scene.cell(42, 10)))).isEqualTo(Reason.DONE);
    assertThat(host.segments).isGreaterThan(1);
  }

  @Test
  void aWalkThatEndsEarlyLeavesTheBodyWhereItIs() {
    for (Runnable ending :
        List.<Runnable>of(
            walker::cancelOrder,
            () -> WorldDomain.setSpeedFactor(scene.context(walker), 0),
            walker::detach)) {
      WorldDomain.setSpeedFactor(scene.context(walker), 1);
      int before = host.segments;
      scene.send(walker, Scene.cell(60, 10));
      scene.until(() -> host.segments > before);
      ending.run();
      scene.tick();
      Pose stopped = Scene.pose(host, walker.entity());
      scene.play(2);

      assertThat(Scene.distance(Scene.pose(host, walker.entity()), stopped)).isZero();
    }
  }

  @Test
  void aBodyThatIsPutNearerItsGoalWalksOnFromThere() {
    Scene.Errand errand = scene.send(walker, Scene.cell(60, 10));
    scene.play(3);
    host.world.move(walker.entity(), 56.5, 0, 10.5);

    assertThat(scene.until(errand::isOver)).isBetween(2.0, 2.5);
  }

  @Test
  void aWalkGoesOnAfterATeleportAndAfterTheHostStopsInterpolating() {
    Scene.Errand errand = scene.send(walker, Scene.cell(60, 10));
    scene.play(3);
    host.world.move(walker.entity(), 10.5, 0, 30.5);
    scene.play(3);
    int moves = host.moves;
    host.interpolates = false;

    assertThat(scene.finish(errand)).isEqualTo(Reason.DONE);
    assertThat(host.moves - moves).isGreaterThan(300);
  }
}
