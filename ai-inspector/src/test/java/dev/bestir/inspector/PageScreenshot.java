package dev.bestir.inspector;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.OutputType;

/**
 * Takes the manual's picture of a running inspector. The arguments are its link, the agent to
 * select, and then for each picture the file, the width, "light" or "dark", and the tab to show.
 */
final class PageScreenshot {
  private PageScreenshot() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Browser browser = Browser.shared();
    browser.driver.get(arguments[0]);
    browser.eventually(() -> browser.find("#search").sendKeys(arguments[1] + "\n"));
    browser.click("Why");
    browser.run("search.value = ''; search.dispatchEvent(new Event('input')); search.blur()");
    for (int at = 2; at < arguments.length; at += 4) {
      browser.driver.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of(
              "width",
              Integer.parseInt(arguments[at + 1]),
              "height",
              800,
              "deviceScaleFactor",
              1,
              "mobile",
              false));
      browser.driver.executeCdpCommand(
          "Emulation.setEmulatedMedia",
          Map.of(
              "features",
              List.of(Map.of("name", "prefers-color-scheme", "value", arguments[at + 2]))));
      browser.click(arguments[at + 3]);
      browser.click("Show all");
      Thread.sleep(2000);
      Files.write(Path.of(arguments[at]), browser.driver.getScreenshotAs(OutputType.BYTES));
    }
  }
}
