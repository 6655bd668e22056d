package dev.bestir.tree;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.decorate;
import static dev.bestir.tree.Trees.reactiveSequence;
import static dev.bestir.tree.Trees.require;
import static dev.bestir.tree.Trees.uninterruptible;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Reasons, faults and sleep under {@code require} and a user's decorator. */
class UserNodesTest {
  private static final Reason UNSAFE = Reason.of("unsafe");

  private final Rig rig = new Rig();

  /** Fails once there is danger, and notes each call. */
  private final Decorator wary =
      new Decorator() {
        @Override
        public Status beforeChild(Context context) {
          rig.diary.add("asked");
          return context.is(DANGER) ? context.fail(UNSAFE) : Status.RUNNING;
        }

        @Override
        public void end(Context context) {
          rig.diary.add("ended");
        }
      };

  @Test
  void aRequirementSleepsUntilItsKeyChangesAndThenCountsAsAFailure() {
    Agent agent =
        rig.start(
            reactiveSequence(require(DANGER.isFalse(), UNSAFE), decorate("wary", wary, anHour())));
    rig.run(5);
    assertThat(rig.count("asked")).isOne();

    agent.facts().set(DANGER, true);
    rig.run(5);
    assertThat(rig.lines("failed")).hasSize(3).containsOnly("failed Work, unsafe");
  }

  @Test
  void aRequirementInCodeNamesItsReasonOnlyWhenItIsFalse() {
    rig.start(Trees.sequence(require("early", me -> me.now() < 1000, UNSAFE), seconds(2)));
    rig.runUntil("failed Work, unsafe");
    assertThat(rig.count("succeeded Work")).isOne();
  }

  @Test
  void aDecoratorCancelsItsChildThenEndsAndItsReasonIsTheSteps() {
    Agent agent = rig.start(decorate("wary", wary, rig.busy("dig")));
    rig.run(1);
    agent.facts().set(DANGER, true);
    rig.tick();
    assertThat(rig.diary).containsSequence("dig cancelled", "ended", "failed Work, unsafe");
  }

  @Test
  void aDecoratorKeepsItsChildsReason() {
    rig.start(decorate("wary", wary, Trees.fail(Reason.TARGET_GONE)));
    rig.tick();
    assertThat(rig.diary).containsSequence("ended", "failed Work, target gone");
  }

  @Test
  void aDecoratorWaitsForAnUninterruptibleChild() {
    Agent agent = rig.start(decorate("wary", wary, uninterruptible(ofSeconds(2), rig.busy("dig"))));
    rig.run(1);
    agent.facts().set(DANGER, true);
    assertThat(rig.runUntil("failed Work, unsafe")).isBetween(1000L, 1100L);
  }

  @Test
  void aDecoratorEndsOnceWhenItsChildThrows() {
    Leaf broken =
        context -> {
          throw new IllegalStateException("broken");
        };
    rig.start(decorate("wary", wary, rig.leaf("dig", broken)));
    rig.run(1);
    assertThat(rig.diary).containsSequence("dig cancelled", "ended", "failed Work, fault");
    assertThat(rig.count("ended")).isOne();
  }

  @Test
  void aShortCellHoldsItsWholeRangeAndRefusesTheRest() {
    Cell.OfInt count = Cell.ofShort("count").perAgent();
    rig.start("", "", words -> words.cells(count));
    Context agent = rig.engine().context().other(1);
    assertThat(count.get(agent)).isZero();
    count.set(agent, 65_534);
    for (int outside : List.of(-1, 65_535)) {
      assertThatThrownBy(() -> count.set(agent, outside)).hasMessageContaining("0 to 65,534");
    }
    rig.engine().load(rig.engine().save());
    assertThat(count.get(rig.engine().context().other(1))).isEqualTo(65_534);
  }
}
