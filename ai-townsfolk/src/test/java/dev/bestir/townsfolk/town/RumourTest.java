package dev.bestir.townsfolk.town;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.world.Places;
import dev.bestir.world.route.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RumourTest {
  private final TestTown test = new TestTown(9);

  @Test
  void onlyWhoSawItKnowsUntilTheyTalkAndThenLessSurely() {
    test.terrain.fill(8, 13, 30, 13, Terrain.SOLID);
    Site shop = test.site("shop", 50, 50);
    Person witness = test.resident("idler", 14, 10);
    Person behindAWall = test.resident("baker", 14, 16);
    Person farOff = test.resident("idler", 100, 100);
    Person ash = test.player("Ash", 18, 10);
    Person bo = test.player("Bo", 120, 10);
    test.run(0.2);

    assertThat(test.towns.witness(ash, "arson", shop)).isOne();
    assertThat(behindAWall.rumours()).isEmpty();
    assertThat(shop.priceToBuy(ash, "bread", 1)).isEqualTo(10);
    List.of(witness, behindAWall).forEach(person -> test.set(person, Townsfolk.HUNGER, 80));
    test.runUntil(70, () -> !behindAWall.rumours().isEmpty());

    Rumour heard = behindAWall.rumours().get(0);
    assertThat(heard.text()).isEqualTo("Ash set fire to shop1");
    assertThat(heard.isWitnessed()).isFalse();
    assertThat(heard.certainty())
        .isCloseTo(0.8 * witness.rumours().get(0).certainty(), within(1e-9));
    assertThat(farOff.rumours()).isEmpty();
    assertThat(List.of(shop.priceToBuy(ash, "bread", 1), shop.priceToBuy(bo, "bread", 1)))
        .containsExactly(14L, 10L);
  }

  @Test
  void aRumourFadesAndASleeperSeesNothing() {
    test.site("dairy", 12, 12);
    Person witness = test.resident("idler", 14, 10);
    Person ash = test.player("Ash", 16, 10);
    test.run(0.2);
    test.towns.witness(ash, "arson", null);

    test.runDays(2);
    assertThat(witness.opinionOf(ash)).isCloseTo(-0.4, within(0.001));
    test.runDays(4.7);
    assertThat(witness.rumours()).isEmpty();
    test.world.move(ash.entity(), Places.x(witness.place()) + 1, 0, Places.z(witness.place()));
    assertThat(test.agent(witness).facts().is(Townsfolk.ASLEEP)).isTrue();
    assertThat(test.towns.witness(ash, "arson", null)).isZero();
  }

  @ParameterizedTest
  @CsvSource({"gift, FRIENDLY, false", "arson, HOSTILE, true"})
  void whatAGuardKnowsDecidesHisGreetingAndWhetherHeStepsIn(
      String deed, Attitude attitude, boolean fights) {
    Person guard = test.resident("guard", 14, 10);
    Person ash = test.player("Ash", 16, 10);
    Person bo = test.player("Bo", 16, 11);
    test.run(0.2);

    test.towns.witness(ash, deed, null);
    test.run(5);

    assertThat(test.log).contains(guard + " greets Ash " + attitude);
    assertThat(test.world.health(ash.entity()) < 100).isEqualTo(fights);
    assertThat(test.world.health(bo.entity())).isEqualTo(100);
  }

  @Test
  void aBlowIsWitnessedWithNoWordFromTheHostAndCanBePardoned() {
    Person victim = test.resident("idler", 14, 10);
    Person onlooker = test.resident("idler", 14, 14);
    Person ash = test.player("Ash", 15, 10);
    test.run(0.2);

    test.world.damage(victim.entity(), 5, ash.entity());
    test.run(1);
    assertThat(onlooker.rumours())
        .extracting(Rumour::text)
        .containsExactly("Ash attacked one of us");

    test.towns.pardon(ash);
    assertThat(victim.opinionOf(ash)).isZero();
  }

  @Test
  void aPardonEndsAFightThoughTheVictimWasStillCallingForHelp() {
    Person victim = test.resident("idler", 14, 10);
    test.resident("guard", 14, 14);
    Person ash = test.player("Ash", 15, 10);
    test.run(0.2);
    test.world.damage(victim.entity(), 5, ash.entity());
    test.runUntil(10, () -> test.world.health(ash.entity()) < 100);

    test.towns.pardon(ash);
    double health = test.world.health(ash.entity());
    test.run(30);

    assertThat(test.world.health(ash.entity())).isPositive().isEqualTo(health);
  }

  @Test
  void aDeadWitnessTellsNobody() {
    Site shop = test.site("shop", 14, 10);
    Person witness = test.resident("idler", 14, 10);
    Person other = test.resident("idler", 60, 10);
    test.set(witness, Townsfolk.HUNGER, 80);
    test.runUntil(10, witness, "getMeal done");
    assertThat(test.towns.witness(test.player("Ash", 15, 10), "arson", shop)).isOne();
    test.world.damage(witness.entity(), 100, Key.NONE);

    test.set(other, Townsfolk.HUNGER, 80);
    test.runUntil(60, other, "eatMeal done");

    assertThat(other.rumours()).isEmpty();
  }

  @Test
  void manySmallGiftsDoNotPushACrimeOutOfMind() {
    test.site("dairy", 14, 11);
    Person witness = test.resident("miner", 14, 10);
    Person ash = test.player("Ash", 16, 10);
    test.run(0.2);
    test.towns.witness(ash, "arson", null);

    for (int i = 0; i < 20; i++) {
      test.towns.witness(test.player("Friend " + i, 16, 11), "gift", null);
    }

    assertThat(witness.rumours()).hasSize(6).extracting(Rumour::deed).contains("arson");
  }
}
