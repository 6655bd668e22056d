package dev.bestir.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

class ConnectionPageTest extends PageFixture {
  @Test
  void aStoppedServerTurnsTheControlsOffAndARestartAsksForTheNewLink() {
    show(new Inn(1), "#agent=1");
    browser.awaitText("#agent", "Reset");
    inspector.close();
    browser.awaitText("#notices", "The server has stopped");
    assertThat(browser.find("#controls button").isEnabled()).isFalse();
    assertThat(browser.find(".orders [data-value=reset]").isEnabled()).isFalse();
    inspector = Inspector.builder().port(inspector.uri().getPort()).start();
    browser.awaitText("#notices", "has restarted");
  }

  @Test
  void aPageWaitsAtAFullHouseUntilAClientHasBeenSilentTooLong() throws IOException {
    inspector = running(new Inn(1)).inspectWithControl();
    browser.open(inspector, "");
    browser.awaitText("#rows", "Alys");
    String first = browser.driver.getWindowHandle();
    // It stays in view behind the second window, and so keeps reading.
    browser.driver.switchTo().newWindow(WindowType.WINDOW);
    List<Client> silent = new ArrayList<>();
    try {
      for (int seat = 1; seat < 8; seat++) {
        silent.add(new Client(inspector));
      }
      browser.open(inspector, "");
      browser.awaitText("#notices", "8 browsers are already watching");
      browser.awaitText("#rows", "Alys");
      assertThat(silent.get(0).look("")).contains(" 404 ", "That stream has ended");
      assertThat(Client.post(inspector, "view", "viewer=1"))
          .as("the first page's seat")
          .contains(" 204 ");
    } finally {
      browser.driver.close();
      browser.driver.switchTo().window(first);
      for (Client client : silent) {
        client.close();
      }
    }
  }
}
