package dev.bestir.world;

import static dev.bestir.world.Scene.cell;
import static dev.bestir.world.Scene.pose;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LateHostTest {
  private final LateHost host = new LateHost();
  private Scene scene;
  private Agent agent;

  private void begin(Tree act, Navigation navigation) {
    scene = new Scene(host, "", act, builder -> builder.service(Navigation.SERVICE, navigation));
    scene.afterTick = () -> host.step(scene.engine);
    agent = scene.engine.attach(host.spawn("folk", 0.5, 0.5), "npc");
    agent.setThrottleable(true);
  }

  private void begin(Navigation navigation) {
    begin(Walk.to(Scene.SPOT).tree(), navigation);
  }

  @ParameterizedTest
  @EnumSource(Detail.class)
  void writesThatShowOnTheNextTickAreNotTakenForBeingStuck(Detail tier) {
    begin(Navigation.builtIn());
    scene.tier = tier;
    Scene.Errand errand = scene.send(agent, cell(-40, 0));

    assertThat(scene.until(errand::isOver)).isBetween(20.0, 21.0);
    assertThat(errand.outcome()).isEqualTo(Reason.DONE);
    assertThat(Scene.distance(pose(host, agent.entity()), cell(-40, 0))).isLessThan(0.1);
  }

  @ParameterizedTest
  @EnumSource(Detail.class)
  void aHostsNavigatorMovesTheBodyInItsOwnTime(Detail tier) {
    begin(Navigation.by(host.mesh));
    scene.tier = tier;

    assertThat(scene.finish(scene.send(agent, cell(30, 30)))).isEqualTo(Reason.DONE);
    assertThat(Scene.distance(pose(host, agent.entity()), cell(30, 30))).isLessThan(0.1);
    assertThat(host.mesh.starts).isOne();
    assertThat(host.mesh.requests).isEmpty();
  }

  @Test
  void aWalkThatTheNavigatorHasForgottenIsStartedAgain() {
    begin(Navigation.by(host.mesh));
    Scene.Errand errand = scene.send(agent, cell(10, 0));
    scene.play(2);
    host.mesh.requests.clear();

    assertThat(scene.finish(errand)).isEqualTo(Reason.DONE);
    assertThat(host.mesh.starts).isEqualTo(2);
  }

  @Test
  void detachingCancelsTheHostsWalk() {
    begin(Navigation.by(host.mesh));
    scene.send(agent, cell(10, 0));
    scene.play(1);
    assertThat(host.mesh.requests).hasSize(1);

    agent.detach();

    assertThat(host.mesh.requests).isEmpty();
  }

  @Test
  void aPartialPathIsNotArrival() {
    begin(Navigation.by(host.mesh));
    host.mesh.verdict = Reason.DONE;

    assertThat(scene.finish(scene.send(agent, cell(10, 0)))).isEqualTo(Walk.FELL_SHORT);
  }

  @Test
  void aNavigatorThatNeverAnswersIsGivenUpAfterTenSeconds() {
    begin(Navigation.by(host.mesh));
    host.wall = (x, z) -> true;
    Scene.Errand errand = scene.send(agent, cell(10, 0));

    assertThat(scene.until(errand::isOver)).isBetween(9.9, 10.2);
    assertThat(errand.outcome()).isEqualTo(Walk.STUCK);
  }

  @Test
  void theNextNavigatorTakesOverWhenOneFails() {
    begin(Navigation.by(host.mesh).thenBuiltIn());
    host.mesh.verdict = Reason.of("off the mesh");

    assertThat(scene.finish(scene.send(agent, cell(10, 0)))).isEqualTo(Reason.DONE);
    assertThat(host.mesh.starts).isOne();
  }

  @Test
  void whenAllNavigatorsFailTheLastSaysWhy() {
    begin(Navigation.builtIn().then(host.mesh));
    host.wall = (x, z) -> true;
    host.mesh.verdict = Reason.of("off the mesh");

    assertThat(scene.finish(scene.send(agent, cell(10, 0)))).isEqualTo(host.mesh.verdict);
  }

  @Test
  void commitsToOneSideOfAWallThatOnlyTheHostKnows() {
    begin(Navigation.builtIn());
    host.wall = (x, z) -> x > 6 && x < 7 && Math.abs(z - 0.5) < 5;
    Set<Double> sides = new HashSet<>();
    Scene.Errand errand = scene.send(agent, cell(20, 0));

    scene.until(
        () -> {
          sides.add(Math.signum(pose(host, agent.entity()).z() - 0.5));
          return errand.isOver();
        });

    assertThat(errand.outcome()).isEqualTo(Reason.DONE);
    assertThat(sides).hasSize(2).contains(0.0);
  }

  @Test
  void anAttackWaitsForItsResultAndTheVictimLearnsWhoStruck() {
    begin(
        Trees.sequence(
            Walk.toEntity(Scene.TARGET).tree(), Attack.on(Scene.TARGET, "bite", 1).tree()),
        Navigation.builtIn());
    Agent victim = scene.engine.attach(host.spawn("folk", 5, 3), "npc");

    assertThat(scene.finish(scene.setOn(agent, victim.entity()))).isEqualTo(Reason.DONE);

    assertThat(victim.facts().get(WorldDomain.HEALTH)).isEqualTo(75);
    assertThat(victim.facts().get(WorldDomain.ATTACKER)).isEqualTo(agent.entity());
    assertThat(
            Scene.distance(
                pose(host, agent.entity()),
                Noticing.lastSensed(scene.context(victim), agent.entity())))
        .isLessThan(0.1);
  }
}
