package dev.bestir.townsfolk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkTest {
  private final Hamlet hamlet = new Hamlet(8);

  @Test
  void aFarmerTakesAFieldFromSeedToGranary() {
    hamlet.clockRuns = false;
    long granary = hamlet.store(Good.GRAIN, 1, StockPolicy.upTo(20).withKeep(9), 12, 10);
    hamlet.site(Sites.Kind.FIELD, 20, 10);
    Agent farmer = hamlet.villager("farmer", 10, 10);

    hamlet.runUntil(1100, farmer, "storeGrain done");

    assertThat(
            hamlet.log.stream()
                .filter(line -> line.matches(".* (takeSeed|sow|tend|harvest) .*"))
                .map(line -> line.split(" ", 2)[1]))
        .containsExactly("takeSeed done", "sow done", "tend done", "tend done", "harvest done");
    assertThat(hamlet.town.count(granary, Good.GRAIN)).isEqualTo(5);
  }

  @Test
  void aFarmerDoesNotSearchForWorkWhileEveryReadyFieldIsTaken() {
    hamlet.clockRuns = false;
    hamlet.town.setCrop(hamlet.site(Sites.Kind.FIELD, 20, 10), Job.TEND);
    Agent first = hamlet.villager("farmer", 10, 10);
    hamlet.run(5);
    Agent second = hamlet.villager("farmer", 12, 10);
    hamlet.run(15);

    assertThat(first.action()).isEqualTo("tend");
    assertThat(second.explain().goals())
        .filteredOn(goal -> goal.name().equals("Farm"))
        .singleElement()
        .satisfies(goal -> assertThat(String.join(" ", goal.why())).contains("field_vacant"));
    assertThat(hamlet.log).noneMatch(line -> line.contains("Farm"));

    hamlet.town.setCrop(hamlet.site(Sites.Kind.FIELD, 20, 14), Job.TEND);
    hamlet.runUntil(5, () -> "tend".equals(second.action()));
  }

  @Test
  void bedtimeBetweenPickingUpAndDeliveringLeavesTheLoadForTheMorning() {
    long shed = hamlet.store(Good.WOOD, 0, StockPolicy.upTo(4), 100, 10);
    hamlet.store(Good.BREAD, 5, StockPolicy.upTo(5), 14, 14);
    hamlet.site(Sites.Kind.GROVE, 12, 10);
    hamlet.site(Sites.Kind.BED, 10, 14);
    Agent cutter = hamlet.villager("woodcutter", 10, 10);
    hamlet.runUntil(50, cutter, "fell done");
    hamlet.run(5);

    hamlet.setHour(23);
    hamlet.runUntil(20, () -> cutter.facts().is(Townsfolk.ASLEEP));
    assertThat(hamlet.town.count(cutter.entity(), Good.WOOD)).isEqualTo(4);
    hamlet.run(650);

    assertThat(hamlet.count(cutter, "storeWood done")).isEqualTo(1);
    assertThat(hamlet.town.count(shed, Good.WOOD)).isEqualTo(4);
    assertThat(hamlet.town.held(Good.WOOD)).isEqualTo(4);
  }

  @Test
  void anOrderToCutWoodGoesOnAfterHoursUntilTheStoreIsStocked() {
    hamlet.clockRuns = false;
    hamlet.setHour(20);
    long shed = hamlet.store(Good.WOOD, 0, StockPolicy.upTo(10), 14, 10);
    hamlet.site(Sites.Kind.GROVE, 12, 10);
    Agent cutter = hamlet.villager("woodcutter", 10, 10);
    int order = cutter.order(Order.pursue("CutWood"));

    hamlet.runUntil(200, () -> cutter.orderOutcome(order) != null);

    assertThat(cutter.orderOutcome(order)).isEqualTo(Reason.DONE);
    assertThat(hamlet.town.count(shed, Good.WOOD)).isEqualTo(12);
    assertThat(cutter.explain().lastFailure()).isNull();
  }

  @Test
  void aFullStoreIsANamedFailureThatLosesNothingAndBacksOff() {
    long shed = hamlet.store(Good.WOOD, 3, StockPolicy.upTo(4), 14, 10);
    hamlet.town.setCapacity(shed, 4);
    hamlet.site(Sites.Kind.GROVE, 12, 10);
    Agent cutter = hamlet.villager("woodcutter", 10, 10);

    hamlet.run(150);

    assertThat(hamlet.count(cutter, "storeWood inventory full")).isBetween(1L, 5L);
    assertThat(hamlet.town.count(cutter.entity(), Good.WOOD)).isEqualTo(3);
    assertThat(hamlet.town.count(shed, Good.WOOD)).isEqualTo(4);
  }

  @Test
  void aBatchSavedAndLoadedAllAlongTheWayIsBakedOnce() {
    hamlet.store(Good.GRAIN, 3, StockPolicy.upTo(9), 14, 10);
    hamlet.store(Good.WOOD, 1, StockPolicy.upTo(9), 14, 14);
    long shelf = hamlet.store(Good.BREAD, 0, StockPolicy.upTo(9), 18, 14);
    hamlet.site(Sites.Kind.OVEN, 18, 10);
    hamlet.villager("baker", 10, 10).overrideFacts().set(Townsfolk.HUNGER, 15);
    Hamlet broken = hamlet.reloaded();

    for (int i = 0; i < 40; i++) {
      hamlet.run(2.1);
      broken.run(2.1);
      broken = broken.reloaded();
    }

    assertThat(broken.engine.digest()).isEqualTo(hamlet.engine.digest());
    assertThat(broken.town.save()).isEqualTo(hamlet.town.save());
    assertThat(broken.town.count(shelf, Good.BREAD)).isEqualTo(6);
    assertThat(broken.town.held(Good.GRAIN) + broken.town.held(Good.WOOD)).isZero();
  }

  @ParameterizedTest
  @CsvSource({"woodcutter, WOOD, GROVE", "baker, BREAD, OVEN"})
  void nobodyLooksBusyByTakingAGoodOutAndPuttingItBack(
      String trade, Good good, Sites.Kind workplace) {
    hamlet.store(good, 5, StockPolicy.upTo(50), 12, 10);
    hamlet.site(workplace, 100, 10);
    Agent worker = hamlet.villager(trade, 10, 10);

    hamlet.run(30);

    assertThat(hamlet.log).noneMatch(line -> line.startsWith(worker.entity() + " store"));
  }

  @Test
  void aHunterKillsPreyOfItsFactionAndLeavesOthersAlone() {
    long larder = hamlet.store(Good.MEAT, 0, StockPolicy.upTo(4), 12, 10);
    hamlet.site(Sites.Kind.HUNTING_GROUND, 60, 10);
    long dog = hamlet.world.spawn("pets", 30, 0, 10);
    long deer = hamlet.world.spawn("grazers", 62, 0, 12);
    Agent hunter = hamlet.villager("hunter", 10, 10);

    hamlet.runUntil(120, hunter, "storeMeat done");

    assertThat(hamlet.town.count(larder, Good.MEAT)).isEqualTo(4);
    assertThat(hamlet.world.contains(deer)).isFalse();
    assertThat(hamlet.world.health(dog)).isEqualTo(100);
  }

  @Test
  void aWoodcutterFeedsTheHearthsAndWithoutOneTheColdIsExplained() {
    hamlet.town.setWeather(-5, 8);
    hamlet.store(Good.WOOD, 0, StockPolicy.upTo(4), 14, 10);
    hamlet.store(Good.BREAD, 50, StockPolicy.upTo(50), 14, 14);
    hamlet.site(Sites.Kind.GROVE, 20, 10);
    long hearth = hamlet.site(Sites.Kind.HEARTH, 10, 14);
    hamlet.site(Sites.Kind.BED, 9, 14);
    Agent cutter = hamlet.villager("woodcutter", 10, 10);
    Agent idler = hamlet.villager("idler", 10, 12);
    hamlet.runUntil(60, cutter, "feedHearth done");
    assertThat(hamlet.town.count(hearth, Good.WOOD)).isEqualTo(4);

    hamlet.town.remove(cutter.entity());
    hamlet.runUntil(
        3600, () -> idler.facts().get(Townsfolk.WARMTH) < 10 && "Loiter".equals(idler.goal()));

    Explanation.Goal warmUp =
        idler.explain().goals().stream()
            .filter(goal -> goal.name().equals("WarmUp"))
            .findAny()
            .orElseThrow();
    assertThat(warmUp.verdict()).isEqualTo(Explanation.Verdict.NO_PLAN);
    assertThat(String.join(" ", warmUp.why())).contains("needs more wood than there is");
  }

  @Test
  void aWorkerFleesAndCallsAGuardFromBedAndThenGoesBackToWork() {
    hamlet.setHour(9);
    hamlet.store(Good.WOOD, 0, StockPolicy.upTo(50), 50, 50);
    hamlet.site(Sites.Kind.GROVE, 60, 50);
    hamlet.site(Sites.Kind.BED, 30, 50);
    Agent cutter = hamlet.villager("woodcutter", 55, 50);
    Agent guard = hamlet.villager("guard", 31, 50);
    hamlet.run(10);
    assertThat(guard.facts().is(Townsfolk.ASLEEP)).isTrue();

    long wolf = hamlet.world.spawn("hunters", 64, 0, 50);
    hamlet.runUntil(2, () -> "Flee".equals(cutter.goal()));
    hamlet.runUntil(1, () -> "Defend".equals(guard.goal()));
    hamlet.runUntil(30, () -> hamlet.world.health(wolf) == 0);

    hamlet.runUntil(60, cutter, "fell done");
    assertThat(guard.facts().is(Townsfolk.ASLEEP)).isTrue();
  }

  @Test
  void anErrandBringsExactlyWhatWasAskedOrSaysWhyNot() {
    long shed = hamlet.store(Good.WOOD, 5, StockPolicy.upTo(9).withKeep(1), 30, 10);
    long player = hamlet.world.spawn("", 10, 0, 40);
    hamlet.town.addPerson(player, Key.NONE, "player");
    Agent idler = hamlet.villager("idler", 10, 10);

    assertThat(
            outcome(
                idler, Townsfolk.take(shed, Good.WOOD, 3), Townsfolk.give(player, Good.WOOD, 3)))
        .isEqualTo(Reason.DONE);
    assertThat(hamlet.town.count(player, Good.WOOD)).isEqualTo(3);
    assertThat(outcome(idler, Townsfolk.take(shed, Good.WOOD, 2)))
        .isEqualTo(Inventories.OUT_OF_STOCK);
    hamlet.town.setCapacity(player, 3);
    assertThat(
            outcome(
                idler, Townsfolk.take(shed, Good.WOOD, 1), Townsfolk.give(player, Good.WOOD, 1)))
        .isEqualTo(Inventories.FULL);

    hamlet.runUntil(40, idler, "storeWood done");
    assertThat(hamlet.town.count(shed, Good.WOOD)).isEqualTo(2);
  }

  private Reason outcome(Agent agent, Order.Step... steps) {
    int order = agent.setPlan(steps);
    hamlet.runUntil(90, () -> agent.orderOutcome(order) != null);
    return agent.orderOutcome(order);
  }

  /** The expected totals come from the steps that succeeded, not from the town's own ledger. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void noInterruptionMakesOrLosesGoods(long seed) {
    hamlet.store(Good.GRAIN, 40, StockPolicy.upTo(90).withKeep(3), 14, 10);
    hamlet.store(Good.WOOD, 10, StockPolicy.upTo(90), 14, 14);
    hamlet.store(Good.BREAD, 10, StockPolicy.upTo(90), 18, 14);
    hamlet.site(Sites.Kind.OVEN, 18, 10);
    hamlet.site(Sites.Kind.GROVE, 24, 18);
    List<Agent> people = new ArrayList<>();
    for (String trade : List.of("baker", "baker", "farmer", "farmer", "woodcutter", "idler")) {
      people.add(hamlet.villager(trade, 8, 8 + people.size()));
      hamlet.site(Sites.Kind.BED, 5, 8 + people.size());
      hamlet.town.setCrop(hamlet.site(Sites.Kind.FIELD, 24, 2 * people.size()), Job.HARVEST);
    }
    SplittableRandom random = new SplittableRandom(seed);

    for (int i = 0; i < 200; i++) {
      Agent victim = people.get(random.nextInt(people.size()));
      switch (random.nextInt(5)) {
        case 0 -> victim.reset();
        case 1 -> victim.order(Order.hold());
        case 2 -> victim.setState(Agent.State.SUSPENDED);
        case 3 -> victim.overrideFacts().set(Townsfolk.HUNGER, 80);
        default -> hamlet.setHour(random.nextDouble(4, 17));
      }
      hamlet.run(random.nextDouble(1));
      victim.setState(Agent.State.ACTIVE);
      victim.cancelOrder();
      hamlet.run(random.nextDouble(15));
    }

    ToLongFunction<String> done =
        action -> people.stream().mapToLong(agent -> hamlet.count(agent, action + " done")).sum();
    long baked = done.applyAsLong("bake");
    assertThat(baked).isPositive();
    assertThat(hamlet.town.held(Good.BREAD))
        .isEqualTo(10 + 6 * baked - done.applyAsLong("eatBread"));
    assertThat(hamlet.town.held(Good.WOOD)).isEqualTo(10 + 4 * done.applyAsLong("fell") - baked);
    assertThat(hamlet.town.held(Good.GRAIN))
        .isEqualTo(
            40
                + 5 * done.applyAsLong("harvest")
                - done.applyAsLong("sow")
                - 3 * baked
                - done.applyAsLong("eatPorridge"));
    hamlet.assertGoodsAddUp();
  }

  @Test
  void sitesThatCannotBeReachedAreNeverTried() {
    FlatTerrain terrain = new FlatTerrain(64, 64);
    terrain.fill(12, 12, 24, 24, Terrain.BARRIER);
    terrain.fill(15, 15, 21, 21, Terrain.OPEN);
    Hamlet island = new Hamlet(8, terrain);
    for (int i = 0; i < 9; i++) {
      island.site(Sites.Kind.GROVE, 17 + i % 3, Math.floorDiv(51 + i, 3));
    }
    island.site(Sites.Kind.GROVE, 45, 10);
    island.store(Good.WOOD, 0, StockPolicy.upTo(50), 10, 8);
    Agent cutter = island.villager("woodcutter", 10, 10);

    island.runUntil(90, cutter, "storeWood done");

    assertThat(island.log).allMatch(line -> line.endsWith(" done"));
  }
}
