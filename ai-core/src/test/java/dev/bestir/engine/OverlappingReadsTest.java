package dev.bestir.engine;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.anHour;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** A read clears references to entities that are gone, so it takes the engine as a write does. */
class OverlappingReadsTest {
  private final Rig rig = Rig.strict();

  @Test
  void nothingOverlapsALoopOverAgents() {
    Agent agent = rig.start(anHour());
    Engine engine = rig.engine();
    List<Runnable> calls =
        List.of(
            rig::tick,
            agent::goal,
            agent::state,
            agent::wake,
            () -> agent.facts().is(DANGER),
            () -> agent.orderOutcome(1),
            () -> engine.agent(1),
            () -> engine.setCalendar(1, 1),
            () -> engine.forEachAgent(entity -> {}));
    engine.forEachAgent(
        entity ->
            calls.forEach(
                call ->
                    assertThatThrownBy(
                            CompletableFuture.runAsync(call, task -> new Thread(task).start())
                                ::join)
                        .hasMessageContaining("Another thread")));

    calls.forEach(
        call -> CompletableFuture.runAsync(call, task -> new Thread(task).start()).join());
  }

  @Test
  void twoReadersNeverCorruptATable() throws InterruptedException {
    int agents = 2000;
    Cell.OfLong who = Cell.ofEntity("who");
    Table known = Table.of("known", 4, who).perAgent();
    Engine engine = rig.boot("", "", words -> words.cells(known));
    List<Agent> all = rig.attachAll(agents);
    for (int round = 0; round < 30; round++) {
      for (Agent agent : all) {
        Context context = engine.context().other(agent.entity());
        known.clear(context);
        known.set(context, known.add(context), who, agent.entity() % 2 == 0 ? -7 : agent.entity());
      }
      engine.gone(-7);
      Thread other = new Thread(() -> all.forEach(OverlappingReadsTest::readUntilLetIn));
      other.start();
      all.forEach(OverlappingReadsTest::readUntilLetIn);
      other.join();

      for (long entity = 1; entity <= agents; entity += 2) {
        assertThat(known.get(engine.context().other(entity), 0, who)).isEqualTo(entity);
      }
    }
  }

  private static void readUntilLetIn(Agent agent) {
    while (true) {
      try {
        agent.facts().is(DANGER);
        return;
      } catch (IllegalStateException overlap) {
        Thread.onSpinWait();
      }
    }
  }
}
