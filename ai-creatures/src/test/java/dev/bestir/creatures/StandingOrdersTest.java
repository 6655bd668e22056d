package dev.bestir.creatures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandingOrdersTest {
  private final Glade glade = new Glade(Glade.Host.GRID);

  @Test
  void numbersFromAPlayerAreClamped() {
    Agent pet = glade.creature("aggressive_melee", 100, 100);
    assertThat(StandingOrders.of(pet)).isEqualTo(StandingOrders.NONE);

    StandingOrders.NONE
        .withStance(Stance.STAY)
        .withRoamPercent(Integer.MAX_VALUE)
        .withBoldness(Integer.MIN_VALUE)
        .giveTo(pet);
    assertThat(StandingOrders.of(pet))
        .extracting(StandingOrders::stance, StandingOrders::roamPercent, StandingOrders::boldness)
        .containsExactly(Stance.STAY, 200, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "FREE, KillEnemy, KillAttacker",
    "DEFENSIVE, Wander, KillAttacker",
    "PASSIVE, Wander, Wander",
    "STAY, , KillAttacker"
  })
  void aStanceSwitchesGoalsOff(Stance stance, String onSight, String onceHit) {
    Agent pet = glade.creature("aggressive_melee", 100, 100);
    long foe = glade.body("knights", 109, 100);
    glade.run(1);
    StandingOrders.NONE.withStance(stance).giveTo(pet);
    glade.run(0.05);
    assertThat(pet.goal()).isEqualTo(onSight);

    glade.hit(pet.entity(), 5, foe);
    glade.run(0.1);
    assertThat(pet.goal()).isEqualTo(onceHit);
  }

  @ParameterizedTest
  @CsvSource({"0, 60, Flee", "50, 60, KillAttacker", "50, 80, Flee", "100, 99, KillAttacker"})
  void boldnessMovesThePointOfFlight(int boldness, double damage, String goal) {
    Agent pet = glade.creature("aggressive_melee", 100, 100);
    StandingOrders.NONE.withBoldness(boldness).giveTo(pet);
    glade.hit(pet.entity(), damage, glade.body("knights", 105, 100));
    glade.run(0.2);

    assertThat(pet.goal()).isEqualTo(goal);
  }

  @ParameterizedTest
  @CsvSource({"25, 5", "200, 40"})
  void roamingScalesTheRange(int percent, double radius) {
    Agent pet = glade.creature("aggressive_melee", 100, 100);
    StandingOrders.NONE.withRoamPercent(percent).giveTo(pet);
    double furthest = 0;
    for (int second = 0; second < 600; second++) {
      glade.run(1);
      furthest = Math.max(furthest, glade.distance(pet, 100, 100));
    }

    assertThat(furthest).isBetween(radius * 0.6, radius + 0.2);
  }
}
