package dev.bestir.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Order;
import org.junit.jupiter.api.Test;

class TimelinePageTest extends PageFixture {
  @Test
  void aHiddenTabLosesNoDecisionsAndEachHasItsHour() {
    Inn inn = show(new Inn(1), "#agent=1");
    browser.click("Timeline");
    browser.awaitText("#agent", "Finished Sing");
    setHidden(true);
    inn.engine
        .inbox()
        .post(
            engine -> {
              engine.setCalendar(0, 13.5);
              engine.agent(1).order(Order.pursue("Eat"));
            });
    long ticks = inn.engine.stats().ticks();
    browser.eventually(() -> assertThat(inn.engine.stats().ticks()).isGreaterThan(ticks + 80));
    assertThat(browser.text("#agent")).doesNotContain("Order ended");
    setHidden(false);
    browser.eventually(
        () -> assertThat(browser.text("#agent")).containsPattern("13:3\\d\\s+Order ended"));
  }

  private void setHidden(boolean hidden) {
    browser.run(
        "Object.defineProperty(document, 'hidden', {configurable: true, value: "
            + hidden
            + "}); document.dispatchEvent(new Event('visibilitychange'))");
  }

  @Test
  void anAgentThatDiesWhileSelectedKeepsItsLastStateAndItsTimeline() {
    Inn inn = show(new Inn(2), "#agent=1");
    browser.awaitText("#agent", "Sing\nrunning");
    browser.click("Timeline");
    browser.awaitText("#agent", "Finished Sing");
    inn.engine.inbox().post(engine -> engine.agent(1).detach());
    browser.awaitText("#agent", "Alys", "died or left", "Finished Sing");
    assertThat(browser.text("#agent")).doesNotContain("Reset");
    browser.driver.navigate().refresh();
    browser.awaitText("#agent", "This agent has died or left", "Finished Sing");
  }
}
