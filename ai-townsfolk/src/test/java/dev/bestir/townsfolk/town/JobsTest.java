package dev.bestir.townsfolk.town;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.world.Places;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobsTest {
  private final TestTown test = new TestTown(8);

  @Test
  void aSmithPlansThroughAGoodThatNoStoreKeepsAndStopsAtTheTarget() {
    test.site("shop", 8, 8);
    test.site("heap", 12, 10).setCount("ore", 20);
    Site rack = test.site("rack", 14, 10);
    test.site("smithy", 12, 14);
    Person smith = test.resident("smith", 10, 10);

    test.run(400);

    assertThat(
            test.log.stream()
                .filter(line -> line.endsWith("smithy1"))
                .map(line -> line.split(" ", -1)[1]))
        .containsExactly("smelt", "smelt", "forge", "smelt", "smelt", "forge");
    assertThat(rack.count("axe")).isEqualTo(2);
    assertThat(test.town.stock("ore")).isEqualTo(12);
    assertThat(smith.count("iron")).isZero();
  }

  @Test
  void nobodySetsOutOnAChainThatTheStockCannotFinish() {
    test.site("heap", 12, 10).setCount("ore", 3);
    test.site("rack", 14, 10);
    test.site("smithy", 12, 14);
    test.resident("smith", 10, 10);

    test.run(120);

    assertThat(test.log).isNotEmpty().allMatch(line -> line.contains("Idle"));
  }

  @Test
  void workThatAMealBrokeOffResumes() {
    test.site("mine", 11, 10);
    test.site("heap", 12, 12);
    test.site("shop", 10, 12);
    Person miner = test.resident("miner", 10, 10);
    test.run(70);

    test.set(miner, Townsfolk.HUNGER, 90);
    test.runUntil(20, miner, "eatMeal done");

    assertThat(test.runUntil(100, miner, "dig at mine1")).isBetween(28.0, 36.0);
  }

  @Test
  void workStopsWhileItsSiteIsShutAndResumesWhenThatOpens() {
    TestTown quarry = mineShutAfterNine(TestTown.SMALL);
    Person miner = quarry.resident("miner", 10, 10);

    double seconds = quarry.runUntil(1_300, miner, "dig at mine1");

    // 50 s are done by 9:00, and the other 45 from 8:00 on the next day.
    assertThat(seconds).isBetween(1_244.0, 1_250.0);
  }

  @Test
  void aWorkerWhoseSiteHasShutTurnsToOtherWork() {
    TestTown quarry =
        mineShutAfterNine(
            TestTown.SMALL.replace("miner: { recipes: [dig", "miner: { recipes: [dig, bake"));
    quarry.site("oven", 12, 10);
    quarry.town.sites("shop").get(0).setCount("bread", 80);
    Person miner = quarry.resident("miner", 10, 10);

    quarry.runUntil(120, miner, "bake at oven1");

    assertThat(quarry.count(miner, "dig at mine1")).isZero();
  }

  @Test
  void aSiteThatIsGivenToSomebodyElseIsNotWorkedToTheEnd() {
    Site first = test.site("mine", 11, 10);
    Site second = test.site("mine", 40, 10);
    test.site("heap", 11, 12);
    Person miner = test.resident("miner", 10, 10);
    test.run(50);

    first.setOwner(test.player("Ash", 100, 100));
    test.runUntil(200, miner, "dig at mine2");

    assertThat(test.count(miner, "dig at mine1")).isZero();
    assertThat(Places.distance(miner.place(), second.place())).isLessThan(3);
  }

  private static TestTown mineShutAfterNine(String yaml) {
    String hours =
        yaml.replace("slots: 4", "slots: 4, hours: { from: 8, to: 9 }")
            .replace("seconds: 100", "seconds: 95");
    TestTown quarry =
        new TestTown(
            8,
            new FlatTerrain(128, 128),
            Profiles.ofText("town.yaml", hours),
            "empty",
            builder -> builder.auditTriggers());
    quarry.site("mine", 11, 10);
    quarry.site("heap", 11, 12);
    quarry.site("shop", 10, 12);
    return quarry;
  }

  @Test
  void theSiteWithTheShorterRealWayIsChosenAndAnIslandNever() {
    test.terrain.fill(14, 0, 14, 60, Terrain.SOLID);
    test.terrain.fill(1, 14, 9, 22, Terrain.BARRIER);
    test.terrain.fill(4, 17, 6, 19, Terrain.OPEN);
    test.site("mine", 17, 10);
    for (int i = 0; i < 9; i++) {
      test.site("mine", 4 + i % 3, 17 + Math.floorDiv(i, 3));
    }
    test.site("mine", 11, 45);
    test.site("heap", 11, 8);
    Person miner = test.resident("miner", 11, 10);

    test.runUntil(150, miner, "dig at mine11");

    assertThat(test.log).noneMatch(line -> line.contains("route"));
  }

  @Test
  void aSiteServesOnlyItsSlotsItsHoursAndItsOwner() {
    Site bath = test.site("bath", 12, 10);
    Person first = test.resident("idler", 10, 10);
    Person second = test.resident("idler", 10, 12);
    List.of(first, second).forEach(person -> test.set(person, Townsfolk.FUN, 20));
    test.run(20);
    assertThat(
            Stream.of(first, second).filter(person -> "enjoy".equals(test.agent(person).action())))
        .hasSize(1);
    test.runUntil(
        150, () -> test.count(first, "enjoy done") + test.count(second, "enjoy done") == 2);

    bath.setOwner(first);
    List.of(first, second).forEach(person -> test.set(person, Townsfolk.FUN, 20));
    test.run(120);
    assertThat(List.of(test.count(first, "enjoy done"), test.count(second, "enjoy done")))
        .containsExactly(2, 1);

    test.setHour(20.2);
    test.set(first, Townsfolk.FUN, 20);
    test.runUntil(5, first, "enjoy no place offers that now");
  }

  @Test
  void theHostIsToldOfAFireAndMayDecideItsOwnCrops() {
    test.site("fire", 5, 5);
    test.runUntil(400, () -> test.log.contains("fire1 plain"));

    TownHost barren =
        new TownHost() {
          @Override
          public boolean isReady(Site site, String recipe, boolean assumes) {
            return assumes && site.name().equals("mine2");
          }
        };
    TestTown hosted =
        new TestTown(8, "empty", builder -> builder.service(TownHost.SERVICE, barren));
    hosted.site("mine", 11, 10);
    hosted.site("heap", 11, 12);
    Site far = hosted.site("mine", 40, 10);
    Person miner = hosted.resident("miner", 10, 10);
    hosted.run(1);
    assertThat(miner.destination()).isEqualTo(far);
  }

  @Test
  void anIdlerAndThenANewcomerFillAVacancy() {
    TestTown camp = new TestTown(8, "camp", builder -> {});
    camp.site("dairy", 10, 10);
    camp.town.populate();
    Person dead =
        camp.town.residents().stream()
            .filter(person -> person.trade().equals("miner"))
            .findFirst()
            .orElseThrow();

    camp.world.remove(dead.entity());
    camp.runDays(1.6);

    assertThat(camp.town.residents())
        .doesNotContain(dead)
        .extracting(Person::trade)
        .containsExactlyInAnyOrder("miner", "miner", "idler", "idler");
    assertThat(dead.entity()).isEqualTo(Key.NONE);
  }

  @Test
  void oneReviewFillsEveryVacantPost() {
    TestTown camp = new TestTown(8, "camp", builder -> {});
    List<Person> idlers = Stream.of(10, 12, 14).map(z -> camp.resident("idler", 10, z)).toList();

    camp.run(320);

    assertThat(idlers)
        .extracting(Person::trade)
        .containsExactlyInAnyOrder("miner", "miner", "idler");
  }

  @Test
  void anIdlerIsLentToWhatIsShortAndComesBack() {
    TestTown camp = new TestTown(8, "camp", builder -> {});
    camp.site("dairy", 10, 10);
    camp.site("mine", 14, 10);
    Site heap = camp.site("heap", 12, 12);
    camp.town.populate();

    camp.runDays(1);
    assertThat(camp.town.residents())
        .extracting(Person::trade)
        .containsExactlyInAnyOrder("miner", "miner", "miner", "idler");
    heap.setCount("ore", 400);
    camp.runDays(2);

    assertThat(camp.town.residents())
        .extracting(Person::trade)
        .containsExactlyInAnyOrder("miner", "miner", "idler", "idler");
  }

  @ParameterizedTest
  @CsvSource({"far, 400", "walled in, 396", "owned, 396"})
  void workStopsAtTheTargetWhateverASecondStoreIsLike(String second, int endsWith) {
    test.site("mine", 11, 10);
    test.site("dairy", 10, 12);
    Site near = test.site("heap", 12, 12);
    Site other = test.site("heap", 90, 12);
    near.setCount("ore", 398);
    other.setCount("ore", 396);
    if (second.equals("walled in")) {
      test.terrain.fill(80, 0, 80, 127, Terrain.SOLID);
    } else if (second.equals("owned")) {
      other.setOwner(test.player("Ash", 100, 100));
    }
    test.resident("miner", 10, 10);

    test.runDays(2);

    assertThat(List.of(near.count("ore"), other.count("ore"))).containsExactly(400, endsWith);
  }

  @Test
  void noIdlerIsLentToFillAStoreThatIsSomebodyElses() {
    TestTown camp = new TestTown(8, "camp", builder -> {});
    camp.site("dairy", 10, 10);
    camp.site("mine", 14, 10);
    camp.site("heap", 12, 12).setOwner(camp.player("Ash", 100, 100));
    camp.town.populate();

    camp.run(320);

    assertThat(camp.town.residents())
        .extracting(Person::trade)
        .containsExactlyInAnyOrder("miner", "miner", "idler", "idler");
  }

  @ParameterizedTest
  @CsvSource({"1, false", "2, true"})
  void aJobIsTakenOnlyIfThePackHasRoomForItsBatch(int room, boolean works) {
    TestTown hosted = new TestTown(8, "empty", builder -> builder.host(new SmallPacks(room)));
    hosted.site("mine", 11, 10);
    hosted.site("heap", 11, 12);
    Person miner = hosted.resident("miner", 10, 10);

    hosted.run(120);

    assertThat(hosted.town.stock("ore") > 0).isEqualTo(works);
    assertThat(hosted.log.stream().anyMatch(line -> line.startsWith(miner + " doJob")))
        .isEqualTo(works);
  }

  @Test
  void aToolNeedsNoSecondPlaceInThePack() {
    String yaml =
        TestTown.SMALL.replace("makes: { ore: 2 }", "needs: { axe: 1 }, makes: { ore: 1, axe: 1 }");
    TestTown hosted =
        new TestTown(
            8,
            new FlatTerrain(128, 128),
            Profiles.ofText("town.yaml", yaml),
            "empty",
            builder -> builder.host(new SmallPacks(1)));
    hosted.site("mine", 11, 10);
    hosted.site("heap", 11, 12);
    hosted.site("rack", 11, 14).setCount("axe", 2);

    hosted.runUntil(120, hosted.resident("miner", 10, 10), "dig at mine1");
  }

  /** Keeps people's packs, with room for so much of each good. */
  private record SmallPacks(int most, Map<String, Integer> counts) implements HostInventories {
    SmallPacks(int most) {
      this(most, new HashMap<>());
    }

    @Override
    public boolean owns(GoodsHolder holder) {
      return holder instanceof Person;
    }

    @Override
    public int count(GoodsHolder holder, String good) {
      return counts.getOrDefault(holder + good, 0);
    }

    @Override
    public int room(GoodsHolder holder, String good) {
      return most - count(holder, good);
    }

    @Override
    public void add(GoodsHolder holder, String good, int amount) {
      counts.merge(holder + good, amount, Integer::sum);
    }
  }
}
