package dev.bestir.world;

import static dev.bestir.world.Scene.SPOT;
import static dev.bestir.world.Scene.cell;
import static dev.bestir.world.query.SpotTest.angleAt;
import static dev.bestir.world.query.SpotTest.coverFrom;
import static dev.bestir.world.query.SpotTest.crowding;
import static dev.bestir.world.query.SpotTest.distanceTo;
import static dev.bestir.world.query.SpotTest.sightOf;
import static dev.bestir.world.query.SpotTest.straightWay;
import static dev.bestir.world.query.SpotTest.travel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.bestir.domain.Curve;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Lens;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.query.PositionQuery;
import dev.bestir.world.query.PositionQueryDomain;
import dev.bestir.world.query.SpotTest;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PositionQueryTest {
  private static final Curve NEAR = Curve.inverse(0, 30);
  private static final PositionQuery LINE_OF_FIRE =
      PositionQuery.around("line of fire", PositionQueryTest::enemy, 4, 7)
          .orHere()
          .require(sightOf(PositionQueryTest::enemy))
          .prefer(travel(), NEAR);

  /** The pen at the top left can be seen into from nowhere, and has no way in. */
  private final GridWorld world =
      Scene.world(
          "..#.................",
          "..#.................",
          "###.................",
          "....................",
          "....................",
          ".......#............",
          ".......#............",
          ".......#............",
          ".......#............",
          ".......#............",
          "....................",
          "....................",
          "....................",
          "....................");

  private Scene scene;
  private Agent agent;

  private Context start(Tree tree, PositionQueryDomain domain) {
    scene =
        new Scene(world, "perception: {sight_radius: 30}", tree, builder -> builder.domain(domain));
    agent = world.spawnAgent("npc", 5.5, 0, 7.5);
    agent.facts().set(SPOT, cell(10, 7));
    return scene.context(agent);
  }

  private Context start() {
    return start(LINE_OF_FIRE.walk(), new PositionQueryDomain());
  }

  @Test
  void anArcherBehindAWallWalksToALineOfFireAndThenStays() {
    Context archer = start();
    long enemy = world.spawn("beast", 10.5, 0, 7.5);
    assertThat(Noticing.track(archer, enemy)).isFalse();

    assertThat(scene.finish(scene.start(agent))).isEqualTo(Reason.DONE);
    assertThat(Noticing.track(archer, enemy)).isTrue();
    assertThat(Places.distance(WorldDomain.here(archer), cell(10, 7))).isBetween(4.0, 7.0);
    assertThat(LINE_OF_FIRE.bestNow(archer)).isEqualTo(WorldDomain.here(archer));
  }

  @Test
  void coverIsBehindTheWallAndNeverInAPlaceThatCannotBeReached() {
    Context coward = start();
    world.move(agent.entity(), 9.5, 0, 3.5);
    long cover =
        PositionQuery.around("hide", WorldDomain::here, 0, 12)
            .spots(64)
            .require(coverFrom(PositionQueryTest::enemy))
            .prefer(distanceTo(me -> cell(0, 0)), NEAR)
            .bestNow(coward);

    assertThat(Places.x(cover)).isLessThan(7);
    assertThat(Spots.isReachable(coward, cover)).isTrue();
    world.move(agent.entity(), Places.x(cover), 0, Places.z(cover));
    assertThat(Noticing.track(coward, world.spawn("beast", 10.5, 0, 7.5))).isFalse();
    assertThat(PositionQuery.among("pen", (me, out) -> out.accept(cell(0, 0))).bestNow(coward))
        .isEqualTo(Key.NONE);
  }

  @Test
  void aFlankIsAtTheSideThatIsNotCrowded() {
    Context flanker = start();
    ToLongFunction<Context> boss = me -> cell(14, 7);
    PositionQuery flank =
        PositionQuery.around("flank", boss, 3, 3)
            .require(angleAt(boss, me -> cell(19, 7)), 75, 105)
            .prefer(crowding(2), Curve.inverse(0, 2));

    long friend = world.spawn("folk", 14.5, 0, 4.5);
    assertThat(Places.distance(flank.bestNow(flanker), cell(14, 10))).isLessThan(1);
    world.move(friend, 14.5, 0, 10.5);
    assertThat(Places.distance(flank.bestNow(flanker), cell(14, 4))).isLessThan(1);
  }

  @Test
  void aStraightWayPassesNoWall() {
    PositionQuery query =
        PositionQuery.among(
            "dash", (me, out) -> List.of(cell(9, 7), cell(5, 12)).forEach(out::accept));
    Context runner = start();
    assertThat(query.bestNow(runner)).isEqualTo(cell(9, 7));
    assertThat(query.require(straightWay()).bestNow(runner)).isEqualTo(cell(5, 12));
  }

  @Test
  void itPicksWhatTestingEverySpotWouldWithFewerCostlyTests() {
    Context asker = start();
    int[] asked = {0};
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      long[] spots = IntStream.range(0, 48).mapToLong(i -> cell(8 + i % 12, i / 12)).toArray();
      PositionQuery query =
          PositionQuery.among("all", (me, out) -> Arrays.stream(spots).forEach(out)).spots(48);
      double[] expected = new double[spots.length];
      for (int i = 0; i < spots.length; i++) {
        expected[i] = NEAR.at(Places.distance(spots[i], cell(10, 7)));
      }
      for (int test = 0; test < 3; test++) {
        Map<Long, Double> values = new TreeMap<>();
        boolean filters = random.nextBoolean();
        for (int i = 0; i < spots.length; i++) {
          double value = random.nextInt(5) / 4.0;
          values.put(spots[i], value);
          expected[i] *= filters ? (value >= 0.5 ? 1 : 0) : value;
        }
        SpotTest drawn =
            SpotTest.of(
                "drawn",
                (me, spot) -> {
                  asked[0]++;
                  return values.get(spot);
                });
        query = filters ? query.require(drawn, 0.5, 1) : query.prefer(drawn, Curve.linear(0, 1));
      }
      int best = 0;
      for (int i = 0; i < spots.length; i++) {
        best = expected[i] > expected[best] ? i : best;
      }
      assertThat(query.prefer(distanceTo(PositionQueryTest::enemy), NEAR).bestNow(asker))
          .as("seed %d", seed)
          .isEqualTo(expected[best] > 0 ? spots[best] : Key.NONE);
    }
    assertThat(asked[0]).isLessThan(300 * 48 * 3 / 3);
  }

  @Test
  void withNoSpotOrNoTargetAWalkGivesUpAndSaysWhy() {
    start(LINE_OF_FIRE.require(travel(), 50, 60).walk(), new PositionQueryDomain());
    assertThat(scene.finish(scene.start(agent))).isEqualTo(Walk.NOWHERE);
    assertThat(agent.explain().toString()).contains("dropped by travel", "none chosen");

    agent.facts().forget(SPOT);
    assertThat(LINE_OF_FIRE.bestNow(scene.context(agent))).isEqualTo(Key.NONE);
  }

  @Test
  void theExplanationAndTheLensShowTheScoresOfThatAgentAlone() {
    Context archer = start();
    Agent other = world.spawnAgent("npc", 12.5, 0, 12.5);
    long best = LINE_OF_FIRE.bestNow(archer);

    assertThat(agent.explain().toString())
        .contains("Position query line of fire:", "dropped by sight")
        .contains(
            String.format(Locale.ROOT, "chose (%.1f, 0.0, %.1f)", Places.x(best), Places.z(best)))
        .containsPattern(": (0\\.\\d\\d) from travel [\\d.]+ \\(x \\1\\), sight 1, reachable 1");
    assertThat(scene.engine.lens().panels(archer)).isEqualTo(agent.explain().notes()).hasSize(1);
    assertThat(scene.engine.lens().shapes(archer))
        .anyMatch(shape -> shape instanceof Lens.Marker at && at.at().x() == Places.x(best));
    assertThat(other.explain().notes()).isEmpty();
  }

  @Test
  void aCrowdTakesTurnsWithinTheBudgetAndThoseWhoLeaveGiveTheirsBack() {
    Map<Long, Integer> queriesByTick = new TreeMap<>();
    Tree note = Trees.run("note", me -> queriesByTick.merge(me.now(), 1, Integer::sum));
    // The sibling has the whole tree ticked on every tick, which must not bring a turn forward.
    Tree busy = Trees.leaf("busy", me -> Status.RUNNING);
    start(
        Trees.parallelAny(busy, LINE_OF_FIRE.withinBudget(note)),
        new PositionQueryDomain(32 * 100));
    List<Agent> crowd = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      crowd.add(world.spawnAgent("npc", 12.5, 0, 12.5));
    }
    scene.play(1);
    for (int round = 0; round < 10; round++) {
      crowd.forEach(scene::start);
      scene.play(0.3);
    }
    crowd.forEach(Agent::cancelOrder);
    scene.play(0.3);
    queriesByTick.clear();
    List<Scene.Errand> errands = crowd.stream().map(scene::start).toList();

    assertThat(scene.until(() -> errands.stream().allMatch(Scene.Errand::isOver)))
        .isBetween(1.9, 2.2);
    assertThat(queriesByTick.values()).allMatch(queries -> queries <= 6);
  }

  @Test
  void aQueryAllocatesNothing() {
    Context archer = start();
    PositionQuery all =
        LINE_OF_FIRE
            .prefer(crowding(2), NEAR)
            .prefer(coverFrom(me -> cell(0, 7)), NEAR)
            .prefer(straightWay(), NEAR)
            .prefer(angleAt(PositionQueryTest::enemy, WorldDomain::here), Curve.linear(0, 180));
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    assertThat(all.bestNow(archer)).isNotEqualTo(Key.NONE);
    int allocating = 0;
    for (int i = 0; i < 2000; i++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      all.bestNow(archer);
      allocating += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
    }
    // A few for the compiler's own doings.
    assertThat(allocating).isLessThan(20);
  }

  @Test
  void mistakesAreRefusedAndLeaveTheRunnerUsable() {
    Context archer = start();
    assertThatThrownBy(() -> LINE_OF_FIRE.spots(65)).hasMessageContaining("1 to 64");
    assertThatThrownBy(() -> PositionQuery.around("ring", PositionQueryTest::enemy, 5, 4))
        .hasMessageContaining("in order");
    assertThatThrownBy(
            () ->
                IntStream.range(0, 7)
                    .boxed()
                    .reduce(LINE_OF_FIRE, (query, i) -> query.require(travel()), (a, b) -> a))
        .hasMessageContaining("at most 8 tests");
    SpotTest nested = SpotTest.of("nested", (me, spot) -> (double) LINE_OF_FIRE.bestNow(me));
    assertThatThrownBy(() -> LINE_OF_FIRE.require(nested).bestNow(archer))
        .hasMessageContaining("inside another");
    SpotTest broken = SpotTest.of("broken", (me, spot) -> Double.NaN);
    assertThatThrownBy(() -> LINE_OF_FIRE.require(broken).bestNow(archer))
        .hasMessageContaining("'broken' measured NaN");
    assertThat(LINE_OF_FIRE.bestNow(archer)).isNotEqualTo(Key.NONE);
  }

  private static long enemy(Context agent) {
    return agent.get(SPOT);
  }
}
