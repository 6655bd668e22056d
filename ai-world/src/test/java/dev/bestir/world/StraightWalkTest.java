package dev.bestir.world;

import static dev.bestir.world.Scene.cell;
import static dev.bestir.world.Scene.distance;
import static dev.bestir.world.Scene.pose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Move;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A watched body on a straight stretch moves while its tree isn't ticked. Nothing else may show.
 */
class StraightWalkTest {
  private final GridWorld world = Scene.open(64);
  private final Scene scene = new Scene(world, "body: {speed: 2}");
  private final Agent walker = world.spawnAgent("npc", 0.5, 0, 5.5);

  private double walked() {
    return pose(world, walker.entity()).x() - 0.5;
  }

  @Test
  void everyTickMovesTheBodyByItsOwnLength() {
    scene.send(walker, cell(60, 5));
    scene.play(0.5);
    SplittableRandom random = new SplittableRandom(1);
    for (int tick = 0; tick < 300; tick++) {
      double before = walked();
      int millis = random.nextInt(120);
      scene.engine.tickNanos(millis * 1_000_000L);
      assertThat(walked() - before).as("tick " + tick).isCloseTo(millis / 500.0, within(0.002));
    }
  }

  @Test
  void aChangedGoalIsFollowedFromTheNextLook() {
    Scene.Errand errand = scene.send(walker, cell(60, 5));
    scene.play(3);
    double before = walked();
    walker.facts().set(Scene.SPOT, cell(0, 5));
    scene.play(1);

    assertThat(walked()).isLessThan(before + 0.11);
    assertThat(scene.finish(errand)).isEqualTo(Reason.DONE);
    assertThat(walked()).isCloseTo(0, within(0.1));
  }

  @Test
  void aWalkAwayFromAPlaceGoesTheOppositeWay() {
    Scene shy = new Scene(world, "", Walk.awayFrom(Scene.SPOT, 8).tree());
    Agent agent = world.spawnAgent("npc", 30.5, 0, 30.5);

    assertThat(shy.finish(shy.send(agent, cell(28, 30)))).isEqualTo(Reason.DONE);
    assertThat(distance(pose(world, agent.entity()), cell(38, 30))).isLessThan(0.1);
  }

  @Test
  void aSuspendedBodyStopsAtOnce() {
    scene.send(walker, cell(60, 5));
    scene.play(3);
    walker.setState(Agent.State.SUSPENDED);
    double before = walked();
    scene.play(3);

    assertThat(walked()).isEqualTo(before);
  }

  @Test
  void aBodyThatIsNoLongerWatchedGoesOnInLongSteps() {
    Scene.Errand errand = scene.send(walker, cell(60, 5));
    scene.play(3);
    scene.tier = Detail.REDUCED;
    scene.play(2);
    Set<Double> stops = new HashSet<>();
    scene.afterTick = () -> stops.add(walked());

    assertThat(5 + scene.until(errand::isOver)).isCloseTo(30, within(0.3));
    assertThat(stops).hasSizeBetween(20, 30);
  }

  @Test
  void aReloadedSpeedHoldsWithinTheStretch() {
    scene.send(walker, cell(60, 5));
    scene.play(3);
    scene.engine.reload(Profiles.ofText("npc.yaml", "identifier: npc\nbody: {speed: 6}"));
    scene.tick();
    double before = walked();
    scene.play(1);

    assertThat(walked() - before).isCloseTo(6, within(0.02));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aHostThatThrowsForOneBodyStopsNoOther(boolean anError) {
    long[] cursed = {Key.NONE};
    Bodies host =
        new Bodies() {
          @Override
          public boolean locate(long entity, Pose into) {
            return world.locate(entity, into);
          }

          @Override
          public void near(double x, double y, double z, double radius, Visitor visitor) {}

          @Override
          public void move(long entity, Pose to, Move how) {
            if (entity == cursed[0] && anError) {
              throw new AssertionError("cursed");
            }
            if (entity == cursed[0]) {
              throw new IllegalStateException("cursed");
            }
            world.move(entity, to, how);
          }
        };
    Scene own = new Scene(host, "");
    long first = world.spawn("folk", 0.5, 0, 9.5);
    long second = world.spawn("folk", 0.5, 0, 19.5);
    Scene.Errand doomed = own.send(own.engine.attach(first, "npc"), cell(20, 9));
    Scene.Errand spared = own.send(own.engine.attach(second, "npc"), cell(20, 19));
    own.play(2);
    double left = distance(pose(world, second), cell(20, 19));
    cursed[0] = first;

    assertThat(catchThrowable(own::tick)).hasStackTraceContaining("cursed");
    assertThat(doomed.outcome()).isEqualTo(Reason.FAULT);
    assertThat(distance(pose(world, second), cell(20, 19))).isCloseTo(left - 0.1, within(0.002));
    assertThat(own.finish(spared)).isEqualTo(Reason.DONE);
  }
}
