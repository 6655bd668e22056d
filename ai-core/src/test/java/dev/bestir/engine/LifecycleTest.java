package dev.bestir.engine;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.parallelAll;
import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.sequence;
import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LifecycleTest {
  private static final RealKey HUNGER = Key.ofReal("hunger").initially(0);
  private static final BoolKey ANGRY =
      Key.ofBool("angry").initially(false).expiresAfter(ofSeconds(10));

  private final Rig rig = Rig.strict();
  private int looks;

  private Agent living() {
    return rig.start(
        "Work",
        "",
        words -> {
          words.hostWrites(ANGRY);
          words.sense("eyes", context -> looks++);
          words.drive(HUNGER).rate(1);
          words.goal("Work").runs(rig.busy("toil"));
          words.onDetach(context -> rig.diary.add("farewell"));
        });
  }

  @Test
  void aPlayerControlledAgentSensesAndHungersButDoesNotThink() {
    Agent agent = living();
    rig.tick();
    agent.setState(Agent.State.PLAYER_CONTROLLED);
    looks = 0;
    rig.run(10);

    assertThat(looks).isEqualTo(20);
    assertThat(agent.facts().get(HUNGER)).isBetween(9.0, 10.1);
    assertThat(rig.diary)
        .endsWith("toil cancelled", "cancelled Work, no longer active", "goal none");
  }

  @Test
  void aSuspendedAgentsTimeStandsStill() {
    Agent agent = living();
    agent.facts().set(ANGRY, true);
    rig.run(4);
    agent.setState(Agent.State.SUSPENDED);
    looks = 0;
    rig.run(100);
    assertThat(looks).isZero();

    agent.setState(Agent.State.ACTIVE);
    rig.tick();
    assertThat(agent.action()).isEqualTo("Work");
    assertThat(agent.facts().get(HUNGER)).isCloseTo(4.05, within(1e-9));
    rig.run(5.9);
    assertThat(agent.facts().get(ANGRY)).isTrue();
    rig.tick();
    assertThat(agent.facts().get(ANGRY)).isFalse();
  }

  @Test
  void nothingNewStartsInADyingAgent() {
    Agent agent = living();
    agent.setState(Agent.State.DYING);
    agent.wake();
    agent.reset();
    agent.facts().set(DANGER, true);
    rig.run(5);

    assertThat(rig.diary).isEmpty();
  }

  @Test
  void aDetachedAgentStaysDeadWhenItsIdIsUsedAgain() {
    Agent old = living();
    rig.tick();
    old.detach();
    Agent heir = rig.attach(1);
    rig.tick();

    old.detach();
    old.setState(Agent.State.ACTIVE);
    old.facts().set(DANGER, true);

    assertThat(old).isNotEqualTo(heir);
    assertThat(old.order(Order.hold())).isZero();
    assertThat(old.explain().state()).isEqualTo(Agent.State.DETACHED);
    assertThat(old.facts().knows(HUNGER)).isFalse();
    assertThat(rig.engine().agent(1)).isEqualTo(heir);
    assertThat(heir.facts().get(DANGER)).isFalse();
    assertThat(heir.action()).isEqualTo("Work");
    assertThat(rig.diary).containsOnlyOnce("toil cancelled", "farewell");
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ACTIVE")
  void aLeafMayChangeItsOwnAgentsStateAndNothingStartsAfterIt(Agent.State state) {
    Leaf quit =
        context -> {
          requireNonNull(rig.engine().agent(1)).setState(state);
          rig.diary.add("leaf returns");
          return Status.SUCCESS;
        };
    Agent agent =
        rig.start(parallelAll(rig.busy("hum"), sequence(rig.leaf("quit", quit), rig.busy("next"))));
    rig.run(1);

    assertThat(agent.state()).isEqualTo(state);
    assertThat(rig.diary)
        .containsExactly(
            "goal Work",
            "begin Work",
            "hum starts",
            "quit starts",
            "leaf returns",
            "hum cancelled",
            "cancelled Work, no longer active",
            "goal none");
  }

  @Test
  void aLeafMayRemoveAnAgentThatIsDueInTheSameTickAndAttachAnother() {
    rig.start(
        sequence(
            seconds(1),
            run(
                "replace",
                context -> {
                  rig.engine().gone(2);
                  rig.attach(2);
                }),
            anHour()));
    rig.attach(2);
    rig.run(1.5);

    assertThat(rig.lines("2: "))
        .containsExactly(
            "2: goal Work",
            "2: begin Work",
            "2: cancelled Work, no longer active",
            "2: goal none",
            "2: goal Work",
            "2: begin Work");
    assertThat(rig.engine().stats().agents()).isEqualTo(2);
  }

  @Test
  void idsMayBeSparseOrNegativeButNotTakenTwice() {
    living();
    List<Long> seen = new ArrayList<>();
    LongStream.of(0, -7, Long.MAX_VALUE).forEach(rig::attach);
    rig.engine().forEachAgent(seen::add);

    assertThat(seen).containsExactly(1L, 0L, -7L, Long.MAX_VALUE);
    assertThatThrownBy(() -> rig.attach(-7)).hasMessageContaining("already has an agent");
    assertThatThrownBy(() -> rig.attach(Key.NONE)).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> rig.engine().attach(9, "npcs")).hasMessageContaining("'npc'");
  }
}
