package dev.bestir.townsfolk.town;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.bestir.townsfolk.Inventories;
import dev.bestir.tree.Reason;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShopTest {
  private final TestTown test = new TestTown(9);
  private final Site shop = test.site("shop", 10, 10);
  private final Person player = test.player("Ash", 10, 12);

  @Test
  void aRefusalIsNamedAndChangesNothing() {
    assertThat(shop.buy(player, "ore", 1)).isEqualTo(Site.NOT_TRADED);
    assertThat(shop.buy(player, "bread", 91)).isEqualTo(Inventories.OUT_OF_STOCK);
    assertThat(shop.buy(player, "bread", 61)).isEqualTo(Site.KEPT_FOR_LOCALS);
    assertThat(shop.sell(player, "bread", 1)).isEqualTo(Inventories.OUT_OF_STOCK);
    player.setCount("bread", 91);
    assertThat(shop.sell(player, "bread", 91)).isEqualTo(Inventories.FULL);
    player.setCount(Towns.COINS, 9);
    assertThat(shop.buy(player, "bread", 1)).isEqualTo(Site.CANNOT_PAY);
    test.setHour(19);
    assertThat(shop.sell(player, "bread", 1)).isEqualTo(Site.CLOSED);
    assertThatThrownBy(() -> shop.buy(player, "bread", -1))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> shop.buy(player, "braed", 1))
        .hasMessageContaining("did you mean 'bread'");

    assertThat(List.of(shop.count("bread"), shop.count(Towns.COINS), player.count(Towns.COINS)))
        .containsExactly(90, 5000, 9);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void noSeriesOfTradesAndWaitsEndsWithMoreCoinsAndTheSameGoods(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    player.setCount("bread", 50);
    int trades = 0;
    for (int i = 0; i < 60; i++) {
      int amount = 1 + random.nextInt(random.nextBoolean() ? 3 : 60);
      Reason outcome =
          random.nextBoolean()
              ? shop.buy(player, "bread", amount)
              : shop.sell(player, "bread", amount);
      trades += outcome.equals(Reason.DONE) ? 1 : 0;
      test.run(random.nextInt(200));
      test.setHour(9);
      int over = player.count("bread") - 50;
      long toUndo =
          over == 0
              ? 0
              : over > 0
                  ? shop.priceToSell(player, "bread", over)
                  : -shop.priceToBuy(player, "bread", -over);

      assertThat(player.count(Towns.COINS) + toUndo).isLessThanOrEqualTo(trades == 0 ? 5000 : 4999);
      assertThat(player.count(Towns.COINS) + shop.count(Towns.COINS)).isEqualTo(10_000);
      assertThat(player.count("bread") + shop.count("bread")).isEqualTo(140);
    }
    assertThat(trades).isGreaterThan(20);
  }

  @ParameterizedTest
  @CsvSource({"0, 30", "180, 5"})
  void aPriceCreepsToItsBound(int stock, double bound) {
    shop.setCount("bread", stock);
    double price = test.town.price("bread");
    assertThat(price).isEqualTo(10);
    for (int quarter = 0; quarter < 4 * 24 * 4; quarter++) {
      test.run(12.6);
      assertThat(test.town.price("bread")).isCloseTo(price, withinPercentage(2));
      price = test.town.price("bread");
    }
    assertThat(price).isBetween(5.0, 30.0).isCloseTo(bound, withinPercentage(1));
  }

  @Test
  void foodSpoilsAndIsCountedAsSpent() {
    Site dairy = test.site("dairy", 14, 10);

    test.runDays(2);

    assertThat(dairy.count("milk")).isCloseTo(368, within(4));
    assertThat(shop.count("bread")).isEqualTo(90);
    test.assertBooksBalance();
  }

  @Test
  void aHostMayKeepAPlayersGoodsItself() {
    Map<String, Integer> inventory = new HashMap<>(Map.of(Towns.COINS, 100));
    HostInventories holdings =
        new HostInventories() {
          @Override
          public boolean owns(GoodsHolder holder) {
            return holder.name().equals("Bo");
          }

          @Override
          public int count(GoodsHolder holder, String good) {
            return inventory.getOrDefault(good, 0);
          }

          @Override
          public int room(GoodsHolder holder, String good) {
            return good.equals("bread") ? 3 - count(holder, good) : 1000;
          }

          @Override
          public void add(GoodsHolder holder, String good, int amount) {
            inventory.merge(good, amount, Integer::sum);
          }
        };
    TestTown hosted = new TestTown(9, "empty", builder -> builder.host(holdings));
    Site bakery = hosted.site("shop", 10, 10);
    Person bo = hosted.towns.identify(hosted.world.spawn("", 5, 0, 5), 1, "Bo");

    assertThat(bakery.buy(bo, "bread", 4)).isEqualTo(Inventories.FULL);
    assertThat(bakery.buy(bo, "bread", 3)).isEqualTo(Reason.DONE);

    assertThat(inventory).isEqualTo(Map.of(Towns.COINS, 69, "bread", 3));
    hosted.assertBooksBalance();
  }
}
