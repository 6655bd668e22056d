package dev.bestir.inspector;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class StuckPageTest extends PageFixture {
  @Test
  void theListSaysWhenItIsCutAndLeavesOutAnAgentThatMovedOn() {
    Inn inn = new Inn(0);
    inspector = inn.inspectWithControl();
    for (int hunter = 1; hunter <= 26; hunter++) {
      inn.engine.attach(hunter, Inn.HUNTER_TYPE);
      inn.engine.agent(hunter).setGoalEnabled("Rest", false);
      inn.engine.agent(hunter).setGoalEnabled("Glare", false);
    }
    for (int tick = 0; tick < 300; tick++) {
      inn.engine.tick(Duration.ofMillis(100));
    }
    browser.open(inspector, "");
    running(inn);
    browser.click("Engine");
    browser.awaitText("#engine-page", "The 20 that have been failing longest, of at least 26");
    inn.engine
        .inbox()
        .post(
            engine -> {
              engine.agent(1).setGoalEnabled("Chase", false);
              engine.agent(1).setGoalEnabled("Rest", true);
            });
    browser.awaitText("#engine-page", "of at least 25");
  }
}
