package dev.bestir.engine.saving;

import static dev.bestir.engine.saving.Smithy.ticked;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Key;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ImportTest {
  private static final int MID_CRAFT = 42;

  private final Smithy smithy = new Smithy();
  private final Engine target = smithy.engine();

  private static byte[] exportedAfter(int ticks) {
    return ticked(new Smithy().workshop(), ticks).agent(1).export();
  }

  @Test
  void anAgentExportedOnAnyTickFinishesOnTimeUnderAnotherClockAndOtherIds() {
    Engine home = new Smithy().workshop();
    List<byte[]> exports = new ArrayList<>();
    while (home.agent(1).facts().get(Smithy.SWORDS) == 0) {
      exports.add(home.agent(1).export());
      ticked(home, 1);
    }
    for (int tick = 0; tick < exports.size(); tick++) {
      Engine away = smithy.engine();
      away.tick(ofHours(5));

      Engine.Imported arrival = away.importAgent(exports.get(tick), id -> id + 1000, Duration.ZERO);

      assertThat(arrival.report().isExact()).isTrue();
      assertThat(arrival.agent().facts().get(Smithy.CUSTOMER)).isEqualTo(1003);
      assertThat(Smithy.ANVILS.available(away.context(), 1101)).isEqualTo(tick == 0 ? 1 : 0);
      ticked(away, exports.size() - tick - 1);
      assertThat(arrival.agent().facts().get(Smithy.SWORDS)).isZero();
      assertThat(ticked(away, 1).agent(1001).facts().get(Smithy.SWORDS)).isOne();
      assertThat(smithy.trace).anyMatch(line -> line.endsWith("#1001 strikes anvil 1101"));
    }
  }

  @Test
  void itBringsItsGroupsIdButNotTheBoards() {
    Agent agent = target.importAgent(exportedAfter(10)).agent();

    assertThat(agent.group(Smithy.GUILD)).isEqualTo(9);
    assertThat(agent.facts().get(Smithy.DUES)).isZero();
    assertThat(agent.facts().knows(Smithy.PRICE)).isFalse();
    assertThat(smithy.trace).containsExactly("smith #1 starts walk");
  }

  @Test
  void timeAwayAgesDrivesMemoriesAndFactsAndIsNoFreeze() {
    Agent agent = target.importAgent(exportedAfter(10), id -> id, ofHours(1)).agent();
    ticked(target, 1);

    assertThat(agent.facts().get(Smithy.THIRST)).isCloseTo(36, within(0.1));
    assertThat(Smithy.FORGES.confidence(target.context().other(1), 0)).isCloseTo(0.5, within(0.01));
    assertThat(agent.facts().knows(Smithy.CUSTOMER)).isFalse();
    assertThat(smithy.trace).contains("smith #1 walk SUCCEEDED: done");
  }

  @Test
  void aSuspendedAgentDoesNotAge() {
    Engine home = ticked(new Smithy().workshop(), 10);
    home.agent(1).setState(Agent.State.SUSPENDED);
    Agent agent = target.importAgent(home.agent(1).export(), id -> id, ofHours(1)).agent();

    agent.setState(Agent.State.ACTIVE);
    ticked(target, 1);

    assertThat(agent.facts().get(Smithy.THIRST)).isLessThan(0.1);
    assertThat(agent.facts().get(Smithy.CUSTOMER)).isEqualTo(3);
  }

  @Test
  void aClaimThatAnotherHoldsFailsTheStepAsClaimTaken() {
    byte[] exported = exportedAfter(10);
    target.importAgent(exported);

    Engine.Imported second = target.importAgent(exported, id -> id == 1 ? 2 : id, Duration.ZERO);

    assertThat(second.report().replanned()).containsExactly(2L);
    assertThat(smithy.trace).endsWith("0 #2 walk cancelled", "smith #2 walk FAILED: claim taken");
    assertThat(Smithy.ANVILS.available(target.context(), 101)).isZero();
    assertThat(ticked(target, 20).agent(2).goal()).isEqualTo("Doze");
  }

  @Test
  void anEntityMappedToNoneIsGone() {
    smithy.trace.clear();
    Engine lenient = smithy.builder(Smithy.SMITH).build();
    lenient.importAgent(exportedAfter(MID_CRAFT), id -> id == 1 ? id : Key.NONE, Duration.ZERO);

    assertThat(Smithy.FORGES.count(lenient.context().other(1))).isZero();
    assertThat(Smithy.ANVILS.available(lenient.context(), 101)).isOne();
    ticked(lenient, 1);
    assertThat(smithy.trace).contains("smith #1 craft FAILED: target gone");
  }

  @Test
  void aRepeatedImportAndTheWrongKindOfDataAreRefused() {
    byte[] exported = exportedAfter(10);
    Agent agent = target.importAgent(exported).agent();
    long digest = target.digest();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> target.importAgent(exported))
        .withMessageContaining("already has an agent");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> target.importAgent(exported, id -> id + 1, ofSeconds(-1)));
    assertThatThrownBy(() -> target.load(exported)).hasMessageContaining("is an exported agent");
    assertThatThrownBy(() -> target.importAgent(target.save()))
        .hasMessageContaining("is an engine's snapshot");

    assertThat(target.digest()).isEqualTo(digest);
    agent.detach();
    assertThatThrownBy(agent::export).isInstanceOf(IllegalStateException.class);
  }
}
