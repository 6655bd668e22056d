package dev.bestir.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LayoutPageTest extends PageFixture {
  @Test
  void longNamesHideNoIdAndWidenNoTable() {
    Inn inn = new Inn(0, new Inn.Floor(300));
    inn.engine.attach(250, Inn.HUNTER_TYPE);
    show(inn, "#agent=250");
    browser.click("Facts");
    browser.awaitText("#agent", "some_prey");
    browser.atWidth(
        1280,
        () ->
            assertThat(
                    browser.run(
                        """
        const id = document.querySelector('.row .id');
        return id.scrollWidth <= id.clientWidth && id.getBoundingClientRect().right < rows.clientWidth && id.textContent
        """))
                .isEqualTo("#250"));
    browser.atWidth(
        900,
        () ->
            assertThat(browser.run("return agent.scrollWidth - agent.clientWidth")).isEqualTo(0L));
  }
}
