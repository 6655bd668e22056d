package dev.bestir.world;

import static dev.bestir.world.Scene.cell;
import static dev.bestir.world.Scene.pose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.grid.GridWorld;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SpeedFactorTest {
  private final GridWorld world = Scene.open(64);
  private Scene scene = new Scene(world, "");
  private Agent agent = world.spawnAgent("npc", 0.5, 0, 0.5);

  private void setFactor(double factor) {
    WorldDomain.setSpeedFactor(scene.context(agent), factor);
  }

  @Test
  void aWalkUnderWayFollowsEachChange() {
    scene.send(agent, cell(60, 0));
    for (double factor : new double[] {1, 0.5, 2, 0, 0.01, 1}) {
      double before = pose(world, agent.entity()).x();
      setFactor(factor);
      scene.play(5);
      assertThat(pose(world, agent.entity()).x() - before).isCloseTo(10 * factor, within(0.25));
    }
  }

  @Test
  void aFactorThatChangesOnEveryTickLosesNoTime() {
    Scene.Errand errand = scene.send(agent, cell(20, 0));
    scene.afterTick = () -> setFactor(scene.engine.now() % 100 == 0 ? 0.4 : 0.6);
    assertThat(scene.until(errand::isOver)).isCloseTo(20, within(0.5));
  }

  @ParameterizedTest
  @EnumSource(Detail.class)
  void aHeldBodyStandsStillWithoutBeingStuckAndDoesNotMakeUpTheTime(Detail tier) {
    scene.tier = tier;
    agent.setThrottleable(true);
    Scene.Errand errand = scene.send(agent, cell(40, 0));
    scene.play(10);
    double held = pose(world, agent.entity()).x();
    setFactor(0);
    scene.play(205);
    assertThat(pose(world, agent.entity()).x()).isEqualTo(held);
    assertThat(agent.isMoving()).isFalse();

    setFactor(1);
    assertThat(scene.until(errand::isOver)).isCloseTo((40.5 - held) / 2, within(0.3));
    assertThat(errand.outcome()).isEqualTo(Reason.DONE);
  }

  @Test
  void aHostsNavigatorIsStoppedAndToldEachSpeedOnce() {
    LateHost host = new LateHost();
    Navigation navigation = Navigation.by(host.mesh);
    scene =
        new Scene(
            host,
            "",
            Walk.to(Scene.SPOT).tree(),
            builder -> builder.service(Navigation.SERVICE, navigation));
    scene.afterTick = () -> host.step(scene.engine);
    agent = scene.engine.attach(host.spawn("folk", 0.5, 0.5), "npc");
    Scene.Errand errand = scene.send(agent, cell(20, 0));
    scene.play(2);
    setFactor(0.5);
    scene.play(2);
    assertThat(host.mesh.requests.get(agent.entity()).speed).isEqualTo(1);
    setFactor(0);
    scene.play(30);
    assertThat(host.mesh.requests).isEmpty();
    setFactor(1);

    assertThat(scene.finish(errand)).isEqualTo(Reason.DONE);
    assertThat(host.mesh.starts).isEqualTo(3);
  }

  @Test
  void itIsSavedAndHoldsAWalkThatStartsLater() {
    setFactor(0);
    scene.engine.load(scene.engine.save());
    agent = scene.engine.agent(agent.entity());
    Scene.Errand errand = scene.send(agent, cell(10, 0));
    scene.play(25);
    assertThat(pose(world, agent.entity()).x()).isEqualTo(0.5);
    setFactor(2);
    assertThat(scene.until(errand::isOver)).isCloseTo(2.5, within(0.2));
  }

  @Test
  void aFactorOutOfRangeIsRefused() {
    for (double factor : new double[] {-0.1, 10.1, Double.NaN}) {
      assertThatThrownBy(() -> setFactor(factor)).hasMessageContaining("from 0 to 10");
    }
    assertThat(WorldDomain.speedFactor(scene.context(agent))).isEqualTo(1);
  }
}
