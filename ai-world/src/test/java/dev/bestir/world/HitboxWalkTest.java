package dev.bestir.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.Voxel;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Walks on a host with physics, in each tier, and with moves that take effect late. */
@ParameterizedClass
@CsvSource({"FULL, false", "FULL, true", "REDUCED, false", "BACKGROUND, true"})
class HitboxWalkTest {
  private static final Voxel FENCE = Voxel.AIR.withBox(0.375, 0, 0, 0.625, 1.5, 1);
  private static final Voxel STAIRS = Voxel.floor(0.5).withBox(0.5, 0.5, 0, 1, 1, 1);
  private static final Voxel LADDER = Voxel.AIR.withBox(0.8125, 0, 0, 1, 1, 1).asClimbable();

  private final Detail tier;
  private final boolean late;
  private PhysicsHost host = new PhysicsHost(0.6, 1.8);
  private Scene scene;
  private Agent agent;

  HitboxWalkTest(Detail tier, boolean late) {
    this.tier = tier;
    this.late = late;
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.2, 0.6, 0.98, 1})
  void anyBoxUpToACellWideGetsThroughAZigzagOfOneCell(double width) {
    host = new PhysicsHost(width, 1.8);
    host.across(10, 14, 4, 8, Voxel.SOLID);
    host.fill(10, 4, 3, 12, 5, 3, Voxel.AIR);
    host.fill(12, 4, 3, 12, 5, 9, Voxel.AIR);
    host.fill(12, 4, 9, 14, 5, 9, Voxel.AIR);
    start("", 2.3, 4, 12.2);

    arrivesAt(20.5, 4, 2.5);
  }

  @Test
  void aWideBodyWalksDownTheMiddleOfAGapOfTwo() {
    host = new PhysicsHost(1.4, 1.6);
    host.across(10, 14, 4, 8, Voxel.SOLID);
    host.fill(10, 4, 6, 14, 8, 6, Voxel.AIR);
    start("", 2.5, 4, 12.5);
    assertThat(walkTo(20.5, 4, 2.5)).isEqualTo(Walk.NO_ROUTE);
    host.fill(10, 4, 7, 14, 8, 7, Voxel.AIR);

    arrivesAt(12.5, 4, 7);
    arrivesAt(20.5, 4, 2.5);
  }

  @Test
  void aBodyOnALipIsStanding() {
    host.across(10, 31, 4, 9, Voxel.SOLID);
    start("", 9.75, 10, 8.5);

    arrivesAt(20.5, 10, 8.5);
    assertThat(host.moves).doesNotContain(Move.DROP);
  }

  @Test
  void aLowStepTakesPathsSlabsAndStairsButNotABlock() {
    host.across(4, 4, 3, 3, Voxel.floor(15 / 16.0));
    host.across(6, 6, 4, 4, Voxel.floor(1 / 16.0));
    host.across(8, 9, 4, 4, Voxel.floor(0.5));
    host.across(12, 12, 4, 4, STAIRS);
    host.across(13, 31, 4, 4, Voxel.SOLID);
    host.across(20, 31, 5, 5, Voxel.SOLID);
    start("step_height: 0.6", 2.5, 4, 8.5);

    arrivesAt(9, 4.5, 8.5);
    arrivesAt(16.5, 5, 3.5);
    assertThat(walkTo(24.5, 6, 8.5)).isEqualTo(Walk.NO_ROUTE);
    arrivesAt(2.5, 4, 8.5);
  }

  @Test
  void aFenceIsTallerThanAJumpAndNobodyArrivesThroughIt() {
    host.across(10, 10, 4, 4, FENCE);
    start("jump_height: 1", 9.5, 4, 8.5);

    assertThat(walkTo(11.1, 4, 8.5)).isEqualTo(Walk.NO_ROUTE);
    host.fill(10, 4, 0, 10, 4, 0, Voxel.AIR);
    arrivesAt(11.1, 4, 8.5);
  }

  @Test
  void aWallBuiltAcrossAWalkIsWalkedRound() {
    start("", 2.5, 4, 8.5);
    Scene.Errand errand = scene.send(agent, Places.of(30.5, 4, 8.5));
    scene.play(1);
    host.fill(20, 4, 2, 20, 8, 15, Voxel.SOLID);

    // The way round is 32 cells, and the body goes 2 a second.
    assertThat(scene.until(errand::isOver)).isLessThan(tier == Detail.FULL ? 17 : 24);
    assertThat(errand.outcome()).isEqualTo(Reason.DONE);
  }

  @Test
  void theHostHearsOfADoorAheadAndPassed() {
    host.across(10, 10, 4, 8, Voxel.SOLID);
    host.fill(10, 4, 5, 10, 5, 5, PhysicsHost.CLOSED_DOOR);
    start("", 2.5, 4, 8.5);

    arrivesAt(20.5, 4, 8.5);
    assertThat(host.doorEvents).containsExactly("ahead 10 4 5", "passed 10 4 5");
  }

  @Test
  void aDoorIsAWallToABodyThatCannotOpenIt() {
    host.across(10, 10, 4, 8, Voxel.SOLID);
    host.fill(10, 4, 5, 10, 5, 5, PhysicsHost.CLOSED_DOOR);
    start("portals: []", 2.5, 4, 8.5);

    assertThat(walkTo(20.5, 4, 8.5)).isEqualTo(Walk.NO_ROUTE);
    assertThat(host.doorEvents).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"'walk, swim', 20.5, 4", "'walk, swim, climb', 28.5, 9", "fly, 28.5, 12"})
  void eachWayOfMovingGetsPastWhatStopsAWalker(String moves, double x, double y) {
    host.across(8, 15, 1, 3, Voxel.WATER);
    host.across(24, 31, 4, 8, Voxel.SOLID);
    host.fill(23, 4, 3, 23, 8, 3, LADDER);
    host.moves.addAll(moves.equals("fly") ? List.of(Move.FLY) : List.of());
    start("", 2.5, 4, 8.5);
    assertThat(walkTo(x, y, 8.5)).isNotEqualTo(Reason.DONE);
    start("moves: [" + moves + "]", 2.5, 4, 8.5);

    arrivesAt(x, y, 8.5);
    arrivesAt(2.5, 4, 8.5);
  }

  @Test
  void stridesAreShortAndTheRestAreTeleports() {
    host.fill(10, 4, 2, 10, 8, 15, Voxel.SOLID);
    start("", 2.5, 4, 8.5);

    arrivesAt(20.5, 4, 8.5);
    assertThat(host.moves).containsExactly(tier == Detail.FULL ? Move.WALK : Move.TELEPORT);
    assertThat(host.longestStride).isLessThan(0.2);
  }

  @Test
  void anIdleBodyStepsOutOfABlockThatIsPlacedOnIt() {
    start("", 8.5, 4, 8.5);
    scene.afterTick = host::step;
    scene.play(1);
    host.fill(8, 4, 8, 8, 6, 8, Voxel.SOLID);

    scene.until(() -> !host.isInsideABlock());
    assertThat(Math.hypot(host.x() - 8.5, host.z() - 8.5)).isLessThan(1.5);
    assertThat(scene.engine.now()).isLessThan(tier == Detail.FULL ? 2_000 : 10_000);
  }

  @Test
  void aWalkerSwimsOutOfDeepWaterAndGoesOn() {
    host.fill(8, 1, 2, 15, 3, 13, Voxel.WATER);
    start("", 11.5, 1, 8.5);

    arrivesAt(20.5, 4, 8.5);
    assertThat(host.moves).contains(Move.SWIM);
  }

  @Test
  void aWalkerFindsTheOneWayOutOfAPoolWithSteepBanks() {
    host.fill(4, 4, 1, 20, 7, 14, Voxel.SOLID);
    host.fill(6, 1, 3, 18, 3, 12, Voxel.WATER);
    host.fill(6, 4, 3, 18, 7, 12, Voxel.AIR);
    host.fill(19, 4, 4, 20, 7, 4, Voxel.AIR);
    start("", 8.5, 1, 11.5);

    arrivesAt(24.5, 4, 8.5);
  }

  @Test
  void asNearAsPossibleIsNeverAnArrival() {
    host.across(20, 31, 4, 8, Voxel.SOLID);
    start("", 2.5, 4, 2.5, Walk.to(Scene.SPOT).orAsNearAsPossible().tree());

    assertThat(walkTo(22.5, 9, 12.5)).isEqualTo(Walk.AS_NEAR_AS_POSSIBLE);
    assertThat(List.of(host.x(), host.z())).containsExactly(19.5, 12.5);
    arrivesAt(2.5, 4, 2.5);
  }

  @Test
  void aBodyThatSpawnsInTheAirHasItsHomeOnTheGround() {
    start("", 8.5, 14, 8.5);
    scene.afterTick = () -> {};
    scene.play(10);

    assertThat(scene.context(agent).get(WorldDomain.HOME)).isEqualTo(Places.of(8.5, 4, 8.5));
  }

  @Test
  void spotsSuitTheBodyEvenInASmallPond() {
    host = new PhysicsHost(0.5, 0.3);
    host.fill(8, 2, 8, 10, 3, 10, Voxel.WATER);
    start("moves: [swim]", 9.5, 2, 9.5);
    List<Long> spots = spots();
    assertThat(spots).hasSizeGreaterThan(35).allMatch(this::isWater);

    start("", 7.5, 4, 9.5);
    assertThat(spots()).hasSizeGreaterThan(45).noneMatch(this::isWater);

    start("moves: [fly]", 7.5, 4, 9.5);
    assertThat(spots()).anyMatch(spot -> Places.y(spot) > 5);
  }

  private List<Long> spots() {
    List<Long> spots = new ArrayList<>();
    for (int i = 0; i < 50; i++) {
      long here = Places.of(host.x(), host.y(), host.z());
      spots.add(Spots.random(scene.context(agent), here, 6));
    }
    spots.removeIf(spot -> spot == Key.NONE);
    return spots;
  }

  private boolean isWater(long place) {
    return host.voxel((int) Places.x(place), (int) Places.y(place), (int) Places.z(place))
        .isLiquid();
  }

  private void start(String body, double x, double y, double z) {
    start(body, x, y, z, Walk.to(Scene.SPOT).tree());
  }

  private void start(String body, double x, double y, double z, Tree act) {
    host.late = late;
    host.put(x, y, z);
    scene = new Scene(host, "body: {" + body + "}", act);
    scene.tier = tier;
    scene.afterTick =
        () -> {
          host.step();
          assertThat(host.isInsideABlock()).as(this::where).isFalse();
        };
    agent = scene.engine.attach(PhysicsHost.BODY, "npc");
  }

  private Reason walkTo(double x, double y, double z) {
    return scene.finish(scene.send(agent, Places.of(x, y, z)));
  }

  private void arrivesAt(double x, double y, double z) {
    assertThat(walkTo(x, y, z)).as(this::where).isEqualTo(Reason.DONE);
    scene.play(0.5);
    assertThat(Math.hypot(host.x() - x, host.z() - z)).as(this::where).isLessThan(0.15);
    assertThat(host.y()).isCloseTo(y, within(0.01));
  }

  private String where() {
    return "at " + host.x() + ", " + host.y() + ", " + host.z();
  }
}
