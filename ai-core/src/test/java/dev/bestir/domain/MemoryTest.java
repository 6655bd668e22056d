package dev.bestir.domain;

import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Rig;
import dev.bestir.tree.Context;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MemoryTest {
  private static final Memory SIGHTINGS = Memory.ofEntities("sightings", 3, ofSeconds(10));

  private final Rig rig = Rig.strict();
  private final Agent agent = rig.start("", "", words -> words.memories(SIGHTINGS));

  private Context mind() {
    return requireNonNull(rig.engine().context().other(1));
  }

  private List<Long> recalled() {
    return IntStream.range(0, SIGHTINGS.count(mind()))
        .mapToObj(i -> SIGHTINGS.subject(mind(), i))
        .toList();
  }

  @Test
  void confidenceHalvesOnTheHalfLifeUntilItFallsUnderTheFloor() {
    SIGHTINGS.remember(mind(), 7, 70);
    rig.run(20);
    assertThat(SIGHTINGS.confidence(mind(), 0)).isCloseTo(0.25, within(1e-9));
    assertThat(SIGHTINGS.withFloor(0.3).count(mind())).isZero();

    rig.run(13);
    assertThat(SIGHTINGS.indexOf(mind(), 7)).isZero();
    rig.run(0.5);
    assertThat(SIGHTINGS.indexOf(mind(), 7)).isEqualTo(-1);
  }

  @Test
  void recallIsStrongestFirstAndTheWeakestGoesWhenThereIsNoRoom() {
    SIGHTINGS.remember(mind(), 1, 0, 0.9);
    rig.run(10);
    SIGHTINGS.remember(mind(), 2, 0, 0.3);
    SIGHTINGS.remember(mind(), 3, 0, 0.6);
    assertThat(recalled()).containsExactly(3L, 1L, 2L);

    SIGHTINGS.remember(mind(), 4, 0, 0.2);
    SIGHTINGS.remember(mind(), 5, 0, 0.5);
    assertThat(recalled()).containsExactly(3L, 5L, 1L);
  }

  @Test
  void aSubjectHasOneMemoryWhichTheLatestReplaces() {
    SIGHTINGS.remember(mind(), 7, 70);
    SIGHTINGS.remember(mind(), 7, 71);
    assertThat(recalled()).containsExactly(7L);
    assertThat(SIGHTINGS.place(mind(), 0)).isEqualTo(71);

    SIGHTINGS.forget(mind(), 7);
    assertThat(recalled()).isEmpty();
  }

  @Test
  void nothingFadesWhileTheAgentIsSuspended() {
    SIGHTINGS.remember(mind(), 7, 70);
    agent.setState(Agent.State.SUSPENDED);
    rig.run(100);
    agent.setState(Agent.State.ACTIVE);

    assertThat(SIGHTINGS.confidence(mind(), 0)).isEqualTo(1);
  }
}
