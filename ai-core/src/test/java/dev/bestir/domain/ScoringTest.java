package dev.bestir.domain;

import static dev.bestir.engine.Rig.anHour;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Rig;
import dev.bestir.tree.Context;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScoringTest {
  private final Rig rig = Rig.strict();

  private List<Agent> crowd() {
    rig.boot(
        "Investigate, Graze",
        "",
        words -> {
          words.goal("Investigate").weightedBy(Trait.CURIOSITY).runs(anHour());
          words.goal("Graze").runs(anHour());
        });
    return rig.attachAll(300);
  }

  private Context mindOf(Agent agent) {
    return requireNonNull(rig.engine().context().other(agent.entity()));
  }

  private void assertSpans(
      List<Agent> crowd, ToDoubleFunction<Context> trait, double low, double high) {
    DoubleSummaryStatistics drawn =
        crowd.stream().map(this::mindOf).mapToDouble(trait).summaryStatistics();
    assertThat(drawn.getMin()).isBetween(low, low + (high - low) / 20);
    assertThat(drawn.getMax()).isBetween(high - (high - low) / 20, high);
  }

  @Test
  void personalityIsDrawnWithinTheProfilesRanges() {
    rig.profile = "personality: {fear: [0.9, 1]}";
    List<Agent> crowd = crowd();

    assertSpans(crowd, Trait.FEAR::of, 0.9, 1);
    assertSpans(crowd, Trait.CAUTION::of, 0.25, 0.75);
    assertSpans(crowd, Trait::reactionMillis, 200, 600);
    assertThat(Trait.CAUTION.of(mindOf(crowd.get(0))))
        .isNotEqualTo(Trait.CURIOSITY.of(mindOf(crowd.get(0))));
  }

  @Test
  void anEntityThatIsLoadedAgainHasTheSamePersonality() {
    Agent first = crowd().get(0);
    double before = Trait.FEAR.of(mindOf(first));
    first.detach();
    rig.run(1);

    assertThat(Trait.FEAR.of(mindOf(rig.attach(1)))).isEqualTo(before);
  }

  @Test
  void theTraitAloneDecidesWhoGoesToLook() {
    List<Agent> crowd = crowd();
    rig.tick();

    assertThat(crowd)
        .allSatisfy(
            agent ->
                assertThat(agent.goal())
                    .isEqualTo(Trait.CURIOSITY.of(mindOf(agent)) > 0.5 ? "Investigate" : "Graze"));
  }

  @Test
  void curvesHaveTheirShapesAndStayBetweenZeroAndOne() {
    Function<Curve, double[]> sample =
        curve -> Stream.of(-5, 0, 5, 10, 15).mapToDouble(curve::at).toArray();

    assertThat(sample.apply(Curve.linear(0, 10))).containsExactly(0, 0, 0.5, 1, 1);
    assertThat(sample.apply(Curve.inverse(0, 10))).containsExactly(1, 1, 0.5, 0, 0);
    assertThat(sample.apply(Curve.step(5).withFloor(0.5))).containsExactly(0.5, 0.5, 1, 1, 1);
    assertThat(sample.apply(Curve.power(0, 10, 2)))
        .containsExactly(new double[] {0, 0, 0.25, 1, 1}, within(1e-9));
    assertThat(sample.apply(Curve.logistic(5, 1)))
        .containsExactly(new double[] {0, 0.007, 0.5, 0.993, 1}, within(1e-3));
    assertThatThrownBy(() -> Curve.linear(1, 1)).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> Curve.step(1).at(Double.NaN))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
