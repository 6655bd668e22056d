package dev.bestir.testkit;

import static dev.bestir.tree.Trees.waitBetween;
import static dev.bestir.tree.Trees.waitFor;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.testkit.MeasureChange.Measure;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProfileComparisonTest {
  private static final RealKey HUNGER = Key.ofReal("hunger").between(0, 100).initially(0);
  private static final Profiles EATER = profile("[Eat, Work]", "[cook, buy]");
  private static final Profiles FASTER = profile("[Work]", "[]");

  private static Profiles profile(String goals, String actions) {
    return Profiles.ofText(
        "diner.yaml", "identifier: diner\ngoals: " + goals + "\nactions: " + actions);
  }

  private static Scene meals() {
    return builder ->
        builder.domain(
            Domain.of(
                "meals",
                words -> {
                  words.drive(HUNGER).rate(2);
                  words
                      .goal("Eat")
                      .priority(90)
                      .startsWhen(HUNGER.above(60))
                      .wants(HUNGER.below(50));
                  words.goal("Work").priority(10).runs(waitBetween(ofSeconds(1), ofSeconds(9)));
                  words.action("cook").instantEffect(HUNGER.minus(60)).runs(waitFor(ofSeconds(9)));
                  words
                      .action("buy")
                      .instantEffect(HUNGER.minus(60))
                      .cost(5)
                      .runs(waitFor(ofSeconds(2)));
                }));
  }

  private static ComparisonReport compare(Profiles before, Profiles after) {
    return ProfileComparison.of(ProfileComparisonTest::meals, before, after).play(ofMinutes(2));
  }

  private static MeasureChange moved(ComparisonReport report, Measure measure, String name) {
    return report.changes().stream()
        .filter(moved -> moved.measure() == measure && moved.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void identicalSetsHaveNoDifference() {
    ComparisonReport report = compare(EATER, EATER);

    assertThat(report.isIdentical()).isTrue();
    assertThat(report.changes()).isNotEmpty().noneMatch(MeasureChange::isBeyondNoise);
    assertThat(report.toString()).startsWith("No difference").hasLineCount(1);
  }

  @Test
  void aDroppedGoalIsFoundWhenItWouldFirstHaveBeenChosen() {
    ComparisonReport report = compare(EATER, FASTER);
    DecisionDifference first = report.firstDifference();

    assertThat(first.time()).isBetween(30_000L, 31_000L);
    assertThat(first.before().goal()).isEqualTo("Eat");
    assertThat(first.before().reason()).contains("hunger");
    assertThat(first.after().goal()).isEqualTo("Work");
    assertThat(first.after().reason()).isNotEmpty();
    assertThat(first.after().whyNot()).contains("doesn't list");
    // Three meals of 9 s in two minutes.
    assertThat(moved(report, Measure.TIME, "Eat").change()).isCloseTo(-22.5, within(1.5));
    assertThat(moved(report, Measure.STEPS, "cook").before()).isEqualTo(3 * 8);
    assertThat(report.toString())
        .contains("chooses Eat, because")
        .containsPattern("diner Eat .*\\*");
  }

  @Test
  void anotherStepForTheSameGoalIsADifference() {
    assertThat(compare(EATER, profile("[Eat, Work]", "[buy]")).toString())
        .contains("before: starts cook, for Eat", "after:  starts buy, for Eat");
  }

  @Test
  void runsFromASaveStartThereAndStillVary() {
    EngineBuilder builder = Engine.builder().profiles(EATER);
    meals().configure(builder);
    Engine engine = builder.build();
    meals().populate(engine);
    for (int second = 0; second < 20; second++) {
      engine.tick(ofSeconds(1));
    }
    ComparisonReport report =
        ProfileComparison.fromSave(ProfileComparisonTest::meals, engine.save(), EATER, FASTER)
            .play(ofSeconds(25));

    assertThat(report.firstDifference().time()).isBetween(30_000L, 32_000L);
    assertThat(moved(report, Measure.STEPS, "Work").noise()).isPositive();
  }

  @Test
  void runsFromASaveBeforeTheFirstTickVaryToo() {
    EngineBuilder builder = Engine.builder().profiles(EATER);
    meals().configure(builder);
    Engine engine = builder.build();
    meals().populate(engine);

    ComparisonReport report =
        ProfileComparison.fromSave(ProfileComparisonTest::meals, engine.save(), EATER, FASTER)
            .play(ofSeconds(60));

    assertThat(moved(report, Measure.STEPS, "Work").noise()).isPositive();
  }

  @Test
  void noiseIsThePairedIntervalOverTheSeeds() {
    long[] deaths = {12, 9, 14, 9};
    ProfileComparison comparison =
        ProfileComparison.between(
            seed -> host(10, 100 * seed), seed -> host(deaths[(int) seed], 100 * seed + 20 + seed));
    ComparisonReport report = comparison.withSeeds(0, 4).play(ofSeconds(1));

    // The changes are 2, -1, 4 and -1: a standard error of 1.2247, and t is 5.841.
    assertThat(moved(report, Measure.DEATHS, "").noise()).isCloseTo(7.154, within(0.001));
    assertThat(moved(report, Measure.GOODS, "bread").isBeyondNoise()).isTrue();
    assertThat(report.isIdentical()).isFalse();
    assertThat(report.toString()).containsPattern("diner .*\\+1.0 .*within noise");
    assertThat(comparison.withSeeds(0, 1).play(ofSeconds(1)).changes())
        .noneMatch(MeasureChange::isBeyondNoise);
  }

  private static ComparedRun host(long deaths, long bread) {
    EngineBuilder builder = Engine.builder().profiles(EATER);
    meals().configure(builder);
    Engine engine = builder.build();
    return new ComparedRun() {
      @Override
      public Engine engine() {
        return engine;
      }

      @Override
      public void tick() {
        engine.tick(ofSeconds(1));
      }

      @Override
      public long deaths(String archetype) {
        return deaths;
      }

      @Override
      public Map<String, Long> goodsMade() {
        return Map.of("bread", bread);
      }
    };
  }

  @Test
  void badProfilesGiveTheirFileAndLine() {
    assertThatThrownBy(() -> compare(EATER, profile("[Wrok]", "[]")))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining("diner.yaml:2");
  }
}
