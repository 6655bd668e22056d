package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.Listener;
import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.sandbox.village.Village;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jol.info.GraphStats;

class VillageTest {
  private static final long TICK = 500_000_000;
  private static final int TICKS_A_DAY = 2400;

  private static JsonNode run(Object... options) throws IOException {
    Invocation run =
        Invocation.of(
            Stream.concat(Stream.of("run", "village", "--json"), Stream.of(options)).toArray());
    assertThat(run.exitCode()).as(run.err()).isZero();
    return new ObjectMapper().readTree(run.out());
  }

  private static void play(Village village, double days) {
    for (int i = 0; i < days * TICKS_A_DAY; i++) {
      village.step(TICK);
    }
  }

  private static JsonNode report(Village village) {
    ObjectNode document = new ObjectMapper().createObjectNode();
    village.report(document);
    return document.get("village");
  }

  private static List<Agent> villagers(Village village) {
    List<Agent> agents = new ArrayList<>();
    village.engine().forEachAgent(entity -> agents.add(village.engine().agent(entity)));
    return agents.stream()
        .filter(agent -> village.town().village(agent.entity()) != Key.NONE)
        .toList();
  }

  @Test
  void nobodyStarvesFreezesOrStandsAimlessAndNoClaimOutlivesItsPlan() {
    int days = Integer.getInteger("village.days", 3);
    for (int seed = 1; seed <= Integer.getInteger("village.seeds", 1); seed++) {
      Village village = Village.start(Setup.of(seed, 60, 1, null));
      List<String> shelved = new ArrayList<>();
      village
          .engine()
          .addListener(
              new Listener() {
                @Override
                public void goalShelved(long entity, String archetype, String goal, Reason reason) {
                  shelved.add(goal);
                }
              });
      for (int quarter = 0; quarter < 4 * days; quarter++) {
        play(village, 0.2525);
        for (Agent agent : villagers(village)) {
          Explanation why = agent.explain();
          assertThat(
                  why.claims().isEmpty() || !(why.plan().isEmpty() || why.goal().equals("Loiter")))
              .as("seed %d: %s", seed, why)
              .isTrue();
        }
      }
      JsonNode report = report(village);

      assertThat(villagers(village)).hasSize(60);
      assertThat(shelved).doesNotContain("Farm");
      assertThat(village.engine().stats().faults()).isZero();
      assertThat(report.get("starved").asInt() + report.get("froze").asInt())
          .as("seed %d: %s", seed, report)
          .isZero();
      assertThat(report.get("longest_without_goal_seconds").asDouble()).isLessThanOrEqualTo(10);
      assertThat(report.get("goods_add_up").asBoolean()).isTrue();
      villagers(village).forEach(agent -> agent.order(Order.hold().unbreakable()));
      village.step(TICK);
      assertThat(villagers(village))
          .allSatisfy(agent -> assertThat(agent.explain().claims()).isEmpty());
    }
  }

  @Test
  void threeDaysWatchedAndUnseenAgreeWithin15Percent() throws IOException {
    JsonNode watched = run("--days", 3, "--tick-rate", 5, "--detail", "full").get("village");
    JsonNode unseen = run("--days", 3, "--tick-rate", 5, "--detail", "background").get("village");

    for (String figure :
        List.of(
            "/meals",
            "/sleep_seconds",
            "/goods/grain/made",
            "/goods/bread/made",
            "/goods/meat/made",
            "/goods/wood/made")) {
      assertThat(unseen.at(figure).asDouble())
          .as(figure)
          .isPositive()
          .isCloseTo(watched.at(figure).asDouble(), withinPercentage(15));
    }
    assertThat(unseen.get("starved").asInt() + unseen.get("froze").asInt()).isZero();
  }

  @Test
  void theFarmersRebuildABurntGranarysStock() {
    Village village = Village.start(Setup.of(2, 60, 0, Detail.BACKGROUND));
    GridTown town = village.town();
    play(village, 1);
    long granary = town.site(0, Sites.Kind.STORE, 0);
    assertThat(town.nameOf(granary)).isEqualTo("granary");

    town.setStock(granary, Good.GRAIN, 0);
    play(village, 5);

    assertThat(town.count(granary, Good.GRAIN)).isGreaterThan(150);
    assertThat(report(village).get("starved").asInt()).isZero();
  }

  @Test
  void withoutWoodcuttersTheColdShowsWithItsReason() {
    Village village = Village.start(Setup.of(3, 60, 0, Detail.BACKGROUND));
    villagers(village).stream()
        .filter(agent -> agent.archetype().equals("woodcutter"))
        .forEach(agent -> village.town().remove(agent.entity()));

    long woodshed = village.town().site(0, Sites.Kind.STORE, 3);
    village.town().setStock(woodshed, Good.WOOD, 10); // A full one would last a week.

    play(village, 4.05);

    assertThat(report(village).get("froze").asInt()).isPositive();
    assertThat(
            villagers(village).stream()
                .flatMap(agent -> agent.explain().goals().stream())
                .filter(goal -> goal.name().equals("WarmUp")))
        .anySatisfy(
            goal ->
                assertThat(String.join(" ", goal.why()))
                    .contains("woodshed", "needs more wood than there is"));
  }

  @Test
  void aVillagerHasAtMost2KbOfAiState() {
    assertThat((aiBytes(720) - aiBytes(120)) / 600).isBetween(300L, 2048L);
  }

  /**
   * Measures the engine in the working morning, less copies of the world and the town that have no
   * engine. There is no wildlife, and each village's shared facts and claims are counted in.
   */
  private static long aiBytes(int villagers) {
    Village village =
        Village.start(
            new Setup(
                1,
                OptionalInt.of(villagers),
                OptionalInt.of(0),
                Detail.BACKGROUND,
                Townsfolk.profiles(),
                null));
    play(village, 1.125);
    System.setProperty("jol.magicFieldOffset", "true");
    GridWorld world = GridWorld.restore(village.world().save());
    world
        .routeMap()
        .router(Abilities.WALKER)
        .prepare(Cells.of(0, 0, 0), Cells.of(world.sizeX() - 1, 0, world.sizeZ() - 1));
    return GraphStats.parseInstance(village.engine()).totalSize()
        - GraphStats.parseInstance(GridTown.restore(world, village.save())).totalSize();
  }

  @Test
  void aSavedRunEndsAsAnUnbrokenOneDoes(@TempDir Path folder) throws IOException {
    Path save = folder.resolve("village.save");
    run("--ticks", 1171, "--tick-rate", 2, "--save", save);

    JsonNode resumed = run("--ticks", 829, "--load", save);

    assertThat(resumed.get("digest"))
        .isEqualTo(run("--ticks", 2000, "--tick-rate", 2).get("digest"));
  }

  @Test
  void moreAgentsMakeMoreVillagesAndTheTextShowsDaysAndStocks() {
    Invocation run =
        Invocation.of("run", "village", "--agents", 70, "--ticks", 200, "--tick-rate", 2);

    assertThat(run.out())
        .contains("in the first village", "grain", "Goods add up")
        .containsPattern("Edda +farmer +[e#]");
  }
}
