package dev.bestir.engine;

import static dev.bestir.tree.Trees.waitFor;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import org.junit.jupiter.api.Test;

class FirstAgentTest {
  private static final IntKey LOGS = Key.ofInt("logs").initially(0);
  private static final BoolKey HAS_AXE = Key.ofBool("has_axe").initially(false);

  private static void woodcutting(Vocabulary words) {
    words.goal("StockLogs").wants(LOGS.atLeast(3)).priority(40);
    words.action("fetchAxe").effect(HAS_AXE.set(true)).cost(2).runs(waitFor(ofSeconds(1)));
    words
        .action("chop")
        .requires(HAS_AXE.isTrue())
        .effect(LOGS.plus(1))
        .cost(4)
        .runs(waitFor(ofSeconds(3)));
  }

  @Test
  void fetchesTheAxeAndChopsThreeLogsInTenSeconds() {
    Engine engine =
        Engine.builder()
            .domain(Domain.of("wood", FirstAgentTest::woodcutting))
            .profiles(
                Profiles.ofText(
                    "cutter.yaml",
                    "{identifier: cutter, goals: [StockLogs], actions: [fetchAxe, chop]}"))
            .strict()
            .build();
    Agent cutter = engine.attach(7, "cutter");

    while (engine.now() < 10_000) {
      engine.tick(ofMillis(50));
    }
    assertThat(cutter.facts().get(LOGS)).isEqualTo(2);
    assertThat(cutter.explain().toString())
        .contains("StockLogs: running", "chop, cost 4", "wakes in 0.05 s");

    engine.tick(ofMillis(50));
    assertThat(cutter.facts().get(LOGS)).isEqualTo(3);
    assertThat(cutter.goal()).isNull();
  }
}
