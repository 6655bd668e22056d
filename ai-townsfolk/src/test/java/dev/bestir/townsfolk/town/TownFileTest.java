package dev.bestir.townsfolk.town;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Engine;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TownFileTest {
  private static Map<String, Map<String, Object>> validate(String yaml) {
    return Engine.builder()
        .domain(new TownDomain())
        .profiles(Profiles.ofText("town.yaml", yaml))
        .validate();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          needs: { ore: 2 }      | needs: { oar: 2 }       | town.yaml:10: 'recipes.smelt.needs' names 'oar', which no file has under 'goods'; did you mean 'ore'?
          needs: { ore: 2 }      | needs: { ore: 0 }       | town.yaml:10: 'recipes.smelt.needs.ore' must be
          needs: { ore: 2 }      | needs: [ore]            | town.yaml:10: 'recipes.smelt.needs' must be a map from names under 'goods'
          miner: { recipes: [dig] } | miner: {}            | town.yaml:4: 'goods.ore': nobody makes it
          mine: { recipes: [dig], | mine: {                | town.yaml:26: 'trades.miner': it has no workplace for 'dig'
          names: [Ana, Bo]       | sites: [{place: oven, at: [1, 1]}] | town.yaml:36: 'towns.camp': its miner has no workplace for 'dig'
          names: [Ana, Bo]       | sites: [{place: mine, at: [1]}]    | 'at' is [x, z] or [x, y, z]
          heap: { stock: { ore   | heap: { stock: { iron   | town.yaml:27: 'trades.smith': it can't do 'smelt', which needs 'ore': no entry under 'places' has that
          rack: { stock: { axe   | rack: { stock: { iron   | town.yaml:27: 'trades.smith': it would never do 'forge', which makes 'axe'
          oven: { recipes: [bake] | oven: { cycle: [stoke, bake] | town.yaml:16: 'places.oven': its cycle would stop at 'stoke': no trade does that
          names: [Ana, Bo]       | sites: [{place: mine, at: [1, 1]}] | town.yaml:36: 'towns.camp': its miner would never do 'dig', which makes 'ore': none of its sites
          names: [Ana, Bo]       | sites: [{place: mine, at: [1, 1]}] | town.yaml:36: 'towns.camp': its people have nothing to eat
          slots: 4               | hours: { from: 18, to: 7 } | town.yaml:26: 'trades.miner': it would never do 'dig': no place that offers that has 'hours' within its 'work'
          keeper: baker          | keeper: bakr            | did you mean 'baker'?
          target: 90             | target: 90, keep: 90    | 'keep' must be under 'target'
          """)
  void aFaultIsNamedWithItsFileAndLine(String right, String wrong, String message) {
    assertThatThrownBy(() -> validate(TestTown.SMALL.replace(right, wrong)))
        .isInstanceOf(SetupException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({"17.5, 22", "22, 7.5", "9, 10", "6, 18"})
  void aWorkplaceNeedOnlyBeOpenForAPartOfSomeWorkersDay(double from, double to) {
    String hours = "hours: { from: " + from + ", to: " + to + " }";

    assertThat(validate(TestTown.SMALL.replace("slots: 4", hours))).isEmpty();
  }

  @Test
  void aChainThatMakesMoneyIsNamedThoughNoOneRecipeDoes() {
    String traded =
        TestTown.SMALL.replace(
            "stock: { bread: { target: 90 } }",
            "stock: { ore: { target: 9 }, axe: { target: 9 } }");

    assertThat(validate(traded.replace("axe: { price: 40 }", "axe: { price: 60 }"))).isEmpty();
    assertThatThrownBy(() -> validate(traded.replace("axe: { price: 40 }", "axe: { price: 70 }")))
        .hasMessageContaining("town.yaml:11: 'recipes.forge'")
        .hasMessageContaining(
            "by smelt then forge, goods that cost a friend 36.0 coins become axe that a shop buys for 42.0");
  }

  @Test
  void aCycleThatMultipliesAGoodIsFound() {
    String cycle =
        TestTown.SMALL
            .replace("stock: { bread: { target: 90 } }", "stock: { ore: { target: 9 } }")
            .replace("makes: { axe: 1 }", "makes: { axe: 1, ore: 5 }");

    assertThatThrownBy(() -> validate(cycle)).hasMessageContaining("makes money from nothing");
  }

  @Test
  void aReloadAddsATradeAndKeepsEveryCountEvenOfAGoodThatWasAway() {
    TestTown test = new TestTown(8);
    Site shop = test.site("shop", 10, 10);
    Site dairy = test.site("dairy", 12, 10);
    Person person = test.resident("idler", 10, 12);
    String fishing =
        TestTown.SMALL
            .replace("  milk: { price: 10, food: true, spoils_in_days: 2 }\n", "")
            .replace(", milk: 1", "")
            .replace("milk: { target: 1000 }", "fish: { target: 9 }")
            .replace("goods:", "goods:\n  fish: { price: 3 }")
            .replace("recipes:\n", "recipes:\n  net: { seconds: 5, makes: { fish: 3 } }\n")
            .replace("places:", "places:\n  jetty: { recipes: [net] }")
            .replace("trades:", "trades:\n  fisher: { recipes: [net] }");

    test.engine.reload(TownDomain.profiles().and(Profiles.ofText("town.yaml", fishing)));
    assertThat(shop.count("bread")).isEqualTo(90);
    test.site("jetty", 14, 14);
    test.town.settle(person, "fisher");
    test.runUntil(60, () -> dairy.count("fish") == 9);
    test.engine.reload(TownDomain.profiles().and(Profiles.ofText("town.yaml", TestTown.SMALL)));
    test.run(1);

    assertThat(dairy.count("milk")).isEqualTo(1000);
    assertThat(shop.count(Towns.COINS)).isEqualTo(5000);
    assertThat(person.trade()).isEmpty();
    test.assertBooksBalance();
  }

  @Test
  void aChoreMayUseAnUnstoredGoodOnlyIfOtherWorkLeavesThatInThePack() {
    String chore =
        TestTown.SMALL.replace("stoke: { seconds: 2,", "stoke: { seconds: 2, needs: { iron: 1 },");

    assertThat(validate(chore.replace("smith: { recipes: [", "smith: { recipes: [stoke, ")))
        .isEmpty();
    assertThatThrownBy(
            () -> validate(chore.replace("miner: { recipes: [", "miner: { recipes: [stoke, ")))
        .hasMessageContaining("'trades.miner': it can't do 'stoke', which needs 'iron'");
  }
}
