package dev.bestir.engine;

import static dev.bestir.engine.Rig.seconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Callbacks that answer each event with a call that brings another. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReentryTest {
  private final Rig rig = new Rig();
  private final List<Fault> faults = new ArrayList<>();
  private long calls;

  private Engine boot(Domain more) {
    rig.builder.profiles(
        Profiles.ofText("other.yaml", "{identifier: other, goals: [Work], domains: [second]}"));
    rig.builder.domain(Domain.of("second", more));
    rig.builder.listener(
        new Listener() {
          @Override
          public void fault(Fault fault) {
            faults.add(fault);
          }
        });
    return rig.boot(
        "Work",
        "fetch",
        words -> {
          words.goal("Work").runs(seconds(1));
          words.action("fetch").runs(seconds(1));
        });
  }

  private Agent whenAnOrderEnds(Consumer<Agent> answer) {
    Engine engine = boot(words -> {});
    engine.addListener(
        new Listener() {
          @Override
          public void orderEnded(long entity, int order, Reason reason) {
            calls++;
            answer.accept(engine.agent(entity));
          }
        });
    return rig.attach(1);
  }

  private void assertStoppedAndSound() {
    assertThat(calls).isLessThan(5000);
    assertThat(faults)
        .isNotEmpty()
        .allSatisfy(fault -> assertThat(fault.cause()).hasMessageStartingWith("Callbacks"));
    rig.engine().attach(-5, "npc");
    assertThat(rig.runUntil("-5: succeeded Work")).isLessThan(1500);
  }

  @Test
  void aStandingOrderMakesWayForANewOneAndThenReturns() {
    Agent pet = whenAnOrderEnds(agent -> agent.order(Order.hold()));
    pet.order(Order.hold());
    int fetch = pet.setPlan(Order.Step.of("fetch"));
    rig.runUntil("order " + fetch + ", done");
    rig.run(1);

    assertThat(rig.lines("order "))
        .contains("order 1, new order", "order 2, new order", "order 3, done")
        .hasSize(3);
    assertThat(pet.goal()).isEqualTo("Hold");
    assertThat(faults).isEmpty();
  }

  @Test
  void anAgentThatAListenerRemovesTakesNoOrder() {
    Agent pet = whenAnOrderEnds(Agent::detach);
    pet.order(Order.hold());

    assertThat(pet.order(Order.hold())).isZero();
    assertThat(calls).isEqualTo(1);
  }

  @Test
  void callsThatNestAndBranchAreStopped() {
    Agent pet =
        whenAnOrderEnds(
            agent -> {
              for (int i = 0; i < 3; i++) {
                agent.order(Order.hold());
                agent.cancelOrder();
              }
            });
    pet.order(Order.hold());
    pet.cancelOrder();

    assertStoppedAndSound();
  }

  @Test
  void dyingAgainAndAgainIsStopped() {
    Agent pet =
        whenAnOrderEnds(
            agent -> {
              agent.setState(Agent.State.ACTIVE);
              agent.order(Order.hold());
              agent.setState(Agent.State.DYING);
            });
    pet.order(Order.hold());
    pet.setState(Agent.State.DYING);

    assertStoppedAndSound();
  }

  @Test
  void aHookThatAttachesTwoMoreIsStopped() {
    boot(words ->
            words.onAttach(
                agent -> {
                  rig.engine().attach(1 + ++calls, "other");
                  rig.engine().attach(1 + ++calls, "other");
                }))
        .attach(1, "other");

    assertStoppedAndSound();
  }

  @Test
  void aRespawnThatDiesAtOnceIsStopped() {
    boot(words -> words.onDetach(agent -> rig.engine().attach(1 + ++calls, "other").detach()))
        .attach(1, "other")
        .detach();

    assertStoppedAndSound();
  }

  @Test
  void archetypesThatHandTheAgentBackAndForthAreStopped() {
    boot(words -> {
          words.onAttach(agent -> changeTo("npc"));
          words.onDetach(agent -> changeTo("other"));
        })
        .attach(1, "other");

    assertStoppedAndSound();
  }

  private void changeTo(String archetype) {
    calls++;
    rig.engine().agent(1).setArchetype(archetype);
  }

  @Test
  void aLongChainThatEndsIsNoLoop() {
    Engine engine = boot(words -> words.onDetach(agent -> rig.engine().gone(agent.entity() + 1)));
    LongStream.rangeClosed(1, 20_000).forEach(entity -> engine.attach(entity, "other"));
    engine.gone(1);

    assertThat(engine.stats().agents()).isZero();
    assertThat(faults).isEmpty();
  }

  @Test
  void aLoopOverAgentsLeavesOutThoseThatItAttaches() {
    Engine engine = boot(words -> {});
    rig.attachAll(4);
    engine.gone(3);
    List<Long> visited = new ArrayList<>();
    engine.forEachAgent(
        entity -> {
          visited.add(entity);
          engine.attach(entity + 100, "npc").export();
          engine.gone(2);
        });

    assertThat(visited).containsExactly(1L, 4L);
  }
}
