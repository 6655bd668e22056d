package dev.bestir.townsfolk.town;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Trait;
import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Terrain;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PeopleTest {
  private final TestTown test = new TestTown(9);

  @Test
  void aStarvingSleeperGetsUpToEatAndAPeckishOneDoesNot() {
    test.site("house", 10, 10);
    test.site("shop", 20, 10);
    Person starving = test.resident("idler", 10, 10);
    Person peckish = test.resident("idler", 11, 10);
    test.setHour(23);
    test.runUntil(
        20,
        () ->
            Stream.of(starving, peckish)
                .allMatch(person -> test.agent(person).facts().is(Townsfolk.ASLEEP)));

    test.set(starving, Townsfolk.HUNGER, 91);
    test.set(peckish, Townsfolk.HUNGER, 71);
    test.run(40);

    assertThat(List.of(test.count(starving, "eatMeal done"), test.count(peckish, "eatMeal done")))
        .containsExactly(1, 0);
    assertThat(test.agent(starving).facts().is(Townsfolk.ASLEEP)).isTrue();
  }

  @Test
  void theHostIsToldOfASleepersSiteOnlyIfItHasABedThere() {
    test.site("shop", 20, 10);
    Person person = test.resident("idler", 18, 10);
    test.set(person, Townsfolk.HUNGER, 80);
    test.runUntil(30, person, "eatMeal done");

    test.setHour(23);
    test.run(10);
    assertThat(test.count(person, "sleeps on the ground")).isOne();

    test.site("house", 10, 10);
    test.runUntil(1_250, person, "sleeps at house1");
  }

  @Test
  void aHouseholdSheltersAtHomeAndAGuardComes() {
    Site home = test.site("house", 20, 20);
    Person witness = test.resident("miner", 40, 20);
    Person kin = test.resident("miner", 20, 45);
    Person guard = test.resident("guard", 20, 60);
    test.run(0.4);

    long wolf = test.world.spawn("hunters", 48.5, 0, 20.5);
    test.world.setToughness(wolf, 0.5);
    test.world.face(witness.entity(), 1, 0);
    test.runUntil(
        12,
        () ->
            Stream.of(witness, kin)
                .allMatch(person -> Places.distance(person.place(), home.place()) < 3.5));

    assertThat(kin.home()).isEqualTo(witness.home());
    assertThat(test.agent(guard).goal()).isEqualTo("StepIn");
    test.runUntil(20, () -> test.world.health(wolf) == 0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aWolfThatOnlyStandsThereStarvesNobody(boolean caged) {
    test.site("house", 10, 10);
    test.site("shop", 14, 10);
    if (caged) {
      test.terrain.fill(16, 7, 22, 13, Terrain.BARRIER);
      test.terrain.fill(19, 10, 19, 10, Terrain.OPEN);
    }
    test.world.spawn("hunters", caged ? 19.5 : 23.5, 0, 10.5);
    Person person = test.resident("idler", 12, 10);

    for (int i = 0; i < 240; i++) {
      test.run(10);
      assertThat(test.agent(person).facts().get(Townsfolk.HUNGER)).isLessThan(100);
    }
  }

  @ParameterizedTest
  @CsvSource({"miner, false, 0", "miner, true, 0", "miner, true, 2", "guard, true, 0"})
  void aWolfBesideTheShopThatNeverComesStopsNeitherMealsNorWork(
      String trade, boolean fenced, double paces) {
    test.site("house", 10, 10);
    test.site("shop", 20, 10);
    test.site("mine", 24, 10);
    test.site("heap", 22, 8);
    if (fenced) {
      test.terrain.fill(0, 13, 125, 13, Terrain.BARRIER);
    }
    long wolf = test.world.spawn("hunters", 20.5, 0, 14.5);
    Person person = test.resident(trade, 12, 10);

    for (int i = 0; i < 600; i++) {
      test.world.move(wolf, 20.5 + paces * (i % 2), 0, 14.5);
      test.world.heal(wolf, 100);
      test.run(2);
      assertThat(test.agent(person).facts().get(Townsfolk.HUNGER)).isLessThan(100);
    }

    assertThat(test.town.stock("ore") > 0).isEqualTo(trade.equals("miner"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void oneWhoIsUsedToAWolfRunsWhenItComesOrBites(boolean bites) {
    test.site("mine", 20, 10);
    test.site("heap", 22, 8);
    long wolf = test.world.spawn("hunters", 20.5, 0, 13.5);
    Person miner = test.resident("miner", 20, 10);
    test.runUntil(300, miner, "dig at mine1");
    test.run(10);
    assertThat(test.agent(miner).goal()).isEqualTo("Work");

    if (bites) {
      test.world.damage(miner.entity(), 5, wolf);
    } else {
      test.world.move(wolf, Places.x(miner.place()), 0, Places.z(miner.place()) + 1);
    }

    test.runUntil(1, () -> "RunAway".equals(test.agent(miner).goal()));
  }

  @Test
  void thoseWhoAreWatchedAreServedOneAtATime() {
    Site shop = test.site("shop", 30, 30);
    List<Person> crowd =
        IntStream.range(0, 8).mapToObj(i -> test.resident("idler", 18, 26 + i)).toList();
    crowd.forEach(person -> test.set(person, Townsfolk.HUNGER, 80));

    for (int left = 89; left >= 82; left--) {
      int expected = left;
      assertThat(test.runUntil(20, () -> shop.count("bread") <= expected))
          .isGreaterThanOrEqualTo(1);
    }
  }

  @Test
  void aWorkerLooksUpAtANoiseAndGoesOn() {
    test.site("mine", 11, 10);
    test.site("heap", 12, 12);
    Person miner = test.resident("miner", 10, 10);
    test.run(10);

    Noticing.noise(test.engine.context(), Places.of(10.5, 0, 4), 20);
    test.runUntil(5, miner, "HeedNoise done");

    Pose pose = new Pose();
    test.world.locate(miner.entity(), pose);
    assertThat(pose.facingZ()).isLessThan(-0.9);
    assertThat(test.runUntil(100, miner, "dig at mine1")).isLessThan(92);
  }

  @Test
  void aPersonOutlivesTheirEntity() {
    Site home = test.site("house", 10, 10);
    Person edda = test.resident("miner", 10, 10);
    edda.setCount("axe", 1);
    test.run(1);
    test.towns.witness(test.player("Ash", 12, 10), "arson", home);
    double curiosity = Trait.CURIOSITY.of(test.engine.context().other(edda.entity()));

    test.world.remove(edda.entity());
    test.run(60);
    assertThat(edda.entity()).isEqualTo(Key.NONE);
    Agent again = test.world.spawnAgent("resident", 30, 0, 30);
    Person same = test.towns.identify(again.entity(), edda.identity(), edda.name());
    test.run(1);

    assertThat(same).isSameAs(edda);
    assertThat(Trait.CURIOSITY.of(test.engine.context().other(again.entity())))
        .isEqualTo(curiosity);
    assertThat(List.of(edda.trade(), edda.home(), edda.count("axe"), edda.rumours().size()))
        .containsExactly("miner", home, 1, 1);
  }

  @Test
  void anIdThatIsUsedAgainIsNobody() {
    Person ash = test.player("Ash", 12, 10);
    long entity = ash.entity();

    test.engine.gone(entity);

    assertThat(test.towns.personOf(entity)).isNull();
  }
}
