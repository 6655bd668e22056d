package dev.bestir.engine;

import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Memory;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Trees;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimedFactsTest {
  private final Rig rig = Rig.strict();

  @Test
  void aWaitLastsWhatItsFactHeldAtTheStart() {
    RealKey seconds = Key.ofReal("seconds").initially(2.5);
    Agent agent =
        rig.start(
            "Work",
            "",
            words -> {
              words.hostWrites(seconds);
              words.goal("Work").runs(Trees.sequence(Trees.waitFor(seconds), rig.note("over")));
            });
    rig.runUntil("begin Work");
    agent.facts().set(seconds, 9);

    assertThat(rig.runUntil("over")).isEqualTo(2_500);
  }

  @Test
  void placesAreRememberedOnceEachAndTheWeakestGoesFirst() {
    Memory wells = Memory.ofPlaces("wells", 2, ofSeconds(10));
    rig.start("", "", words -> words.memories(wells));
    Context agent = requireNonNull(rig.engine().context().other(1));
    for (long place : new long[] {5, 6, 5, 7}) {
      wells.remember(agent, place, place);
      rig.run(1);
    }

    assertThat(wells.count(agent)).isEqualTo(2);
    assertThat(List.of(wells.place(agent, 0), wells.subject(agent, 1))).containsExactly(7L, 5L);
    rig.run(32);
    assertThat(wells.count(agent)).isOne();
  }
}
