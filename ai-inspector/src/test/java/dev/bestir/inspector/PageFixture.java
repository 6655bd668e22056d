package dev.bestir.inspector;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** The shared browser, and the inns and inspectors that one test opens. */
abstract class PageFixture {
  final Browser browser = Browser.shared();
  Inspector inspector;
  private final List<Inn> inns = new ArrayList<>();

  /** Starts the inn's loop, which ends with the test. */
  Inn running(Inn inn) {
    inns.add(inn.open());
    return inn;
  }

  /** Starts the inn, and opens its page with every control allowed. */
  Inn show(Inn inn, String fragment) {
    inspector = inn.inspectWithControl();
    running(inn);
    browser.open(inspector, fragment);
    return inn;
  }

  @AfterEach
  void closeAll() throws InterruptedException {
    if (inspector != null) {
      inspector.close();
    }
    for (Inn inn : inns) {
      inn.close();
    }
  }
}
