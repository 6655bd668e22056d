package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.sandbox.town.TownScenario;
import dev.bestir.townsfolk.town.TownDomain;
import dev.bestir.tree.Detail;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TownTest {
  private static final Path TOWNS = Path.of(System.getProperty("bestir.root"), "towns");

  private static JsonNode run(Object town, Object... options) throws IOException {
    Invocation run =
        Invocation.of(
            Stream.concat(Stream.of("run", "village", "--json", "--town", town), Stream.of(options))
                .toArray());
    assertThat(run.exitCode()).as(run.err()).isZero();
    return new ObjectMapper().readTree(run.out());
  }

  /** The full trial is {@code -Dtown.days=365 -Dtown.seeds=3}. */
  @ParameterizedTest
  @ValueSource(strings = {"village.yaml", "port.yaml"})
  void nobodyStarvesOrFreezesFewDieAndEveryTradeIsKeptUp(String file) throws IOException {
    int days = Integer.getInteger("town.days", 20);
    for (int seed = 1; seed <= Integer.getInteger("town.seeds", 1); seed++) {
      JsonNode run = run(TOWNS.resolve(file), "--days", days, "--seed", seed, "--tick-rate", 2);
      JsonNode town = run.get("village");

      assertThat(List.of(run.get("faults"), town.get("starved"), town.get("froze")))
          .as("seed %d", seed)
          .allMatch(count -> count.asInt(-1) == 0);
      // About twice a year, a grazer between two hunters has nowhere to flee, and so no plan.
      assertThat(run.at("/planner/no_plan").asInt(-1)).isBetween(0, days / 100);
      assertThat(run.at("/archetypes/resident/deaths").asInt(-1)).isBetween(0, days / 60);
      assertThat(town.get("goods_add_up").asBoolean()).isTrue();
      assertThat(town.at("/goods/coins/made").asInt(-1) + town.at("/goods/coins/spent").asInt(-1))
          .isZero();
      assertThat(town.get("history")).hasSize(days + 1);
      assertThat(town.get("trades").properties())
          .filteredOn(trade -> !trade.getKey().equals("idler"))
          .allMatch(
              trade ->
                  5 * trade.getValue().get("workers").asInt()
                      >= 4 * trade.getValue().get("posts").asInt());
    }
  }

  @Test
  void watchedUnseenAndUnloadedAgreeWithin5Percent() throws IOException {
    JsonNode watched =
        run("village", "--days", 10, "--tick-rate", 5, "--detail", "full").get("village");

    for (String mode : List.of("--detail=background", "--unloaded")) {
      JsonNode other = run("village", "--days", 10, "--tick-rate", 5, mode).get("village");
      Stream.concat(
              Stream.of("/meals", "/sleep_seconds"),
              Stream.of("grain", "bread", "meat", "fruit", "wood").map("/goods/%s/made"::formatted))
          .forEach(
              figure ->
                  assertThat(other.at(figure).asDouble())
                      .as("%s %s", mode, figure)
                      .isPositive()
                      .isCloseTo(watched.at(figure).asDouble(), withinPercentage(5)));
    }
  }

  @Test
  void aSavedRunEndsAsAnUnbrokenOneDoesAndNeedsItsTownAgain(@TempDir Path folder)
      throws IOException {
    Path save = folder.resolve("port.save");
    run("port", "--ticks", 2171, "--tick-rate", 2, "--save", save);

    assertThat(run("port", "--ticks", 1829, "--load", save).get("digest"))
        .isEqualTo(run("port", "--ticks", 4000, "--tick-rate", 2).get("digest"));
    assertThat(Invocation.of("run", "village", "--load", save).err())
        .contains("it was run with --town");
  }

  @Test
  void theTextShowsStocksAndPricesOverTime() {
    assertThat(
            Invocation.of("run", "village", "--town", "port", "--days", 1, "--tick-rate", 2).out())
        .containsPattern("day 1 07:00 +day 2 07:00")
        .containsPattern("barrels +10 at 22.0")
        .contains("Goods and coins add up");
  }

  @ParameterizedTest
  @CsvSource({
    "village --town nowhere.yaml, nowhere.yaml: no such file",
    "meadow --town port, only the scenario 'village'",
    "village --unloaded, --unloaded needs --town",
    "village --town port --agents 20001, at most 20"
  })
  void unusableOptionsAreRefused(String options, String message) {
    Invocation run = Invocation.of((Object[]) ("run " + options).split(" ", -1));

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @ParameterizedTest
  @EnumSource(names = {"FULL", "BACKGROUND"})
  void aSteadyTickAllocatesNothing(Detail detail) {
    Setup setup =
        new Setup(1, OptionalInt.empty(), OptionalInt.of(0), detail, TownDomain.profiles(), null);
    Scenario town = TownScenario.start(setup.withTown(TownDomain.village(), false));
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    int allocating = 0;
    for (int tick = 0; tick < 4 * 6_000; tick++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      town.step(200_000_000);
      allocating += tick >= 3 * 6_000 && threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
    }

    // The report notes the day's prices, and the JVM itself allocates now and then.
    assertThat(allocating).isLessThanOrEqualTo(6);
  }

  @Test
  void validateNamesTheTownAndRefusesAProfileThatNoFileHas(@TempDir Path folder)
      throws IOException {
    Path village = TOWNS.resolve("village.yaml");
    Path typo =
        Files.writeString(
            folder.resolve("typo.yaml"),
            Files.readString(village).replace("coldest: -2", "profile: residnet"));

    assertThat(Invocation.of("validate", village).out()).contains("Valid: the town village");
    assertThat(Invocation.of("validate", typo).err())
        .containsPattern("typo.yaml:\\d+: 'towns.village': its profile 'residnet'");
  }
}
