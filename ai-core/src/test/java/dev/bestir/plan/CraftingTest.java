package dev.bestir.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.plan.Planner.Outcome;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What recipe books have, in amounts that are far beyond a search of states. */
class CraftingTest {
  private static final IntKey AT = Key.ofInt("at").initially(0);
  private static final IntKey LOAD = Key.ofInt("load").initially(0);
  private static final BoolKey LIT = Key.ofBool("lit").initially(false);

  private final Trial trial = new Trial();
  private final Planner planner = trial.planner;
  private final Map<String, IntKey> items = new HashMap<>();

  private IntKey item(String name) {
    return items.computeIfAbsent(name, unseen -> Key.ofInt(name).initially(0));
  }

  /** Takes a recipe such as "2 ingot + 1 stick > 1 sword". */
  private Operator.Builder recipe(String name, String text) {
    Operator.Builder recipe = Operator.builder(name);
    Map<IntKey, Integer> changes = new LinkedHashMap<>();
    int sign = -1;
    String[] words = text.replace(" +", "").split(" ", -1);
    for (int i = 0; i < words.length; i++) {
      if (words[i].equals(">")) {
        sign = 1;
      } else {
        int count = Integer.parseInt(words[i++]);
        changes.merge(item(words[i]), sign * count, Integer::sum);
        if (sign < 0) {
          recipe.requires(item(words[i]).atLeast(count));
        }
      }
    }
    changes.forEach((key, change) -> recipe.effect(key.plus(change)));
    return recipe;
  }

  private List<Operator.Builder> smithy() {
    return List.of(
        recipe("mine", "> 1 raw_iron").cost(3),
        recipe("dig", "> 1 coal").cost(2),
        recipe("chop", "> 1 log").cost(2),
        recipe("saw", "1 log > 4 plank"),
        recipe("whittle", "2 plank > 4 stick"),
        recipe("smelt", "1 raw_iron + 1 coal > 1 iron_ingot"),
        recipe("forge", "2 iron_ingot + 1 stick > 1 sword"));
  }

  private static double costOfSwords(int swords) {
    int whittled = (swords + 3) / 4;
    return 13.0 * swords + whittled + 3 * ((whittled + 1) / 2);
  }

  private List<String> runs() {
    List<String> runs = new ArrayList<>();
    for (int i = 0; i < planner.length(); i += planner.repeats(i)) {
      runs.add(trial.operators.get(planner.operator(i)).name() + " x " + planner.repeats(i));
    }
    return runs;
  }

  private Outcome searchForGoodPlan(Condition... goal) {
    return planner.searchForGoodPlan(trial.task(goal), trial.facts, trial, Planner.DEFAULT_LIMIT);
  }

  @Test
  void fiveSwordsComeInBatchesWithLeftovers() {
    smithy().forEach(trial::add);

    trial.plan(item("sword").atLeast(5));

    assertThat(runs())
        .containsExactlyInAnyOrder(
            "mine x 10",
            "dig x 10",
            "chop x 1",
            "saw x 1",
            "whittle x 2",
            "smelt x 10",
            "forge x 5");
    assertThat(planner.isProvedCheapest()).isTrue();
    assertThat(planner.steps()).isLessThan(150);
  }

  @Test
  void oneTaskServesEveryAmount() {
    smithy().forEach(trial::add);
    IntKey wanted = Key.ofInt("wanted");
    Task task = trial.task(item("sword").atLeast(wanted));

    for (int swords : new int[] {0, 1, 2, 9, 64, 5_000}) {
      trial.facts.set(wanted, swords);

      assertThat(planner.search(task, trial.facts, Planner.DEFAULT_LIMIT)).isEqualTo(Outcome.FOUND);
      assertThat(planner.cost()).isEqualTo(costOfSwords(swords));
    }
    trial.facts.set(wanted, Integer.MAX_VALUE);
    assertThat(planner.search(task, trial.facts, Planner.DEFAULT_LIMIT)).isEqualTo(Outcome.LIMIT);
  }

