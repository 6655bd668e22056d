package dev.bestir.world;

import static dev.bestir.world.Scene.cell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.Terrain;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A port that throws for one body, or calls back in, must cost the other agents nothing. */
class PortFaultTest {
  private final GridWorld world = Scene.open(300);
  private final List<Throwable> reported = new ArrayList<>();

  /** These run before the port of that name does. */
  private LongConsumer onLocate = entity -> {};

  private LongConsumer onHealth = entity -> {};
  private LongConsumer onMove = entity -> {};
  private DoubleConsumer onNear = x -> {};

  private final Host host = new Host();
  private final DistanceDetail detail = new DistanceDetail(host);

  private final class Host implements Bodies, Combat, Ground {
    @Override
    public boolean locate(long entity, Pose into) {
      onLocate.accept(entity);
      return world.locate(entity, into);
    }

    @Override
    public void near(double x, double y, double z, double radius, Visitor visitor) {
      onNear.accept(x);
      world.near(x, y, z, radius, visitor);
    }

    @Override
    public void move(long entity, Pose to, Move how) {
      onMove.accept(entity);
      world.move(entity, to, how);
    }

    @Override
    public double health(long entity) {
      onHealth.accept(entity);
      return world.health(entity);
    }

    @Override
    public String faction(long entity) {
      return world.faction(entity);
    }

    @Override
    public void attack(long attacker, long target, String attack) {}

    @Override
    public RouteMap routeMap() {
      return world.routeMap();
    }
  }

