package dev.bestir.engine;

import static dev.bestir.engine.Rig.seconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.plan.Planner;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Trees;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A smith who walks between five stations along a road, and counts what he carries. */
class SmithTest {
  private static final int PIT = 10;
  private static final int WOOD = 20;
  private static final int MINE = 30;
  private static final int FURNACE = 40;
  private static final int ANVIL = 50;

  private static final IntKey AT = counter("at");
  private static final IntKey STATION = Key.ofInt("station");
  private static final IntKey ORE = counter("ore");
  private static final IntKey COAL = counter("coal");
  private static final IntKey STICKS = counter("sticks");
  private static final IntKey INGOTS = counter("ingots");
  private static final IntKey SWORDS = counter("swords");
  private static final IntKey SWORDS_WANTED = counter("swords_wanted").between(0, 1_000);
  private static final IntKey COAL_WANTED = counter("coal_wanted");

  private static final String ACTIONS = "walk, mine, dig, whittle, smelt, forge";
  private static final Order FIVE_SWORDS = Order.pursue("Make").wanting(SWORDS, 5);

  private final Rig rig = Rig.strict();

  private static IntKey counter(String name) {
    return Key.ofInt(name).initially(0);
  }

  private static void smithing(Vocabulary words) {
    words.hostWrites(SWORDS_WANTED, COAL_WANTED);
    words
        .goal("Make")
        .byOrderOnly()
        .wants(SWORDS.atLeast(SWORDS_WANTED), COAL.atLeast(COAL_WANTED));
    words.goal("Idle").priority(1).runs(Rig.anHour());
    words
        .goal("Arm")
        .startsWhen(SWORDS.is(0))
        .wants(SWORDS.atLeast(80))
        .restsFor(Duration.ofHours(1));
    words
        .action("walk")
        .forEach(
            STATION,
            (context, out) -> {
              for (int station = PIT; station <= ANVIL; station += 10) {
                out.offer(station, 0);
              }
            })
        .effect(AT.set(STATION))
        .extraCost(facts -> Math.abs(facts.get(AT) - facts.get(STATION)), AT, STATION)
        .runs(
            Trees.waitFor(
                "walk", context -> 100L * Math.abs(context.get(AT) - context.get(STATION))));
    work(words, "mine", MINE).effect(ORE.plus(1));
    work(words, "dig", PIT).effect(COAL.plus(1));
    work(words, "whittle", WOOD).effect(STICKS.plus(4));
    work(words, "smelt", FURNACE)
        .requires(ORE.atLeast(1), COAL.atLeast(1))
        .effect(ORE.minus(1), COAL.minus(1), INGOTS.plus(1));
    work(words, "forge", ANVIL)
        .requires(INGOTS.atLeast(2), STICKS.atLeast(1))
        .effect(INGOTS.minus(2), STICKS.minus(1), SWORDS.plus(1));
  }

  private static ActionBuilder work(Vocabulary words, String name, int station) {
    return words.action(name).requires(AT.is(station)).runs(seconds(0.5));
  }

  private Agent smith() {
    return rig.start("Idle", ACTIONS, SmithTest::smithing);
  }

  private void runUntilSmelted(int ingots) {
    while (rig.count("succeeded smelt") < ingots) {
      rig.runUntil("succeeded smelt");
    }
  }

  @Test
  void makesFiveSwordsInOneWalkDownTheRoadAndSaysThatIsNotProved() {
    Agent smith = smith();
    smith.order(FIVE_SWORDS);
    rig.runUntil("begin walk");
    Explanation why = smith.explain();
    rig.runUntil("order 1, done");

    assertThat(why.toString())
        .contains("isn't proved cheapest", "smelt x 10, cost 10", "forge x 5, cost 5");
    assertThat(why.plan()).hasSize(42);
    assertThat(why.plan().stream().mapToDouble(Explanation.Step::cost).sum()).isEqualTo(42 + 50);
    assertThat(rig.count("succeeded walk")).isEqualTo(5);
    assertThat(smith.facts().get(SWORDS)).isEqualTo(5);
    assertThat(rig.engine().stats().searches()).isEqualTo(1);
  }

  @Test
  void aPlanThatIsProvedCheapestHasNoSuchRemark() {
    Agent smith = smith();
    smith.order(Order.pursue("Make").wanting(COAL, 3));
    rig.runUntil("begin walk");

    assertThat(smith.explain().toString()).contains("dig x 3").doesNotContain("proved");
  }

  @Test
  void goesBackForOreThatIsStolenHalfWay() {
    Agent smith = smith();
    smith.order(FIVE_SWORDS);
    runUntilSmelted(5);
    // The sixth is in the furnace already.
    smith.overrideFacts().set(ORE, 1);
    rig.runUntil("order 1, done");

    assertThat(rig.lines("failed")).containsExactly("failed smelt, precondition false");
    assertThat(rig.count("succeeded mine")).isEqualTo(14);
    assertThat(rig.count("succeeded dig")).isEqualTo(10);
    assertThat(smith.facts().get(SWORDS)).isEqualTo(5);
  }