  @Test
  void stockIsUsedEvenIfItIsPackedInBlocks() {
    smithy().forEach(trial::add);
    trial.add(recipe("pack", "9 iron_ingot > 1 block"));
    trial.add(recipe("unpack", "1 block > 9 iron_ingot"));
    trial.facts.set(item("block"), 2);
    trial.facts.set(item("stick"), 10);

    trial.plan(item("sword").atLeast(10));

    assertThat(runs())
        .containsExactlyInAnyOrder("unpack x 2", "mine x 2", "dig x 2", "smelt x 2", "forge x 10");
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 11, 400})
  void aToolIsMadeOnceAndOnlyIfItPays(int stones) {
    trial.add(recipe("pry", "> 1 stone").cost(3));
    trial.add(recipe("quarry", "1 pick > 1 pick + 1 stone"));
    trial.add(recipe("chop", "> 1 log").cost(2));
    trial.add(recipe("carve", "5 log + 3 stone > 1 pick"));

    trial.plan(item("stone").atLeast(stones));

    assertThat(planner.cost()).isEqualTo(Math.min(3 * stones, 20 + stones));
  }

  @Test
  void countsThatBorrowRoundACycleAreNotAPlan() {
    trial.add(recipe("sow", "1 seed > 1 crop"));
    trial.add(recipe("thresh", "1 crop > 2 seed + 1 grain"));

    assertThat(trial.search(item("grain").atLeast(50))).isEqualTo(Outcome.NO_PLAN);
    assertThat(trial.why(item("grain").atLeast(50)))
        .singleElement()
        .asString()
        .contains("1 more crop", "except from itself");

    trial.add(recipe("buy", "> 1 seed").cost(30));
    assertThat(trial.plan(item("grain").atLeast(50))).hasSize(101).startsWith("buy", "sow");
  }

  @Test
  void conditionsStandBesideTheCounters() {
    List<Operator.Builder> smithy = smithy();
    smithy.get(5).requires(LIT.isTrue());
    smithy.get(6).requires(LIT.isFalse());
    smithy.forEach(trial::add);
    trial.add(recipe("light", "1 plank >").requires(LIT.isFalse()).effect(LIT.set(true)));
    trial.add(Operator.builder("douse").requires(LIT.isTrue()).effect(LIT.set(false)));

    trial.plan(item("sword").atLeast(12), LIT.isFalse());

    assertThat(runs()).containsSubsequence("light x 1", "smelt x 24", "douse x 1", "forge x 12");
    assertThat(planner.cost()).isEqualTo(costOfSwords(12) + 2);
  }

  /** Each item takes one place in the bag. */
  private List<Operator.Builder> smithyWithABag(int size) {
    List<Operator.Builder> smithy = smithy();
    int[] growth = {1, 1, 1, 3, 2, -1, -2};
    for (int i = 0; i < growth.length; i++) {
      smithy.get(i).requires(LOAD.atMost(size - growth[i])).effect(LOAD.plus(growth[i]));
    }
    return smithy;
  }

  @ParameterizedTest
  @ValueSource(ints = {26, 30, 50})
  void aSmallBagIsWorkedInLots(int size) {
    smithyWithABag(size).forEach(trial::add);

    trial.plan(item("sword").atLeast(20));

    assertThat(planner.cost()).isEqualTo(costOfSwords(20));
  }

  @Test
  void aBagThatCannotHoldTheOrderIsNoPlan() {
    smithyWithABag(19).forEach(trial::add);

    assertThat(trial.search(item("sword").atLeast(20))).isEqualTo(Outcome.NO_PLAN);
  }

  @Test
  void haulingTakesAsFewTripsAsTheBagAllows() {
    IntKey stored = item("stored");
    trial.add(recipe("mine", "> 1 ore").requires(AT.is(1), item("ore").below(6)));
    trial.add(recipe("drop", "1 ore > 1 stored").requires(AT.is(0)));
    trial.add(Operator.builder("out").effect(AT.set(1)).cost(10));
    trial.add(Operator.builder("back").effect(AT.set(0)).cost(10));

    assertThat(searchForGoodPlan(stored.atLeast(100))).isEqualTo(Outcome.FOUND);
    assertThat(planner.cost()).isEqualTo(200 + 17 * 20);
  }

  @Test
  void walksOfAFixedCostAreCountedToo() {
    List<Operator.Builder> smithy = smithy();
    int[] stations = {1, 1, 2, 2, 2, 3, 4};
    IntStream.range(0, 7).forEach(i -> trial.add(smithy.get(i).requires(AT.is(stations[i]))));
    IntStream.range(0, 5).forEach(i -> trial.add(Operator.builder("go").effect(AT.set(i)).cost(7)));

    trial.plan(item("sword").atLeast(5));

    assertThat(planner.cost()).isEqualTo(costOfSwords(5) + 4 * 7);
  }

  private static Operator.Builder at(int place, Operator.Builder work) {
    return work.effect(AT.set(place)).extraCost(facts -> Math.abs(facts.get(AT) - place), AT);
  }

  private void addSmithyAlongARoad() {
    List<Operator.Builder> smithy = smithy();
    int[] places = {30, 10, 20, 20, 20, 40, 50};
    IntStream.range(0, 7).forEach(i -> trial.add(at(places[i], smithy.get(i))));
  }

  @Test
  void withDistancesTheWeakerAnswerMustBeAskedFor() {
    addSmithyAlongARoad();
    Condition swords = item("sword").atLeast(20);

    assertThat(trial.search(swords)).isEqualTo(Outcome.LIMIT);
    assertThat(planner.length()).isZero();
    assertThat(planner.isProvedCheapest()).isFalse();

    assertThat(searchForGoodPlan(swords)).isEqualTo(Outcome.FOUND);
    assertThat(planner.isProvedCheapest()).isFalse();
    assertThat(planner.cost()).as("one walk down the road").isEqualTo(costOfSwords(20) + 50);
    assertThat(planner.steps()).isLessThan(1_000);
  }

  @Test
  void aGoodPlanAvoidsARecipeThatIsCheapOnlyOnPaper() {
    addSmithyAlongARoad();
    trial.add(at(900, recipe("pan", "> 1 raw_iron").cost(1)));
    trial.add(
        recipe("steal", "> 1 coal")
            .cost(0)
            .extraCost(facts -> facts.get(AT) < 0 ? 0 : Double.POSITIVE_INFINITY, AT));

    assertThat(searchForGoodPlan(item("sword").atLeast(5))).isEqualTo(Outcome.FOUND);
    assertThat(planner.cost()).isEqualTo(costOfSwords(5) + 50);
  }

  @Test
  void aCostThatNoStepCanChangeIsCountedExactly() {
    IntKey price = Key.ofInt("price");
    smithy().forEach(trial::add);
    trial.add(recipe("buy", "> 1 iron_ingot").extraCost(facts -> facts.get(price), price));

    trial.facts.set(price, 4);
    assertThat(trial.plan(item("sword").atLeast(30))).contains("buy").doesNotContain("smelt");
    trial.facts.set(price, 6);
    assertThat(trial.plan(item("sword").atLeast(30))).contains("smelt").doesNotContain("buy");
  }

  @Test
  void aHopelessOrderSaysWhatIsShort() {
    smithy().stream().skip(1).forEach(trial::add);
    trial.facts.set(item("iron_ingot"), 5);
    trial.facts.set(item("raw_iron"), 2);

    assertThat(trial.search(item("sword").atLeast(5))).isEqualTo(Outcome.NO_PLAN);
    assertThat(trial.why(item("sword").atLeast(5)))
        .containsExactly("The goal needs 3 more iron_ingot, and nothing makes raw_iron (3 short).");
  }

  @Test
  void explainingAShortageAgainCompilesNothingAndFollowsTheFacts() {
    smithy().stream().skip(1).forEach(trial::add);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long[] bytes = new long[2];
    for (int round = 0; round < 2; round++) {
      // The first round loads the classes.
      Task task = trial.task(item("sword").atLeast(5));
      for (int call = 0; call < 2; call++) {
        trial.facts.set(item("raw_iron"), 1 + call);
        long before = threads.getCurrentThreadAllocatedBytes();
        List<String> why = planner.whyNoPlan(task, trial.facts, trial);
        bytes[call] = threads.getCurrentThreadAllocatedBytes() - before;
        assertThat(why).singleElement().asString().contains("(" + (9 - call) + " short)");
      }
    }

    assertThat(bytes[1]).isLessThan(bytes[0] * 2 / 3);
  }

  @Test
  void aShortageKeepsItsAmountsWhenNoPlanCouldBeThatLong() {
    smithy().stream().skip(1).forEach(trial::add);
    trial.facts.set(item("raw_iron"), 3);

    assertThat(trial.why(item("sword").atLeast(100_000)))
        .containsExactly(
            "The goal needs 199997 more iron_ingot, and nothing makes raw_iron (199997 short).");
  }

  @Test
  void andWhyItsMakerIsNoHelp() {
    List<Operator.Builder> smithy = smithy();
    smithy.get(0).requires(LIT.isTrue());
    smithy.forEach(trial::add);
    trial.refused.add("chop");

    assertThat(trial.why(item("sword").atLeast(5)))
        .containsExactlyInAnyOrder(
            "The goal needs 10 more iron_ingot, and nothing makes raw_iron (10 short): mine needs 'lit is true'.",
            "The goal needs 4 more plank, and nothing makes log (1 short): chop is not allowed now.");
  }

  @Test
  void aSearchThatWouldOutgrowItsMemorySaysLimit() {
    addSmithyAlongARoad();
    Planner small = Planner.withMemory(1);
    Task task = trial.task(item("sword").atLeast(20));

    assertThat(small.search(task, trial.facts, Integer.MAX_VALUE)).isEqualTo(Outcome.LIMIT);
    assertThat(small.steps()).isLessThan(100_000);
    assertThatThrownBy(() -> Planner.withMemory(0)).hasMessageContaining("from 1 to 2048 MB");
  }

  @Test
  void aCostThatThrowsLeavesNoPlanAndAUsablePlanner() {
    addSmithyAlongARoad();
    trial.add(
        recipe("ship", "20 sword > 1 crate")
            .extraCost(facts -> facts.get(AT) == 50 ? Double.NaN : 0, AT));

    assertThatThrownBy(() -> searchForGoodPlan(item("crate").atLeast(1)))
        .hasMessageContaining("NaN");
    assertThat(planner.length()).isZero();
    assertThat(searchForGoodPlan(item("sword").atLeast(5))).isEqualTo(Outcome.FOUND);
  }

  @Test
  void aWarmSearchAllocatesNothingAndRepeatsItself() {
    List<Operator.Builder> smithy = smithyWithABag(16);
    IntStream.range(0, 7).forEach(i -> trial.add(smithy.get(i).requires(AT.is(i / 2))));
    IntStream.range(0, 4).forEach(i -> trial.add(at(i, Operator.builder("go"))));
    Task task = trial.task(item("sword").atLeast(7));
    planner.searchForGoodPlan(task, trial.facts, Planner.DEFAULT_LIMIT);
    List<String> first = runs();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      planner.searchForGoodPlan(task, trial.facts, Planner.DEFAULT_LIMIT);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(runs()).isNotEmpty().isEqualTo(first);
    assertThat(least).isZero();
  }
}
