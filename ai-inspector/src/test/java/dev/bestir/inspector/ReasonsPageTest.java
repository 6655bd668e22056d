package dev.bestir.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Explanation;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ReasonsPageTest extends PageFixture {
  @Test
  void sentencesLeadAndTheFormulaIsOneClickAway() {
    Inn inn = new Inn(1);
    inn.engine.tick(Duration.ofMillis(500));
    inn.engine.tick(Duration.ofMillis(500));
    Explanation explanation = inn.engine.agent(1).explain();
    Explanation.Goal eat =
        explanation.goals().stream()
            .filter(goal -> goal.name().equals("Eat"))
            .findFirst()
            .orElseThrow();
    inn.setPaused(true);
    show(inn, "#agent=1");
    browser.eventually(
        () ->
            assertThat(browser.text(".reason")).isEqualToIgnoringCase(explanation.reason() + "."));
    assertThat(browser.text("#agent")).containsIgnoringCase(eat.summary());
    assertThat(browser.text("#agent")).doesNotContain("Part of the score");
    browser.click("Eat");
    browser.awaitText(".goal.open .formula", "hunger");
    browser.awaitText(".goal.open", "priority");
  }

  @Test
  void theTimelineSaysWhyAGoalOrATargetChanged() {
    Inn inn = new Inn(1);
    inn.engine.attach(5, Inn.HUNTER_TYPE);
    show(inn, "#agent=5");
    browser.click("Timeline");
    browser.choose("Goal to order", "Glare");
    browser.click("Order");
    browser.awaitText(
        "#agent",
        "Changed its target to Alys #1\nBecause that one sings too loudly.",
        "Glare was carried out");
    assertThat(browser.text("#agent")).containsPattern("Chose Glare.*\\nBecause .*order");
  }
}
