package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.sandbox.village.Village;
import dev.bestir.tree.Detail;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Pins whole runs. A digest hashes the saved bytes, so it changes with any decision, and with any
 * saved name: a slot, an enum's constant, or the label of a node in a running tree.
 *
 * <p>A refactoring or an optimisation leaves these values alone. A change of behaviour replaces
 * them, and its commit says why.
 */
class GoldenDigestTest {
  private static final long TICK_NANOS = 50_000_000;
  private static final int TICKS_A_DAY = 24_000;
  private static final int TICKS_BETWEEN_SAMPLES = 40;

  @Test
  void aDayOfTheMeadowOnARealMap() throws IOException {
    Object map = OutsideData.at("maps/brc202d.map");

    assertThat(digest(Invocation.of("run", "meadow", "--map", map, "--days", 1, "--json")))
        .isEqualTo("24d58b215d550a713e496c735908b314");
  }

  @Test
  void twoDaysOfTheVillage() throws IOException {
    assertThat(digest(Invocation.of("run", "village", "--days", 2, "--json")))
        .isEqualTo("e8f4084e2500dcc04fa8f0eb825a4f6e");
  }

  /** The end of a run shows only the trees that are running then, so this samples all day. */
  @ParameterizedTest
  @CsvSource({
    "meadow, , ec998aeef26230c6",
    "meadow, FULL, 59ca24adc1d33511",
    "village, , cb17fb245a47f932",
    "village, FULL, 779c03f65caef405"
  })
  void everyTwoSecondsOfADay(String name, Detail detail, String expected) {
    Setup setup = Setup.of(2, 60, 1, detail);
    Scenario scenario = name.equals("village") ? Village.start(setup) : Meadow.small(setup);
    long samples = 0;
    for (int tick = 1; tick <= TICKS_A_DAY; tick++) {
      scenario.step(TICK_NANOS);
      if (tick % TICKS_BETWEEN_SAMPLES == 0) {
        samples = 31 * samples + scenario.engine().digest();
      }
    }

    assertThat(Long.toHexString(samples)).isEqualTo(expected);
  }

  private static String digest(Invocation run) throws IOException {
    assertThat(run.exitCode()).as(run.err()).isZero();
    return new ObjectMapper().readTree(run.out()).get("digest").asText();
  }
}
