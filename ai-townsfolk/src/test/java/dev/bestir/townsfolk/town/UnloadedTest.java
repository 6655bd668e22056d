package dev.bestir.townsfolk.town;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.testkit.Rules;
import dev.bestir.testkit.Scene;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Terrain;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnloadedTest {
  @Test
  void whoeverBurnsTheFieldComesBackToDearerBreadAndABakerWhoKnows() {
    TestTown test =
        new TestTown(
            9,
            new FlatTerrain(128, 128),
            TownDomain.village(),
            "village",
            builder -> builder.detail(DetailPolicy.always(Detail.REDUCED)));
    test.town.populate();
    test.runDays(3);
    Site bakery = test.town.sites("bakery").get(0);
    Person ash = test.player("Ash", 70, 58);
    double usual = test.town.price("bread");
    long before = bakery.priceToBuy(ash, "bread", 5);
    assertThat(bakery.buy(ash, "bread", 5)).isEqualTo(Reason.DONE);

    List<Site> field = test.town.sites("field");
    test.world.move(ash.entity(), 99, 0, 57);
    field.forEach(plot -> plot.ruin(48));
    assertThat(test.towns.witness(ash, "arson", field.get(22))).isPositive();
    assertThat(bakery.keeper().rumours()).isEmpty();
    test.world.remove(ash.entity());
    test.town.setUnloaded(true);
    test.runDays(2);
    test.town.setUnloaded(false);

    assertThat(test.player("Ash", 5, 5)).isSameAs(ash);
    assertThat(test.town.price("bread")).isGreaterThan(1.1 * usual);
    assertThat(bakery.priceToBuy(ash, "bread", 5))
        .isGreaterThan(Math.round(1.25 * (double) before));
    assertThat(bakery.keeper().trade()).isEqualTo("baker");
    assertThat(bakery.keeper().rumours())
        .extracting(Rumour::text)
        .containsExactly("Ash set fire to field 23");

    test.world.remove(ash.entity());
    test.town.setUnloaded(true);
    test.log.clear();
    test.runDays(28);
    assertThat(test.town.price("bread")).isCloseTo(usual, withinPercentage(10));
    test.assertBooksBalance();
  }

  @ParameterizedTest
  @CsvSource({"true, 48, 56", "false, 3, 6"})
  void anUnloadedTripTakesAsLongAsTheWayThatIsRemembered(
      boolean walkedBefore, double least, double most) {
    TestTown test = new TestTown(7.9);
    test.terrain.fill(14, 0, 14, 60, Terrain.SOLID);
    test.site("mine", 10, 10);
    test.site("heap", 20, 10);
    Person miner = test.resident("miner", 10, 10);
    if (walkedBefore) {
      test.runUntil(200, miner, "deliverGoods done");
    }

    test.town.setUnloaded(true);
    test.runUntil(200, miner, "doJob done");
    test.setHour(8);

    assertThat(test.runUntil(100, miner, "deliverGoods done")).isBetween(least, most);
  }

  @Test
  void aBodyIsPutWhereTheTripHasGotToAndWalksOn() {
    TestTown test = new TestTown(8);
    test.site("mine", 110, 10);
    test.site("heap", 110, 12);
    Person miner = test.resident("miner", 10, 10);
    test.town.setUnloaded(true);
    test.run(25);

    test.town.setUnloaded(false);
    test.run(0.2);

    Pose body = new Pose();
    test.world.locate(miner.entity(), body);
    assertThat(body.x()).isCloseTo(61, within(2.0));
    assertThat(test.runUntil(130, miner, "doJob done")).isCloseTo(124, within(2.0));
  }

  @ParameterizedTest
  @CsvSource({"mine, 8, doJob", "house, 23, lieDown"})
  void nobodyIsLeftBehindAWallThatAnUnloadedTripWentThrough(
      String kind, double hour, String action) {
    TestTown test = new TestTown(hour);
    test.terrain.fill(25, 5, 35, 15, Terrain.SOLID);
    test.terrain.fill(26, 6, 34, 14, Terrain.OPEN);
    test.site(kind, 30, 10);
    test.site("heap", 10, 12);
    test.site("shop", 12, 10);
    Person miner = test.resident("miner", 10, 10);
    test.town.setUnloaded(true);
    test.run(20);
    assertThat(test.agent(miner).action()).isEqualTo(action);
    assertThat(Places.x(miner.place())).isBetween(26.0, 35.0);

    test.town.setUnloaded(false);
    test.set(miner, Townsfolk.HUNGER, 90);

    test.runUntil(60, miner, "eatMeal done");
  }

  @Test
  void aTownThatHasNeverBeenLoadedNeedsOnlyAHostWithNoBodies() {
    Engine engine = bodiless().build();
    Towns towns = Towns.of(engine.context());
    Town town = towns.found("port", Places.of(-500, 64, 900));
    long[] entities = {0};
    town.posts()
        .forEach(
            (trade, posts) -> {
              for (int i = 0; i < posts; i++) {
                long entity = engine.attach(++entities[0], "resident").entity();
                town.settle(towns.identify(entity, entity, trade + " " + i), trade);
              }
            });
    play(engine, 2_500);
    Engine loaded = bodiless().build();
    loaded.load(engine.save());

    play(engine, 2_500);
    play(loaded, 2_500);

    assertThat(loaded.digest()).isEqualTo(engine.digest());
    assertThat(Towns.of(loaded.context()).personOf(1).name()).isEqualTo("fisher 0");
    assertThat(towns.goods()).allMatch(good -> good.equals(Towns.COINS) || towns.spent(good) > 0);
    assertThat(town.residents())
        .hasSize(60)
        .allMatch(person -> engine.agent(person.entity()).facts().get(Townsfolk.HUNGER) < 80);
  }

  @Test
  void residentsKeepTheEnginesRulesFromAfternoonIntoTheNight() {
    Rules.check(Afternoon::new, ofSeconds(450));
  }

  private static EngineBuilder bodiless() {
    Bodies none =
        new Bodies() {
          @Override
          public boolean locate(long entity, Pose into) {
            return false;
          }

          @Override
          public void near(double x, double y, double z, double radius, Visitor visitor) {}

          @Override
          public void move(long entity, Pose to, Move how) {
            throw new AssertionError("There is no body to move");
          }
        };
    return Engine.builder()
        .domain(new TownDomain())
        .profiles(TownDomain.profiles().and(TownDomain.port()))
        .host(none)
        .strict();
  }

  private static void play(Engine engine, int seconds) {
    for (int i = 0; i < seconds; i++) {
      engine.setCalendar(0, (7 + engine.now() / 50_000.0) % 24);
      engine.tick(ofSeconds(1));
    }
  }

  private static final class Afternoon implements Scene {
    private final GridWorld world = new GridWorld(new FlatTerrain(128, 128));

    @Override
    public void configure(EngineBuilder builder) {
      builder
          .domain(new TownDomain())
          .profiles(TownDomain.profiles().and(TownDomain.village()))
          .host(world);
    }

    @Override
    public void connect(Engine engine) {
      world.connect(engine);
    }

    @Override
    public void populate(Engine engine) {
      Towns towns = Towns.of(engine.context());
      Town town = towns.found("village", Places.of(0, 0, 0));
      for (String trade : town.posts().keySet()) {
        long entity = world.spawnAgent("resident", 60.5, 0, 58.5 + world.bodyCount()).entity();
        town.settle(towns.identify(entity, entity, trade), trade);
      }
    }

    @Override
    public void tick(Engine engine, Duration elapsed) {
      engine.setCalendar(0, (14.5 + (double) engine.now() / 50_000) % 24);
      engine.tick(elapsed);
    }
  }
}
