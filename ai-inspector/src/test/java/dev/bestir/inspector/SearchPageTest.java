package dev.bestir.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Lens;
import dev.bestir.tree.Context;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class SearchPageTest extends PageFixture {
  private static final Lens NAMES =
      new Lens() {
        @Override
        public String nameOf(Context zone, long entity) {
          return entity == 19_999 ? "Bo" : "Abbot " + entity;
        }
      };

  @Test
  void theExactMatchOfTwentyThousandComesFirstAndEnterPicksIt() {
    show(new Inn(20_000, NAMES), "");
    browser.awaitText("#rows", "20,000 agents");
    browser.find("#search").sendKeys("bo", Keys.ENTER);
    browser.awaitText("#agent h2", "Bo");
    browser.awaitText("#rows", "The first 200 that match\nBo\n");
    Object justAfterTyping =
        browser.run(
            "search.value = 'box'; search.dispatchEvent(new Event('input')); return rows.textContent");
    assertThat(justAfterTyping).isEqualTo("Searching…");
    browser.awaitText("#rows", "0 of 20,000 agents match");
  }

  @Test
  void aHostWithNoMapListsItsAgentsAndFindsThoseWithNoGoal() {
    Inn inn = new Inn(2, new Lens() {});
    inn.engine.agent(2).setGoalEnabled("Sing", false);
    show(inn, "");
    browser.awaitText("#rows", "2 agents", "Sing");
    assertThat(browser.find("#map").isDisplayed()).isFalse();
    browser.find("#search").sendKeys("no goal");
    browser.awaitText("#rows", "#2", "1 of 2 agents match");
  }
}
