package dev.bestir.engine.saving;

import static dev.bestir.engine.saving.Smithy.ticked;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Listener;
import dev.bestir.engine.SnapshotException;
import dev.bestir.fact.Key;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BatchTest {
  private static final String IDLER = "{identifier: idler, goals: [Doze]}";
  private static final List<Long> CROWD = LongStream.rangeClosed(1, 60).boxed().toList();

  private final Smithy smithy = new Smithy();
  private final EngineBuilder builder = smithy.builder(Smithy.SMITH, IDLER).strict();
  private final Engine home = crowd();
  private final Engine target = builder.build();

  /** Returns agents at every stage of their work, each of which is the customer of the next. */
  private Engine crowd() {
    Engine engine = builder.build();
    for (long entity : CROWD) {
      Agent agent = engine.attach(entity, entity % 10 == 0 ? "idler" : "smith");
      agent.join(Smithy.GUILD, entity % 3);
      agent.facts().set(Smithy.CUSTOMER, entity % CROWD.size() + 1);
      ticked(engine, 1);
    }
    return engine;
  }

  @Test
  void aBatchGivesTheSameEngineAsSingleExportsInAFractionOfTheBytes() {
    Engine singly = builder.build();
    int singleBytes = 0;
    for (long entity : CROWD) {
      byte[] exported = home.agent(entity).export();
      singleBytes += exported.length;
      singly.importAgent(exported, id -> id + 1000, ofSeconds(1));
    }
    long digest = home.digest();

    Engine.ExportedBatch batch = home.exportAgents(CROWD);
    Engine.ImportedBatch arrival =
        target.importAgents(batch.bytes(), id -> id + 1000, ofSeconds(1));

    assertThat(home.digest()).isEqualTo(digest);
    assertThat(batch.entities()).isEqualTo(CROWD);
    assertThat(batch.bytes().length).isLessThan(singleBytes / 5);
    assertThat(arrival.report().isExact()).isTrue();
    assertThat(arrival.report().agents()).isEqualTo(CROWD.size());
    assertThat(arrival.agents()).map(agent -> agent.entity() - 1000).isEqualTo(CROWD);
    assertThat(target.digest()).isEqualTo(singly.digest());
    assertThat(ticked(target, 100).digest()).isEqualTo(ticked(singly, 100).digest());
  }

  @Test
  void cappedBatchesAreFullAndTogetherMoveEveryone() {
    int cap = home.exportAgents(CROWD).bytes().length / 2;
    Engine whole = builder.build();
    whole.importAgents(home.exportAgents(CROWD).bytes());

    for (List<Long> rest = CROWD; !rest.isEmpty(); ) {
      Engine.ExportedBatch batch = home.exportAgents(rest, cap);
      int count = batch.entities().size();
      assertThat(batch.entities()).isEqualTo(rest.subList(0, count));
      assertThat(batch.bytes()).hasSizeLessThanOrEqualTo(cap);
      assertThat(home.exportAgents(rest, batch.bytes().length).bytes()).isEqualTo(batch.bytes());
      if (count < rest.size()) {
        assertThat(home.exportAgents(rest.subList(0, count + 1)).bytes()).hasSizeGreaterThan(cap);
      }
      batch.entities().forEach(entity -> home.agent(entity).detach());
      target.importAgents(batch.bytes());
      rest = rest.subList(count, rest.size());
    }

    assertThat(target.digest()).isEqualTo(whole.digest());
  }

  @Test
  void listenersFindTheWholeBatchAttached() {
    List<Agent> customers = new ArrayList<>();
    target.addListener(
        new Listener() {
          @Override
          public void stepStarted(long entity, String archetype, String action) {
            customers.add(target.agent(target.agent(entity).facts().get(Smithy.CUSTOMER)));
          }
        });

    target.importAgents(home.exportAgents(CROWD).bytes(), id -> id + 1000, Duration.ZERO);

    assertThat(customers).hasSizeGreaterThan(40).doesNotContainNull();
  }

  @Test
  void ofThoseWhoWantOneClaimTheFirstKeepsIt() {
    byte[] batch = home.exportAgents(List.of(31L, 32L, 33L)).bytes();

    Engine.ImportedBatch arrival =
        target.importAgents(batch, id -> Math.min(id, Smithy.ANVIL_OFFSET), Duration.ZERO);

    assertThat(arrival.report().replanned()).containsExactlyInAnyOrder(32L, 33L);
    assertThat(Smithy.ANVILS.held(target.context().other(31), Smithy.ANVIL_OFFSET)).isOne();
  }

  @Test
  void aBadBatchIsRefusedWhole() {
    byte[] batch = home.exportAgents(CROWD).bytes();
    byte[] cut = SnapshotFuzzer.sealed(Arrays.copyOf(batch, batch.length - 3));
    target.attach(60, "idler");
    long digest = target.digest();
    smithy.trace.clear();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> target.importAgents(batch))
        .withMessageContaining("60 already has an agent");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> target.importAgents(batch, id -> id == 60 ? 7 : id, Duration.ZERO))
        .withMessageContaining("would have the entity 7");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> target.importAgents(batch, id -> id == 60 ? Key.NONE : id, Duration.ZERO));
    assertThatThrownBy(() -> target.importAgents(cut)).isInstanceOf(SnapshotException.class);
    assertThatThrownBy(() -> target.importAgent(batch)).hasMessageContaining("for importAgents");
    assertThatThrownBy(() -> target.importAgents(home.agent(1).export()))
        .hasMessageContaining("is an exported agent");
    Engine smithsOnly = smithy.engine();
    assertThatThrownBy(() -> smithsOnly.importAgents(batch)).hasMessageContaining("'idler'");

    assertThat(smithsOnly.agent(1)).isNull();
    assertThat(target.digest()).isEqualTo(digest);
    assertThat(smithy.trace).isEmpty();
  }

  @Test
  void aListThatCannotBeExportedIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> home.exportAgents(List.of(1L, 99L)))
        .withMessageContaining("99 has no agent");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> home.exportAgents(List.of(1L, 1L)))
        .withMessageContaining("listed twice");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> home.exportAgents(CROWD, 100))
        .withMessageContaining("entity 1 takes");
  }

  @Test
  void aBatchMayBeEmpty() {
    assertThat(target.importAgents(home.exportAgents(List.of()).bytes()).agents()).isEmpty();
  }
}
