package starship;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;

import dev.bestir.testkit.Performer;
import dev.bestir.testkit.Rehearsal;
import dev.bestir.testkit.Rules;
import dev.bestir.testkit.Scene;
import org.junit.jupiter.api.Test;

class CrewTest {
  private final Ship ship = new Ship();
  private final Rehearsal rehearsal = Rehearsal.in(builder -> Voyage.setUp(builder, ship));

  @Test
  void fetchesATorchBeforeWelding() {
    ship.changeHull(-2);

    rehearsal
        .cast("engineer")
        .assertChooses("MendHull", ofSeconds(1))
        .assertPlan("fetchTorch", "weld")
        .assertReaches(Repairs.BREACHED.isFalse(), ofSeconds(9));
  }

  @Test
  void theThirdSleeperWaitsForABunk() {
    exhausted().assertGoal("Rest");
    exhausted().assertGoal("Rest");

    exhausted().assertGoal(null).assertChooses("Rest", ofSeconds(40));
  }

  @Test
  void keepsTheEnginesRules() {
    Rules.check(CrewTest::battered, ofMinutes(10));
  }

  private Performer exhausted() {
    return rehearsal
        .cast("engineer")
        .given(facts -> facts.set(Watches.FATIGUE, 90))
        .after(ofSeconds(1));
  }

  private static Scene battered() {
    Ship wreck = new Ship();
    wreck.changeHull(-90);
    return builder -> Voyage.setUp(builder, wreck);
  }
}
