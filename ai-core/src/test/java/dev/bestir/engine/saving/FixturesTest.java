package dev.bestir.engine.saving;

import static dev.bestir.engine.saving.Smithy.ticked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Engine;
import dev.bestir.engine.SnapshotException;
import dev.bestir.tree.Context;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Opens files that were written from {@link Smithy#workshop} when their formats were new: the
 * engine in the middle of the craft, and smith 1 in the middle of the walk, alone and in a batch
 * with smith 3. Every later release must open them, so they are never written again. They also seed
 * the fuzzer.
 */
class FixturesTest {
  private static final String ENGINE = "engine-format-1.bin";
  private static final String AGENT = "agent-format-1.bin";
  private static final String BATCH = "batch-format-1.bin";

  private final Engine engine = new Smithy().engine();

  @Test
  void theSnapshotOpens() throws IOException {
    assertThat(engine.load(SnapshotFuzzer.seed(ENGINE)).agents()).isEqualTo(2);

    assertThat(engine.now()).isEqualTo(2100);
    assertThat(List.of(engine.context().day(), engine.context().hour())).isEqualTo(List.of(5, 7.5));
    assertThat(engine.facts().get(Smithy.PRICE)).isEqualTo(40);
    assertThat(engine.agent(3).facts().get(Smithy.DUES)).isEqualTo(12);
    assertThat(engine.agent(1).facts().get(Smithy.HEATED)).isTrue();
    assertThat(engine.agent(1).facts().get(Smithy.THIRST)).isBetween(0.01, 0.022);
    assertFinishesItsSword();
    assertThat(engine.agent(3).goal()).isEqualTo("Hold");
  }

  @Test
  void theExportedAgentOpens() throws IOException {
    assertThat(engine.importAgent(SnapshotFuzzer.seed(AGENT)).agent().entity()).isOne();

    assertFinishesItsSword();
  }

  @Test
  void theBatchOpens() throws IOException {
    assertThat(engine.importAgents(SnapshotFuzzer.seed(BATCH)).agents()).hasSize(2);

    assertFinishesItsSword();
    assertThat(engine.agent(3).goal()).isEqualTo("Hold");
  }

  private void assertFinishesItsSword() {
    Context smith = engine.context().other(1);
    assertThat(Smithy.MOTTO.get(smith)).isEqualTo("Schmied ⚒ 1");
    assertThat(List.of(Smithy.FORGES.subject(smith, 0), Smithy.FORGES.place(smith, 0)))
        .containsExactly(101L, 77L);
    assertThat(smith.get(Smithy.CUSTOMER)).isEqualTo(3);
    assertThat(smith.group(Smithy.GUILD)).isEqualTo(9);
    assertThat(smith.get(Smithy.SWORDS)).isZero();
    ticked(engine, 80);
    assertThat(smith.get(Smithy.MOOD)).isEqualTo(Smithy.Mood.PROUD);
    assertThat(Smithy.FORGED.get(smith)).isOne();
  }

  @Test
  void aNewerFormatIsRefusedAsSuch() throws IOException {
    byte[] newer = SnapshotFuzzer.seed(ENGINE);
    newer[4] = 1;

    assertThatThrownBy(() -> engine.load(SnapshotFuzzer.sealed(newer)))
        .isInstanceOf(SnapshotException.class)
        .hasMessageContaining("newer release");
  }

  @ParameterizedTest
  @ValueSource(strings = {ENGINE, AGENT, BATCH})
  @Tag("slow")
  void damageBehindTheChecksumIsRefusedOrMended(String name) throws IOException {
    byte[] good = SnapshotFuzzer.seed(name);
    Random random = new Random(1);
    Set<Boolean> outcomes = new HashSet<>();
    for (int round = 0; round < 300; round++) {
      byte[] damaged = good.clone();
      damaged[random.nextInt(good.length)] ^= (byte) (1 << random.nextInt(8));
      assertThatCode(() -> outcomes.add(SnapshotFuzzer.opens(damaged)))
          .as("damage %d", round)
          .doesNotThrowAnyException();
    }
    assertThat(outcomes).containsExactlyInAnyOrder(true, false);
  }
}
