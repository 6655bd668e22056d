package dev.bestir.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium, found on the PATH. It resolves no name but game.test, to the loopback. */
final class Browser {
  private static Browser shared;
  private static final long PATIENCE_NANOS =
      Duration.ofSeconds(Long.getLong("bestir.patience", 30)).toNanos();

  final ChromeDriver driver;

  private Browser() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(program("chromium"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--no-proxy-server",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--window-size=1300,900",
                "--host-resolver-rules=MAP game.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options);
  }

  /** Skips the test where the program is missing, except in CI, where that fails it. */
  private static File program(String name) {
    Optional<File> found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> new File(folder, name))
            .filter(File::canExecute)
            .findFirst();
    assumeTrue(found.isPresent() || "true".equals(System.getenv("CI")), name + " is not installed");
    return found.orElseThrow(() -> new AssertionError(name + " is not installed, and CI=true"));
  }

  String text(String selector) {
    return driver.findElement(By.cssSelector(selector)).getText();
  }

  void awaitText(String selector, String... parts) {
    eventually(() -> assertThat(text(selector)).contains(parts));
  }

  void click(String label) {
    eventually(
        () -> driver.findElement(By.xpath("//button[starts-with(., '" + label + "')]")).click());
  }

  void eventually(Runnable check) {
    long began = System.nanoTime();
    while (true) {
      try {
        check.run();
        return;
      } catch (AssertionError | WebDriverException notYet) {
        if (System.nanoTime() - began > PATIENCE_NANOS) {
          throw notYet;
        }
        LockSupport.parkNanos(50_000_000);
      }
    }
  }

  /** Returns the one browser of all the tests, since starting it takes seconds. */
  static synchronized Browser shared() {
    if (shared == null) {
      shared = new Browser();
      Runtime.getRuntime().addShutdownHook(new Thread(shared.driver::quit));
    }
    return shared;
  }

  /** Opens the page of an inspector, with the fragment that follows its link. */
  void open(Inspector inspector, String fragment) {
    driver.get(inspector.uri() + fragment);
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  void choose(String menu, String value) {
    eventually(
        () -> find("select[aria-label='" + menu + "'] option[value='" + value + "']").click());
  }

  Object run(String script) {
    return driver.executeScript(script);
  }

  /** Runs the check in a window of that width. */
  void atWidth(int pixels, Runnable check) {
    Dimension before = driver.manage().window().getSize();
    driver.manage().window().setSize(new Dimension(pixels, before.height));
    try {
      eventually(check);
    } finally {
      driver.manage().window().setSize(before);
    }
  }
}
