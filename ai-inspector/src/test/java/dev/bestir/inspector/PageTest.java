package dev.bestir.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.interactions.Actions;

class PageTest extends PageFixture {
  private final Inn inn = show(new Inn(3), "");

  @Test
  void oneClickShowsWhyAGuestIsNotEating() {
    browser.click("Alys");
    browser.awaitText("#agent", "Eat\nno plan", "found no plan", "Sing\nrunning", "hunger");
    browser.click("Eat");
    browser.awaitText(".goal.open", "food_in_larder");

    browser.click("Timeline");
    browser.awaitText("#agent", "Finished Sing");
    browser.click("Facts");
    browser.awaitText("#agent", "food_in_larder false host, agent");
    browser.click("Hold still");
    browser.awaitText("#agent", "ordered:");
    browser.click("Engine");
    browser.awaitText("#engine-page", "ms on average", "Eat guest");
  }

  @Test
  void theMapAndTheSearchPickAgents() {
    browser.awaitText("#rows", "3 agents", "#3");
    // Guest 2 stands between the others, and so in the middle of the map.
    new Actions(browser.driver).click(browser.driver.findElement(By.tagName("canvas"))).perform();
    browser.awaitText("#agent", "guest #2");

    browser.driver.findElement(By.id("search")).sendKeys("aly");
    browser.awaitText("#rows", "1 of 3 agents match", "Alys");
  }

  @Test
  void stepRunsOneTickOfAPausedHost() {
    browser.click("Pause");
    browser.awaitText("#controls", "Resume");
    browser.eventually(() -> assertThat(ticksShown()).isEqualTo(inn.engine.stats().ticks()));
    long ticks = ticksShown();

    browser.click("Step");

    browser.eventually(() -> assertThat(ticksShown()).isEqualTo(ticks + 1));
    assertThat(inn.engine.stats().ticks()).isEqualTo(ticks + 1);
  }

  private long ticksShown() {
    return Long.parseLong(browser.text("#tick").replace(",", ""));
  }

  @Test
  void aBadProfileIsShownAndAMendedOneTakesEffect() {
    browser.click("Alys");
    inn.guestProfile = Inn.GUEST.replace("Sing", "Snig");
    browser.click("Reload profiles");
    browser.awaitText("#notices", "guest.yaml:2", "Snig");
    browser.awaitText("#agent", "Sing\nrunning");
    browser.click("Dismiss");
    assertThat(browser.text("#notices")).isEmpty();
    browser.click("Profiles refused");
    browser.awaitText("#notices", "Snig");

    inn.guestProfile = Inn.GUEST.replace(", Sing", "");
    inspector.reload();
    browser.awaitText("#agent", "No goal just now");
    assertThat(browser.text("body")).doesNotContain("Snig", "Profiles refused");
  }

  @Test
  void markupInNamesChatAndFaultsStaysText() {
    inn.engine.inbox().post(engine -> engine.attach(9, "clown"));
    inspector.add(Inn.MARKUP, new Inn(0).engine);
    browser.click("<img");
    browser.awaitText("#rows", Inn.MARKUP);
    browser.awaitText("#agent h2", Inn.MARKUP);
    browser.awaitText("#agent", "said " + Inn.MARKUP);
    browser.click("Engine");
    browser.awaitText("#engine-page", "dropped " + Inn.MARKUP);

    assertThat(browser.driver.findElements(By.cssSelector("img[onerror]"))).isEmpty();
    assertThat(browser.driver.getTitle()).isEqualTo("Bestir inspector");
  }

  @Test
  void aWrongTokenOrHostIsRefused() {
    String link = inspector.uri().toString();
    browser.driver.get(link.replace(inspector.uri().getPath(), "/" + "0".repeat(32) + "/"));
    browser.awaitText("body", "Refused: wrong token");

    browser.driver.get(link.replace("127.0.0.1", "game.test"));
    browser.awaitText("body", "Refused: the inspector answers only to");
  }
}