  static Stream<Throwable> faults() {
    return Stream.of(new IllegalStateException(), new StackOverflowError(), new IOException());
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void throwIf(boolean broken, Throwable fault) throws T {
    if (broken) {
      throw (T) fault;
    }
  }

  private Scene scene(String profile, boolean byDistance) {
    Scene scene =
        new Scene(
            host,
            profile,
            Walk.to(Scene.SPOT).tree(),
            builder -> builder.detail(byDistance ? detail : (entity, current) -> Detail.FULL));
    world.connect(scene.engine);
    return scene;
  }

  /** The engine is strict, so it throws a fault once it has finished the tick. */
  private void play(Scene scene, double seconds) {
    for (int tick = 0; tick < seconds * 20; tick++) {
      Throwable thrown = catchThrowable(scene::tick);
      if (thrown != null) {
        reported.add(thrown.getCause());
      }
    }
  }

  private long observer(double x, double z) {
    long observer = world.spawn("", x, 0, z);
    detail.setObserver(observer, true);
    return observer;
  }

  @ParameterizedTest
  @MethodSource("faults")
  void anObserverWhoCannotBeLocatedDemotesNobodyElsesNeighbours(Throwable fault) {
    Scene scene = scene("", true);
    long broken = observer(290, 290);
    observer(5, 5);
    Agent agent = world.spawnAgent("npc", 7, 0, 7);
    onLocate = entity -> throwIf(entity == broken, fault);

    play(scene, 10);

    assertThat(agent.detail()).isEqualTo(Detail.FULL);
    assertThat(reported).containsOnly(fault);
  }

  @ParameterizedTest
  @MethodSource("faults")
  void anObserverWhoseSweepThrowsDoesNotStopThoseBesideIt(Throwable fault) {
    Scene scene = scene("", true);
    Agent agent = world.spawnAgent("npc", 7, 0, 7);
    play(scene, 17);
    observer(5, 5);
    observer(6, 5);
    onNear = x -> throwIf(x == 6, fault);

    play(scene, 1);

    assertThat(agent.detail()).isEqualTo(Detail.FULL);
    assertThat(reported).containsOnly(fault);
  }

  @Test
  void anObserverWhoLeavesWhileBeingLocatedDoesNotHideTheNext() {
    long leaving = observer(290, 290);
    observer(5, 5);
    long cow = world.spawn("", 7, 0, 7);
    onLocate = entity -> detail.setObserver(leaving, false);

    detail.promote(0, 50, (entity, tier) -> {});

    assertThat(detail.choose(cow, Detail.FULL)).isEqualTo(Detail.FULL);
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aMoveThatThrowsStopsNoOtherBody(Throwable fault) {
    Scene scene = scene("", false);
    Agent broken = world.spawnAgent("npc", 0.5, 0, 9.5);
    Agent sound = world.spawnAgent("npc", 0.5, 0, 19.5);
    Scene.Errand doomed = scene.send(broken, cell(20, 9));
    play(scene, 1);
    scene.send(sound, cell(20, 19));
    play(scene, 1);
    double before = Scene.pose(world, sound.entity()).x();
    onMove = entity -> throwIf(entity == broken.entity(), fault);

    play(scene, 1);

    assertThat(Scene.pose(world, sound.entity()).x() - before).isBetween(1.97, 2.03);
    assertThat(doomed.outcome()).isEqualTo(Reason.FAULT);
    assertThat(reported).containsOnly(fault);
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aRouteRequestThatThrowsFailsItsOwnWalkAndDelaysNoOther(Throwable fault) {
    Scene.terrain(world).fill(10, 0, 10, 30, Terrain.SOLID);
    Scene scene = scene("body: {crowd_cost: 1}", false);
    Scene.Errand doomed = scene.send(world.spawnAgent("npc", 3.25, 0, 2.5), cell(12, 2));
    Agent sound = world.spawnAgent("npc", 8.5, 0, 28.5);
    scene.send(sound, cell(12, 28));
    onNear = x -> throwIf(x == 3.25, fault);

    for (int tick = 0; tick < 20 && reported.isEmpty(); tick++) {
      play(scene, 0.05);
    }

    assertThat(reported).containsOnly(fault);
    assertThat(world.routeOf(sound.entity())).hasSizeGreaterThan(1);
    play(scene, 0.1);
    assertThat(doomed.outcome()).isEqualTo(Reason.FAULT);
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aBrokenBodyBlindsNobodyAndEndsNobodysPlan(Throwable fault) {
    Scene scene = scene("perception: {cone_cosine: -1}", false);
    Agent agent = world.spawnAgent("npc", 10.5, 0, 10.5);
    long broken = world.spawn("wolves", 12, 0, 12);
    long wolf = world.spawn("wolves", 13, 0, 13);
    onHealth = entity -> throwIf(entity == broken, fault);
    onLocate = onHealth;
    Scene.Errand errand = scene.send(agent, cell(14, 10));
    world.damage(agent.entity(), 1, broken);

    play(scene, 3);

    assertThat(agent.facts().get(Scene.ENEMY)).isEqualTo(wolf);
    assertThat(errand.outcome()).isEqualTo(Reason.DONE);
    assertThat(Noticing.sees(scene.context(agent), broken)).isFalse();
    assertThat(reported).containsOnly(fault);
  }

  @Test
  void aFilterMayAskWhatAnotherAgentSees() {
    Scene scene = scene("perception: {cone_cosine: -1}", false);
    Context guard = scene.context(world.spawnAgent("npc", 10, 0, 10));
    Context far = scene.context(world.spawnAgent("npc", 100, 0, 100));
    world.spawn("", 12, 0, 10);
    world.spawn("", 13, 0, 10);

    Seen seen = Noticing.look(guard, 4, (agent, entity) -> !Noticing.sees(far, entity));

    assertThat(seen.size()).isEqualTo(2);
    assertThat(seen.distance(1)).isEqualTo(3);
    assertThatThrownBy(
            () -> Noticing.look(guard, 4, (agent, it) -> Noticing.notice(far, Noticing.ANYONE) > 0))
        .isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aNoiseMadeDuringAnotherLeavesBothHeard() {
    Scene scene = scene("", false);
    Agent one = world.spawnAgent("npc", 10, 0, 10);
    Agent other = world.spawnAgent("npc", 100, 0, 100);
    onNear =
        x -> {
          onNear = ignored -> {};
          Noticing.noise(scene.engine.context(), cell(105, 100), 10);
        };

    Noticing.noise(scene.engine.context(), cell(15, 10), 10);
    scene.play(2);

    assertThat(one.facts().get(WorldDomain.NOISE)).isEqualTo(cell(15, 10));
    assertThat(other.facts().get(WorldDomain.NOISE)).isEqualTo(cell(105, 100));
  }

  @Test
  void aMoveThatCallsBackIntoTheEngineAndTheWorldMixesUpNoWalks() {
    Scene.terrain(world).fill(10, 0, 10, 12, Terrain.SOLID);
    Scene scene = scene("", false);
    Agent walker = world.spawnAgent("npc", 5.5, 0, 5.5);
    Agent ordered = world.spawnAgent("npc", 5.5, 0, 40.5);
    Scene.Errand errand = scene.send(walker, cell(15, 5));
    SplittableRandom random = new SplittableRandom(1);
    onMove =
        entity -> {
          if (entity == walker.entity()) {
            scene.send(ordered, cell(random.nextInt(30), 40));
            ordered.explain();
            Agent brief = world.spawnAgent("npc", 50, 0, 50);
            scene.send(brief, cell(60, 60));
            world.remove(brief.entity());
            Scene.terrain(world).set(random.nextInt(30), 25, random.nextInt(2));
            Noticing.noise(scene.engine.context(), cell(5, 5), 10);
          }
        };

    assertThat(scene.finish(errand)).isEqualTo(Reason.DONE);
    assertThat(Scene.distance(Scene.pose(world, walker.entity()), cell(15, 5))).isLessThan(0.1);
    assertThat(scene.finish(scene.send(ordered, cell(2, 40)))).isEqualTo(Reason.DONE);
  }
}
