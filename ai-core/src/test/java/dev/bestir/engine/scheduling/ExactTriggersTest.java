package dev.bestir.engine.scheduling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Triggers;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Rig;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Context;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A trigger fires whichever way a sense compares, also where a value stands exactly on it. */
class ExactTriggersTest {
  private static final BoolKey PAST = Key.ofBool("past");
  private static final RealKey HEAT = Key.ofReal("heat").between(0, 100).initially(0);
  private static final RealKey RATE = Key.ofReal("rate").initially(0);

  private final Rig rig = Rig.strict();

  private Agent start(Predicate<Context> isPast, BiConsumer<Context, Triggers> triggers) {
    return rig.start(
        "Idle",
        "",
        words -> {
          words.hostWrites(RATE);
          words.drive(HEAT).rate(me -> me.get(RATE)).ratesRead(RATE);
          words.sense("gauge", me -> me.set(PAST, isPast.test(me))).writes(PAST).triggers(triggers);
          words.goal("Idle").runs(Rig.anHour());
        });
  }

  @ParameterizedTest
  @CsvSource({"22, true", "22, false", "0, true"})
  void anHourIsNoticedOnReachingItAndOnLeavingItEitherWay(double named, boolean strictly) {
    Predicate<Context> isPast = me -> strictly ? me.hour() > named : me.hour() >= named;
    Agent agent = start(isPast, (me, triggers) -> triggers.hour(named));
    for (int offset : new int[] {-1, 0, 1, 0, -1, 1, -1}) {
      rig.engine().setCalendar(0, Math.max(0, named + offset));
      rig.run(20);
      assertThat(agent.facts().is(PAST))
          .as("%d h from it", offset)
          .isEqualTo(isPast.test(rig.engine().context()));
      long turns = rig.engine().stats().turns();
      rig.run(5);
      assertThat(rig.engine().stats().turns()).isEqualTo(turns);
    }
  }

  @ParameterizedTest
  @CsvSource({"50, 1", "50, -1", "0, 1", "100, -1"})
  void aDriveIsNoticedOnLeavingTheValueThatItStoodOn(double value, double rate) {
    Agent agent =
        start(me -> me.get(HEAT) != value, (me, triggers) -> triggers.crossing(HEAT, value));
    agent.overrideFacts().set(HEAT, value);
    rig.run(5);
    assertThat(agent.facts().is(PAST)).isFalse();
    agent.facts().set(RATE, rate);
    rig.run(0.5);
    assertThat(agent.facts().is(PAST)).isTrue();
  }

  @Test
  void aCrossingOfNanIsRefused() {
    start(me -> false, (me, triggers) -> triggers.crossing(HEAT, Double.NaN));
    assertThatThrownBy(() -> rig.run(1)).hasMessageContaining("'heat' can't cross NaN");
  }
}
