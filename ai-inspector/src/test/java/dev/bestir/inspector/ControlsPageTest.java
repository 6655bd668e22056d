package dev.bestir.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ControlsPageTest extends PageFixture {
  @Test
  void theSpeedMenuFollowsWhatAnotherPageSets() throws IOException {
    Inn inn = show(new Inn(1), "");
    browser.choose("Speed", "5");
    browser.eventually(() -> assertThat(inn.speed).isEqualTo(5));
    awaitSpeed("5");
    for (String speed : List.of("1", "5", "3")) {
      Client.post(inspector, "command", "command=speed&speed=" + speed);
      awaitSpeed(speed);
    }
  }

  private void awaitSpeed(String speed) {
    browser.eventually(
        () ->
            assertThat(browser.find("#controls select").getDomProperty("value")).isEqualTo(speed));
  }

  @Test
  void anArrowKeyOnlyPicksAGoalAndAnOrderWithNoPlanSaysSo() {
    show(new Inn(1), "#agent=1");
    browser.eventually(() -> browser.find(".orders select").sendKeys(Keys.ARROW_DOWN));
    browser.click("Timeline");
    browser.awaitText("#agent", "Finished Sing");
    assertThat(browser.text("#agent")).doesNotContain("Order ended", "ordered:");
    browser.click("Order");
    browser.awaitText("#agent .outcome", "Eat was dropped: no plan");
  }

  @Test
  void anOrderThatIsAlreadyMetSaysSo() {
    Inn inn = new Inn(0);
    inn.engine.attach(5, Inn.HUNTER_TYPE);
    show(inn, "#agent=5");
    browser.choose("Goal to order", "Fast");
    browser.click("Order");
    browser.awaitText("#agent .outcome", "Fast needed nothing: that goal is already met");
  }
}