  @Test
  void goesOnAfterASaveAsIfThereHadBeenNone() {
    int order = smith().order(FIVE_SWORDS);
    runUntilSmelted(3);
    Rig later = Rig.strict();
    Engine loaded = later.boot("Idle", ACTIONS, SmithTest::smithing);

    assertThat(loaded.load(rig.engine().save()).isExact()).isTrue();
    assertThat(loaded.agent(1).explain().toString()).contains("isn't proved", "smelt x 7");
    rig.run(15);
    later.run(15);
    assertThat(loaded.agent(1).orderOutcome(order)).isEqualTo(Reason.DONE);
    assertThat(loaded.agent(1).facts().get(SWORDS)).isEqualTo(5);
    assertThat(loaded.digest()).isEqualTo(rig.engine().digest());
  }

  @Test
  void aThousandSmithsStayWithinTheSearchBudget() {
    Engine engine = rig.boot("Idle", ACTIONS, SmithTest::smithing);
    List<Agent> smiths = rig.attachAll(1_000);
    for (Agent smith : smiths) {
      smith.overrideFacts().set(AT, (int) smith.entity() % 60);
      smith.order(FIVE_SWORDS);
    }
    rig.run(3.5);
    assertThat(engine.stats().searches()).as("all have begun").isEqualTo(1_000);
    rig.run(33);

    assertThat(smiths).allMatch(smith -> smith.facts().get(SWORDS) == 5);
    assertThat(engine.stats().searchesAtLimit()).isZero();
    assertThat(engine.stats().searchSteps()).isLessThan(engine.stats().searchStepsGranted());
    assertThat(engine.stats().maxSearchStepsInTick()).isLessThan(Planner.DEFAULT_LIMIT);
  }

  @Test
  void aPlanOfMoreThan256StepsIsCarriedThrough() {
    Agent smith = rig.start("Idle, Arm", ACTIONS, SmithTest::smithing);
    rig.runUntil("begin walk");
    assertThat(smith.explain().toString()).contains("dig x 160", "the rest is planned after");
    rig.runUntil("goal Idle");

    assertThat(smith.facts().get(SWORDS)).isEqualTo(80);
    assertThat(rig.lines("succeeded")).hasSize(5 + 3 * 160 + 20 + 80);
    assertThat(rig.lines("failed")).isEmpty();
  }

  @Test
  void eachOrderHasItsOwnAmounts() {
    Agent smith = smith();
    smith.order(FIVE_SWORDS);
    rig.runUntil("begin walk");
    Order coal = Order.pursue("Make").wanting(COAL, 40).unbreakable();
    smith.order(coal);
    rig.runUntil("order 2, done");

    assertThat(coal).hasToString("pursue Make, 40 coal (unbreakable)");
    assertThat(smith.facts().get(COAL)).isEqualTo(40);
    assertThat(smith.facts().get(SWORDS)).isZero();
  }

  @Test
  void anOrderThatNamesNoAmountPursuesTheLastOnes() {
    Agent smith = smith();
    smith.order(FIVE_SWORDS);
    smith.order(Order.pursue("Make"));
    rig.runUntil("order 2, done");

    assertThat(smith.facts().get(SWORDS)).isEqualTo(5);
  }

  @Test
  void anAmountThatTheGoalCannotTakeIsRefusedAndTheOldOrderStands() {
    Agent smith = smith();
    int order = smith.order(FIVE_SWORDS);

    assertThatThrownBy(() -> smith.order(Order.pursue("Make").wanting(ORE, 1)))
        .hasMessageContaining("Make takes no amount of 'ore'")
        .hasMessageContaining("words.hostWrites(key)");
    assertThatThrownBy(() -> smith.order(FIVE_SWORDS.wanting(SWORDS, 1_001)))
        .hasMessageContaining("outside the range of 'swords_wanted'");
    assertThatThrownBy(() -> Order.hold().wanting(SWORDS, 1))
        .isInstanceOf(IllegalStateException.class);
    assertThat(smith.orderOutcome(order)).isNull();
    assertThat(smith.facts().get(SWORDS_WANTED)).isEqualTo(5);
  }

  @Test
  void aHopelessOrderEndsAndSaysWhatIsShort() {
    Agent smith = rig.start("Idle", ACTIONS.replace("mine, ", ""), SmithTest::smithing);
    smith.overrideFacts().set(INGOTS, 7);
    smith.order(FIVE_SWORDS);
    rig.runUntil("order 1, no plan");

    assertThat(smith.explain().toString()).contains("needs 3 more ingots, and nothing makes ore");
  }
}
