package dev.bestir.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Lens;
import dev.bestir.engine.Recording;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class ReplayPageTest extends PageFixture {
  /** Three minutes in which nobody is selected. Guest 1 finds food after 59.5 s, and eats. */
  private static Inn afterThreeMinutes(Inn inn) {
    inn.engine.recorder().start(1_000_000);
    for (int tick = 0; tick < 3600; tick++) {
      if (tick == 1190) {
        inn.engine.agent(1).facts().set(Inn.FOOD, true);
        inn.engine.agent(1).clearBackoffs();
      }
      inn.engine.tick(Duration.ofMillis(50));
    }
    return inn;
  }

  private void goBack(int seconds) {
    browser.run("slider.value = " + -1000 * seconds + "; slider.dispatchEvent(new Event('input'))");
  }

  @Test
  void theLivePageSaysWhatAnUnselectedAgentDidTwoMinutesAgoAndWhy() {
    Inn inn = afterThreeMinutes(new Inn(3));
    inn.setPaused(true);
    show(inn, "");
    browser.awaitText("#slider-time", "up to 3 min 0 s");

    goBack(120);
    browser.eventually(() -> browser.find("#past-search").sendKeys("Alys\n"));
    browser.awaitText("#slider-time", "2 min 0 s back", "12:00");
    browser.awaitText("#past-why", "Eat, because", "Sing mattered less");
    browser.find("#slider").sendKeys(Keys.ARROW_LEFT);
    browser.awaitText("#past-why", "Sing, because");

    browser.click("Back to live");
    browser.awaitText("#agent", "Alys");
    assertThat(browser.find("#past").isDisplayed()).isFalse();
  }

  @Test
  void aFileOpensWithNoEngineAndItsNamesStayText(@TempDir Path folder) {
    Path file = folder.resolve("inn.rec");
    Inn inn = afterThreeMinutes(new Inn(3));
    inn.engine.gone(2);
    inn.engine.recorder().recording().write(file);
    inspector = Inspector.builder().open(Recording.read(file));
    browser.open(inspector, "#agent=2");

    browser.awaitText("#past-agent", Inn.MARKUP, "It had left the engine", "Shelved Eat: no plan");
    browser.awaitText("#past-rows", "gone");
    goBack(120);
    browser.awaitText("#past-why", "Sing, because");
    browser.awaitText("#past-legend", "Eat", "Sing");
    browser.awaitText("#past-rows", "3 agents", "Alys\nEat");
  }

  @Test
  void anIdThatWasUsedAgainShowsTheAgentThatHadItThen() {
    Inn inn = afterThreeMinutes(new Inn(3));
    String archetype = inn.engine.agent(1).archetype();
    inn.engine.agent(1).setState(Agent.State.DYING);
    inn.engine.gone(1);
    inn.engine.attach(1, archetype);
    inn.engine.tick(Duration.ofSeconds(1));
    inspector = Inspector.builder().open(inn.engine.recorder().recording());
    browser.open(inspector, "#agent=1");

    browser.awaitText("#past-agent", "Alys");
    assertThat(browser.find("#past-agent").getText()).doesNotContain("Died");
    goBack(121);
    browser.awaitText("#past-agent", "Chose Eat", "Died", "Left the engine");
    assertThat(browser.find("#past-agent").getText()).doesNotContain("Alys");
  }

  @Test
  void aHostWithNoMapShowsOnlyTheList() {
    Inn inn = afterThreeMinutes(new Inn(3, new Lens() {}));
    inspector = Inspector.builder().open(inn.engine.recorder().recording());
    browser.open(inspector, "#agent=1");

    browser.awaitText("#past-agent", "Chose Eat, because");
    assertThat(browser.find("#past-map").isDisplayed()).isFalse();
  }
}
