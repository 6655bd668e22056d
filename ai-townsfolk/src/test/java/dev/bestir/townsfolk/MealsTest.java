package dev.bestir.townsfolk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MealsTest {
  private final Hamlet hamlet = new Hamlet(9);

  private Agent hungry(double hunger, double x) {
    Agent idler = hamlet.villager("idler", x, 10);
    idler.overrideFacts().set(Townsfolk.HUNGER, hunger);
    return idler;
  }

  @Test
  void hungerAbove75InterruptsWorkAndTheWorkGoesOnAfterwards() {
    hamlet.site(Sites.Kind.GROVE, 12, 10);
    hamlet.store(Good.WOOD, 0, StockPolicy.upTo(50), 20, 10);
    hamlet.store(Good.BREAD, 5, StockPolicy.upTo(5), 14, 14);
    Agent cutter = hamlet.villager("woodcutter", 10, 10);
    cutter.overrideFacts().set(Townsfolk.HUNGER, 73);

    hamlet.runUntil(20, cutter, "fell better goal");
    assertThat(cutter.facts().get(Townsfolk.HUNGER)).isBetween(75.0, 76.0);
    hamlet.runUntil(30, cutter, "eatBread done");
    hamlet.runUntil(60, cutter, "storeWood done");
  }

  @Test
  void aMealtimeWaitsForTheJobInHand() {
    hamlet.site(Sites.Kind.GROVE, 11, 10);
    hamlet.store(Good.WOOD, 0, StockPolicy.upTo(50), 20, 10);
    hamlet.store(Good.BREAD, 5, StockPolicy.upTo(5), 14, 14);
    Agent cutter = hamlet.villager("woodcutter", 10, 10);
    cutter.overrideFacts().set(Townsfolk.HUNGER, 40);
    hamlet.run(5);

    hamlet.setHour(12.8);
    hamlet.runUntil(60, cutter, "eatBread done");

    assertThat(hamlet.count(cutter, "fell done")).isEqualTo(1);
    assertThat(hamlet.count(cutter, "fell better goal")).isZero();
  }

  @ParameterizedTest
  @CsvSource({"15, 60, takeBread, pickFruit", "100, 15, pickFruit, takeBread"})
  void theNearerFoodWinsAndTheExplanationPricesTheOther(
      int storeX, int treeX, String chosen, String other) {
    hamlet.store(Good.BREAD, 10, StockPolicy.upTo(10), storeX, 10);
    hamlet.site(Sites.Kind.ORCHARD, treeX, 10);
    Agent idler = hungry(80, 10);

    hamlet.run(1);

    assertThat(idler.action()).isEqualTo(chosen);
    assertThat(idler.explain().toString()).containsPattern(other + "\\(.*would cost \\d");
  }

  @Test
  void theLastLoafIsClaimedSoTheSecondGoesStraightToTheOrchard() {
    hamlet.store(Good.BREAD, 1, StockPolicy.upTo(1), 20, 10);
    hamlet.site(Sites.Kind.ORCHARD, 60, 10);
    Agent first = hungry(80, 10);
    Agent second = hungry(80, 11);

    hamlet.run(1);

    assertThat(List.of(first.action(), second.action()))
        .containsExactlyInAnyOrder("takeBread", "pickFruit");
  }

  @Test
  void foodWhereDangerWasJustSeenIsPassedOver() {
    hamlet.store(Good.BREAD, 10, StockPolicy.upTo(10), 70, 10);
    hamlet.site(Sites.Kind.ORCHARD, 24, 10);
    Agent witness = hamlet.villager("idler", 68, 10);
    long wolf = hamlet.world.spawn("hunters", 71, 0, 10);
    hamlet.runUntil(3, () -> "Flee".equals(witness.goal()));
    hamlet.world.remove(wolf);
    Agent idler = hungry(80, 45);

    hamlet.run(1);

    assertThat(idler.action()).isEqualTo("pickFruit");
  }

  @Test
  void underTheRationMarkOnlyTheFamishedAreFed() {
    long store = hamlet.store(Good.BREAD, 4, StockPolicy.upTo(20).withRationBelow(5), 12, 10);
    hamlet.setHour(12.8);
    Agent peckish = hungry(40, 10);
    Agent famished = hungry(80, 14);

    hamlet.run(30);

    assertThat(hamlet.count(famished, "eatBread done")).isEqualTo(1);
    assertThat(hamlet.count(peckish, "Eat no plan")).isPositive();
    assertThat(hamlet.town.count(store, Good.BREAD)).isEqualTo(3);
  }

  @Test
  void seedGrainIsSownAndNeverEatenOrBaked() {
    long granary = hamlet.store(Good.GRAIN, 6, StockPolicy.upTo(20).withKeep(5), 12, 10);
    hamlet.store(Good.WOOD, 9, StockPolicy.upTo(9), 12, 12);
    hamlet.store(Good.BREAD, 0, StockPolicy.upTo(9), 12, 14);
    hamlet.site(Sites.Kind.OVEN, 14, 14);
    hamlet.villager("baker", 10, 12);
    Agent farmer = hamlet.villager("farmer", 10, 14);
    farmer.overrideFacts().set(Townsfolk.HUNGER, 80);
    hamlet.runUntil(20, farmer, "eatPorridge done");
    farmer.overrideFacts().set(Townsfolk.HUNGER, 80);
    hamlet.run(30);
    assertThat(hamlet.town.count(granary, Good.GRAIN)).isEqualTo(5);

    hamlet.site(Sites.Kind.FIELD, 20, 10);
    hamlet.runUntil(50, farmer, "sow done");

    assertThat(hamlet.town.count(granary, Good.GRAIN)).isEqualTo(4);
  }

  @Test
  void withNoFoodTheSearchBacksOffAndFoodIsEatenSoonAfterItAppears() {
    long store = hamlet.store(Good.BREAD, 0, StockPolicy.upTo(5), 12, 10);
    Agent idler = hungry(80, 10);
    hamlet.run(100);
    assertThat(hamlet.count(idler, "Eat no plan")).isBetween(1L, 8L);

    hamlet.town.setStock(store, Good.BREAD, 1);

    hamlet.runUntil(30, idler, "eatBread done");
  }

  @Test
  void aMealIsEatenOnAFreeSeat() {
    hamlet.store(Good.BREAD, 2, StockPolicy.upTo(5), 12, 10);
    long seat = hamlet.site(Sites.Kind.SEAT, 16, 10);
    Agent idler = hungry(80, 10);

    hamlet.runUntil(10, () -> hamlet.town.mountedOn(idler.entity()) == seat);
    hamlet.runUntil(15, idler, "eatBread done");

    assertThat(hamlet.town.mountedOn(idler.entity())).isEqualTo(Key.NONE);
  }

  @Test
  void aVillagerWhomTheHostHurtsForStarvingStillEats() {
    Hamlet famine = new Hamlet(10);
    famine.store(Good.BREAD, 5, StockPolicy.upTo(5), 14, 10);
    Agent idler = famine.villager("idler", 10, 10);
    idler.overrideFacts().set(Townsfolk.HUNGER, 100);

    for (int second = 0; second < 30; second++) {
      famine.run(1);
      if (idler.facts().get(Townsfolk.HUNGER) >= 100) {
        famine.world.damage(idler.entity(), 1, Key.NONE);
      }
    }

    assertThat(famine.count(idler, "eatBread done")).isOne();
  }

  @ParameterizedTest
  @CsvSource({"WOOD, true", "GRAIN, true", "WOOD, false"})
  void aFullPackThatNoStoreTakesIsLightenedForAMeal(Good load, boolean bread) {
    if (bread) {
      hamlet.store(Good.BREAD, 5, StockPolicy.upTo(5), 14, 10);
    } else {
      hamlet.site(Sites.Kind.ORCHARD, 14, 10);
    }
    Agent idler = hungry(80, 10);
    hamlet.town.setStock(idler.entity(), load, 12);

    hamlet.runUntil(40, idler, bread ? "eatBread done" : "eatFruit done");

    assertThat(hamlet.town.count(idler.entity(), load)).isEqualTo(11);
    hamlet.assertGoodsAddUp();
  }
}
