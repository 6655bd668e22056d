package dev.bestir.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class NavigationPageTest extends PageFixture {
  @Test
  void theAddressAndTheBackButtonPickAgents() {
    show(new Inn(3), "#agent=1");
    browser.awaitText("#agent h2", "Alys");
    browser.eventually(() -> browser.find(".row[data-value='3']").click());
    browser.awaitText("#agent h2", "guest #3");
    browser.driver.navigate().back();
    browser.awaitText("#agent h2", "Alys");
    browser.run("location.hash = 'agent=2'");
    browser.awaitText("#agent h2", "guest #2");
  }

  @Test
  void aSiteShowsWhereItIsAndWhoIsNear() {
    show(new Inn(2, new Inn.Floor(3)), "#agent=3");
    browser.awaitText("#agent", "isn’t an agent", "on the map at 3, 0", "Alys");
    browser.eventually(() -> browser.find("#agent [data-value='1']").click());
    browser.awaitText("#agent h2", "Alys");
  }

  @Test
  void aReportedFaultLeadsToItsDeadAgentAndBack() {
    Inn inn = show(new Inn(1), "");
    inn.engine.inbox().post(engine -> engine.attach(9, "clown"));
    browser.click("Engine");
    browser.click("stack");
    browser.awaitText("#engine-page", "IllegalStateException: dropped", "Inn.java");
    inn.engine.inbox().post(engine -> engine.agent(9).detach());
    browser.eventually(() -> browser.find(".fault [data-value='9']").click());
    browser.awaitText("#agent", "died or left", "dropped");
    browser.click("Back to the Engine page");
    browser.awaitText("#engine-page", "ms on average");
  }

  @Test
  void eachOfSeveralEnginesHasItsOwnAgents() {
    show(new Inn(3), "#agent=1");
    inspector.add("cellar", running(new Inn(5)).engine);
    browser.awaitText("#agent h2", "Alys");
    browser.choose("Engine", "cellar");
    browser.awaitText("#rows", "5 agents");
    browser.awaitText("#agent", "Pick an agent");
    browser.driver.navigate().back();
    browser.awaitText("#agent h2", "Alys");
    browser.awaitText("#rows", "3 agents");
    assertThat(browser.find("#zone").getDomProperty("value")).isEqualTo("inn");
    inspector.remove("inn");
    browser.awaitText("#rows", "5 agents");
  }

  @Test
  void theListIsOneStopForTheTabKey() {
    show(new Inn(90), "");
    browser.awaitText("#rows", "90 agents");
    browser.find("#search").sendKeys(Keys.ARROW_DOWN);
    browser.press(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ENTER);
    browser.awaitText("#agent h2", "guest #3");
    int tabs = 0;
    while (browser.run("return document.activeElement.closest('#agent')") == null && tabs < 20) {
      browser.press(Keys.TAB);
      tabs++;
    }
    assertThat(tabs).isLessThanOrEqualTo(6);
  }
}
