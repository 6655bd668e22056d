package dev.bestir.townsfolk.town;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Agent;
import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.tree.Detail;
import dev.bestir.world.Orders;
import dev.bestir.world.Places;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Terrain;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a town does when the host, or a player, upsets it. */
class UpheavalTest {

  private static TestTown builtIn(Profiles data, String layout) {
    TestTown test =
        new TestTown(
            7,
            new FlatTerrain(128, 128),
            data,
            layout,
            builder -> builder.detail(DetailPolicy.always(Detail.BACKGROUND)));
    test.town.populate();
    return test;
  }

  private static void reload(TestTown test, String yaml) {
    test.engine.reload(TownDomain.profiles().and(Profiles.ofText("town.yaml", yaml)));
  }

  @Test
  void aStoreThatWasCutOffIsTriedAgainWhileUnloaded() {
    TestTown test = new TestTown(12);
    test.site("shop", 30, 10);
    test.terrain.fill(20, 0, 20, 127, Terrain.SOLID);
    Person person = test.resident("idler", 10, 10);
    test.set(person, Townsfolk.HUNGER, 75);
    test.run(20);
    assertThat(test.count(person, "eatMeal done")).isZero();

    test.town.setUnloaded(true);

    test.runUntil(400, person, "eatMeal done");
  }

  @Test
  void aHostThatThrowsSplitsNeitherATradeNorARecipe() {
    TestTown test = new TestTown(9);
    Site shop = test.site("shop", 10, 10);
    Person ash = test.player("Ash", 10, 12);
    long price = shop.priceToBuy(ash, "bread", 5);
    test.site("smithy", 14, 10);
    test.site("rack", 16, 10);
    Person smith = test.resident("smith", 14, 12);
    smith.setCount("iron", 2);
    test.onCountChanged =
        () -> {
          throw new IllegalStateException("the chest is unloaded");
        };

    assertThatThrownBy(() -> shop.buy(ash, "bread", 5)).hasMessage("the chest is unloaded");
    assertThatThrownBy(() -> test.run(30)).hasStackTraceContaining("the chest is unloaded");

    assertThat(ash.count("bread")).isEqualTo(5);
    assertThat(ash.count(Towns.COINS)).isEqualTo(5_000 - price);
    assertThat(smith.count("axe")).isOne();
    test.assertBooksBalance();
  }

  @ParameterizedTest
  @EnumSource(names = {"FULL", "BACKGROUND"})
  void residentsMayMoveTownOrGetNewBodiesInMidStep(Detail detail) {
    TestTown test =
        new TestTown(
            7,
            new FlatTerrain(128, 128),
            TownDomain.village(),
            "village",
            builder -> builder.detail(DetailPolicy.always(detail)));
    test.town.populate();
    List<Person> people = test.town.residents();
    List<Town> towns = List.of(test.towns.found("village", Places.of(0, 0, 0)), test.town);

    for (int move = 0; move < 4; move++) {
      test.run(70);
      Town next = towns.get(move % 2);
      people.forEach(person -> next.settle(person, person.trade()));
      test.run(70);
      people.forEach(
          person ->
              test.towns.identify(
                  test.spawn(person, "resident", person.place()),
                  person.identity(),
                  person.name()));
    }
    test.run(5);

    assertThat(test.town.residents()).containsAll(people);
    test.assertBooksBalance();
  }

  @Test
  void aSleeperRemembersWhoHitIt() {
    TestTown test = new TestTown(23);
    Person sleeper = test.resident("idler", 10, 10);
    test.runUntil(60, () -> test.agent(sleeper).facts().is(Townsfolk.ASLEEP));

    test.world.damage(sleeper.entity(), 10, test.player("Ash", 11, 10).entity());
    test.run(1);

    assertThat(sleeper.rumours())
        .extracting(Rumour::text)
        .containsExactly("Ash attacked one of us");
  }

  @Test
  void aKillingThatTheHostReportsIsKnownToOnlookers() {
    TestTown test = new TestTown(12);
    Person victim = test.resident("idler", 10, 10);
    Person onlooker = test.resident("idler", 14, 10);
    test.world.onDeath(
        (dead, killer) -> test.towns.witness(test.towns.personOf(killer), "assault", null));
    test.run(1);

    test.world.damage(victim.entity(), 100, test.player("Ash", 11, 10).entity());

    assertThat(onlooker.rumours()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"village, bread", "port, coal"})
  void aBuiltInTownRecoversFromLosingEveryGood(String layout, String good) {
    TestTown test =
        builtIn(layout.equals("port") ? TownDomain.port() : TownDomain.village(), layout);
    test.town.setUnloaded(true);
    test.town.sites().forEach(site -> site.ruin(1));

    test.runDays(12);

    assertThat(test.town.stock(good)).isPositive();
  }

  @Test
  void aHouseholdMovesWhenItsHomeIsLostButNotForAShortRepair() {
    TestTown test = new TestTown(8);
    Site first = test.site("house", 10, 10);
    Person person = test.resident("idler", 10, 12);
    Site second = test.site("house", 20, 10);

    first.ruin(12);
    test.run(350);
    assertThat(person.home()).isEqualTo(first);

    first.ruin(Double.POSITIVE_INFINITY);
    test.run(350);
    assertThat(person.home()).isEqualTo(second);

    reload(test, TestTown.SMALL.replace("house:", "cabin:"));
    Site cabin = test.site("cabin", 30, 10);
    test.run(350);
    assertThat(person.home()).isEqualTo(cabin);
  }

  @Test
  void anOwnerWhoIsGoneGivesUpTheShop() {
    TestTown test = new TestTown(8);
    Site shop = test.site("shop", 10, 10);
    Person owner = test.resident("idler", 10, 12);
    Person baker = test.resident("baker", 10, 14);
    shop.setOwner(owner);

    test.world.remove(owner.entity());
    test.runDays(1.1);

    assertThat(shop.keeper()).isEqualTo(baker);
  }

  @ParameterizedTest
  @CsvSource({"DYING, false", "SUSPENDED, true", "PLAYER_CONTROLLED, true"})
  void ofThoseWhoAreNotActiveOnlyTheDyingLoseTheirShopAndTheirPost(
      Agent.State state, boolean stays) {
    TestTown test = new TestTown(8);
    Site shop = test.site("shop", 10, 10);
    Person first = test.resident("baker", 10, 12);
    Person second = test.resident("baker", 10, 14);

    test.agent(first).setState(state);

    assertThat(shop.keeper()).isEqualTo(stays ? first : second);
    shop.setOwner(first);
    assertThat(shop.keeper()).isEqualTo(stays ? first : second);
    test.runDays(1.1);
    assertThat(test.town.residents().contains(first)).isEqualTo(stays);
  }

  @Test
  void aVacancyGoesToALivingIdler() {
    TestTown test = new TestTown(8, "camp", builder -> {});
    test.resident("miner", 10, 10);
    Person living = test.resident("idler", 10, 12);
    Person dead = test.resident("idler", 10, 14);
    test.world.damage(dead.entity(), 100, Key.NONE);

    test.run(320);

    assertThat(List.of(living.trade(), dead.trade())).containsExactly("miner", "idler");
  }

  @Test
  void oneWhoIsOrderedAwayIsNoLongerAtHome() {
    TestTown test = new TestTown(23);
    test.site("house", 10, 10);
    Person away = test.resident("idler", 10, 12);
    test.runUntil(60, () -> test.agent(away).facts().is(Townsfolk.ASLEEP));
    Person ash = test.player("Ash", 90, 10);
    test.agent(away).order(Orders.follow(ash.entity()));
    test.runUntil(120, () -> Places.x(away.place()) > 80);
    assertThat(test.towns.witness(ash, "arson", null)).isOne();

    Person atHome = test.resident("idler", 10, 12);
    test.runUntil(60, () -> test.agent(atHome).facts().is(Townsfolk.ASLEEP));

    assertThat(atHome.rumours()).isEmpty();
    assertThat(away.destination()).isNull();
  }

  @Test
  void aReloadShowsAtOnce() {
    TestTown test = new TestTown(9, "camp", builder -> {});
    Site shop = test.site("shop", 10, 10);

    reload(test, TestTown.SMALL.replace("from: 8, to: 18", "from: 20, to: 22"));
    assertThat(shop.isOpen()).isFalse();

    reload(test, TestTown.SMALL.replace("miner: 2", "miner: 3"));
    assertThat(test.town.posts()).containsEntry("miner", 3);
  }

  @Test
  void aSaveStraightAfterAReloadGoesOnAlike() throws IOException {
    String village;
    try (InputStream file = TownDomain.class.getResourceAsStream("village.yaml")) {
      village = new String(file.readAllBytes(), StandardCharsets.UTF_8);
    }
    String changed = village.replace("hunter", "trapper");
    TestTown test = builtIn(TownDomain.village(), "village");
    test.run(165);
    reload(test, changed);
    test.engine.drain();
    GridWorld world = GridWorld.restore(test.world.save());
    Engine twin =
        Engine.builder()
            .domain(new TownDomain())
            .profiles(TownDomain.profiles().and(Profiles.ofText("town.yaml", changed)))
            .host(world)
            .host(new TownHost() {})
            .detail(DetailPolicy.always(Detail.BACKGROUND))
            .build();
    world.connect(twin);
    twin.load(test.engine.save());

    for (int tick = 0; tick < 500; tick++) {
      test.engine.tick(ofMillis(200));
      twin.tick(ofMillis(200));
    }

    assertThat(twin.digest()).isEqualTo(test.engine.digest());
  }

  @Test
  void whatALoadHasReplacedRefusesChanges() {
    TestTown test = new TestTown(9);
    Site shop = test.site("shop", 10, 10);
    test.engine.load(test.engine.save());
    Person ash = test.player("Ash", 10, 12);

    List<Runnable> changes =
        List.of(
            () -> test.town.settle(ash, "baker"),
            () -> test.site("oven", 3, 3),
            test.town::populate,
            () -> shop.ruin(1),
            () -> shop.buy(ash, "bread", 1));

    assertThat(changes)
        .allSatisfy(
            change -> assertThatThrownBy(change::run).hasMessageContaining("from before a load"));
  }

  @Test
  void aCountIsNotSetBeyondTheRoomThatTheHostHas() {
    HostInventories full =
        new HostInventories() {
          @Override
          public boolean owns(GoodsHolder holder) {
            return true;
          }

          @Override
          public int count(GoodsHolder holder, String good) {
            return 0;
          }

          @Override
          public int room(GoodsHolder holder, String good) {
            return 0;
          }

          @Override
          public void add(GoodsHolder holder, String good, int amount) {
            throw new AssertionError("There is no room");
          }
        };
    Site shop = new TestTown(9, "empty", builder -> builder.host(full)).site("shop", 10, 10);

    assertThatThrownBy(() -> shop.setCount("bread", 1))
        .hasMessage("shop1 has no room for 1 more bread");
  }
}
