package dev.bestir.world.route;

import static dev.bestir.world.route.BlockWorld.CARPET;
import static dev.bestir.world.route.BlockWorld.DOOR;
import static dev.bestir.world.route.BlockWorld.FENCE;
import static dev.bestir.world.route.BlockWorld.LADDER;
import static dev.bestir.world.route.BlockWorld.SLAB;
import static dev.bestir.world.route.BlockWorld.STAIR;
import static dev.bestir.world.route.Drawing.at;
import static dev.bestir.world.route.Drawing.legs;
import static dev.bestir.world.route.Locomotion.CLIMB;
import static dev.bestir.world.route.Locomotion.FLY;
import static dev.bestir.world.route.Locomotion.SWIM;
import static dev.bestir.world.route.Locomotion.WALK;
import static dev.bestir.world.route.RouteStatus.FOUND;
import static dev.bestir.world.route.RouteStatus.GOAL_BLOCKED;
import static dev.bestir.world.route.RouteStatus.LIMIT;
import static dev.bestir.world.route.RouteStatus.NEAREST;
import static dev.bestir.world.route.RouteStatus.START_BLOCKED;
import static dev.bestir.world.route.RouteStatus.UNLOADED;
import static dev.bestir.world.route.RouteStatus.UNREACHABLE;
import static dev.bestir.world.route.Voxel.AIR;
import static dev.bestir.world.route.Voxel.LAVA;
import static dev.bestir.world.route.Voxel.SOLID;
import static dev.bestir.world.route.Voxel.WATER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

/** Obstacles on a strip of 12 by 5 cells, which most trips cross from end to end. */
class ShapedCourseTest {
  private static final double NEVER = Double.POSITIVE_INFINITY;
  private static final Abilities PERSON =
      Abilities.WALKER.withHitbox(Hitbox.of(0.6, 1.8)).withStepHeight(0.6);
  private static final Abilities JUMPER = PERSON.withJump(1, 0);
  private static final Abilities AMPHIBIAN = PERSON.withLocomotion(WALK, SWIM);
  private static final Abilities HORSE = Abilities.WALKER.withHitbox(Hitbox.of(1.4, 1.6));
  private static final Abilities FISH = PERSON.withHitbox(Hitbox.of(0.5, 0.3)).withLocomotion(SWIM);
  private static final Abilities BIRD = PERSON.withHitbox(Hitbox.of(0.5, 0.9)).withLocomotion(FLY);

  private final BlockWorld strip = new BlockWorld(12, 8, 5);
  private final RouteMap map = new RouteMap(strip);
  private final RouteSearch search = new RouteSearch();

  @Test
  void carpetsSlabsAndStairsAreWalkedAndAWholeBlockIsJumped() {
    strip.across(2, 0, 2, 0, CARPET);
    strip.across(3, 0, 3, 0, SLAB);
    strip.across(4, 0, 11, 0, SOLID);
    strip.across(6, 1, 6, 1, STAIR);
    strip.across(7, 1, 11, 1, SOLID);
    strip.across(10, 2, 11, 2, SOLID);

    assertThat(trip(PERSON, at(0, 2), Cells.of(9, 2, 2))).isEqualTo(FOUND);
    assertThat(legs(search)).containsExactly("WALK (9, 2, 2)");
    assertThat(search.cost()).isEqualTo(9 + 2);
    assertThat(map.router(PERSON).levelAfterWalk(0.5, 0, 0.7, 9.5, 4.1)).isEqualTo(2);
    assertThat(trip(PERSON.withStepHeight(0.4), at(0, 2), at(3, 2))).isEqualTo(UNREACHABLE);
    assertThat(trip(PERSON, at(0, 2), Cells.of(11, 3, 2))).isEqualTo(UNREACHABLE);
    assertThat(trip(JUMPER, at(0, 2), Cells.of(11, 3, 2))).isEqualTo(FOUND);
    assertThat(legs(search))
        .containsExactly("WALK (9, 2, 2)", "JUMP (10, 3, 2)", "WALK (11, 3, 2)");
  }

  @Test
  void aSlabUnderACeilingTakesAwayHeadroom() {
    strip.across(4, 2, 8, 7, SOLID);
    assertThat(cross(PERSON)).isEqualTo(FOUND);

    strip.across(6, 0, 6, 0, SLAB);
    assertThat(cross(PERSON)).isEqualTo(UNREACHABLE);
    assertThat(cross(PERSON.withHitbox(Hitbox.of(0.6, 1.5)))).isEqualTo(FOUND);
  }

  @Test
  void aPositionOnAPartHighFloorIsInTheCellOfTheFeetOrTheOneAbove() {
    strip.across(0, 0, 11, 0, SLAB);

    assertThat(map.router(PERSON).canStand(3, 0, 2)).isTrue();
    assertThat(map.router(PERSON).landing(3, 5, 2, 8)).isZero();
    assertThat(map.router(PERSON).landing(3, 5, 2, 4)).isEqualTo(Router.NO_LEVEL);
    assertThat(trip(PERSON, Cells.of(0, 1, 2), Cells.of(9, 1, 2))).isEqualTo(FOUND);
    assertThat(legs(search)).containsExactly("WALK (9, 0, 2)");
  }

  @Test
  void aFloorUnderAGoalDoesNotStandForItIfTheGoalHasItsOwn() {
    strip.set(6, 0, 2, SLAB);
    strip.set(6, 1, 2, BlockWorld.SHELF);
    Abilities chicken = PERSON.withHitbox(Hitbox.of(0.4, 0.7));

    assertThat(trip(chicken, at(0, 2), at(6, 2))).isEqualTo(FOUND);
    assertThat(trip(chicken, at(0, 2), Cells.of(6, 1, 2))).isEqualTo(UNREACHABLE);
  }

  @Test
  void aTerraceThatIsReachedOnlyByTwoStepsInOneCellIsNotTakenForCutOff() {
    BlockWorld field = new BlockWorld(60, 6, 60);
    field.fill(30, 0, 30, 32, 1, 30, SOLID);
    field.set(30, 1, 30, STAIR);
    field.set(29, 0, 30, SLAB);
    field.fill(25, 0, 5, 25, 3, 55, SOLID);
    Router router = new RouteMap(field).router(PERSON.withStepHeight(1));

    search.begin(router, at(20, 30), Cells.of(32, 2, 30), 1_000_000);

    assertThat(search.finish()).isEqualTo(FOUND);
  }

  @Test
  void aSmallBodyDoesNotPassThroughAShelfInItsOwnCell() {
    Abilities mouse = PERSON.withHitbox(Hitbox.of(0.3, 0.3)).withStepHeight(0.25).withSafeDrop(0);
    strip.across(6, 0, 6, 0, BlockWorld.SHELF);
    Router router = map.router(mouse);

    assertThat(router.connected(at(0, 2), at(6, 2))).isFalse();
    strip.across(6, 0, 6, 0, BlockWorld.SHELF.withBox(0, 0.75, 0, 1, 1, 1));
    assertThat(router.connected(at(0, 2), at(6, 2))).isTrue();
    assertThat(router.connected(at(6, 2), at(11, 2))).isTrue();
  }

  @Test
  void aFenceIsTallerThanAJumpExceptFromASlab() {
    strip.across(6, 0, 6, 0, FENCE);
    assertThat(cross(PERSON.withJump(1, 3))).isEqualTo(UNREACHABLE);
    assertThat(cross(Abilities.WALKER)).isEqualTo(UNREACHABLE);
    assertThat(cross(PERSON.withJump(2, 0))).isEqualTo(FOUND);
    assertThat(map.canSee(2.5, 0.5, 2.5, 9.5, 0.5, 2.5)).isTrue();
    assertThat(map.canTouch(5.5, 0.5, 2.5, 7.5, 0.5, 2.5)).isFalse();

    strip.set(5, 0, 2, SLAB);
    assertThat(cross(JUMPER)).isEqualTo(FOUND);
    assertThat(legs(search)).contains("JUMP (6, 1, 2)");
  }

  @Test
  void aLadderLeadsAClimberUpAndDown() {
    strip.across(6, 0, 11, 4, SOLID);
    strip.fill(5, 0, 2, 5, 4, 2, LADDER);
    Abilities climber = PERSON.withLocomotion(WALK, CLIMB);
    long top = Cells.of(11, 5, 2);

    assertThat(trip(climber, at(0, 2), top)).isEqualTo(FOUND);
    assertThat(legs(search)).containsSubsequence("CLIMB (5, 5, 2)", "WALK (11, 5, 2)");
    assertThat(trip(climber, top, at(0, 2))).isEqualTo(FOUND);
    assertThat(trip(JUMPER, at(0, 2), top)).isEqualTo(UNREACHABLE);
    assertThat(trip(JUMPER, top, at(0, 2))).isEqualTo(UNREACHABLE);
  }

  @Test
  void aClosedDoorCostsMoreBlocksSightAndIsAWallForABodyThatCannotOpenIt() {
    strip.across(6, 0, 6, 7, SOLID);
    strip.fill(6, 0, 2, 6, 1, 2, DOOR);

    assertThat(cross(PERSON)).isEqualTo(FOUND);
    assertThat(search.cost()).isEqualTo(11 + 1);
    assertThat(map.canSee(2.5, 1.5, 2.5, 9.5, 1.5, 2.5)).isFalse();
    assertThat(cross(PERSON.withPortals())).isEqualTo(UNREACHABLE);
    assertThat(cross(PERSON.withCost("door", NEVER))).isEqualTo(UNREACHABLE);
    assertThat(cross(PERSON.withHitbox(Hitbox.of(0.9, 1.4)))).isEqualTo(UNREACHABLE);
  }

  @Test
  void aFordIsWadedOnlyWhenThatIsCheaperThanTheWayRound() {
    strip.fill(4, 0, 0, 7, 0, 3, WATER);

    assertThat(cross(PERSON)).isEqualTo(FOUND);
    assertThat(search.length()).isGreaterThan(12).isCloseTo(search.cost(), within(1e-9));
    assertThat(cross(PERSON.withCost("water", 1))).isEqualTo(FOUND);
    assertThat(search.cost()).isEqualTo(11);

    strip.across(4, 0, 7, 0, WATER);
    assertThat(cross(PERSON)).isEqualTo(FOUND);
    assertThat(search.cost()).isEqualTo(7 + 4 * 4);
    assertThat(cross(PERSON.withCost("water", NEVER))).isEqualTo(UNREACHABLE);
    assertThat(cross(PERSON.withHitbox(Hitbox.of(0.4, 0.7)))).isEqualTo(UNREACHABLE);
  }

  @Test
  void noStraightWalkLeadsThroughAWaterfall() {
    strip.across(6, 0, 6, 7, WATER);
    Router router = map.router(PERSON);

    for (double x = 0.5; x < 5.6; x += 0.1) {
      assertThat(router.canWalkStraight(x, 0, 2.5, 11.5, 0, 1.5)).as("from %s", x).isFalse();
      assertThat(router.canWalkStraight(x, 0, 2.5, 5.9, 0, 1.5)).isTrue();
    }
  }

  @Test
  void aLakeIsSwumByAnAmphibianAndHoldsAFish() {
    strip.across(3, -4, 8, -1, WATER);
    strip.across(6, -3, 6, -1, SOLID);

    assertThat(cross(PERSON)).isEqualTo(UNREACHABLE);
    assertThat(cross(AMPHIBIAN)).isEqualTo(FOUND);
    assertThat(legs(search)).anyMatch(leg -> leg.matches("(SWIM|DROP) \\(., -1, .\\)"));
    assertThat(trip(FISH, Cells.of(3, -1, 2), Cells.of(8, -1, 2))).isEqualTo(FOUND);
    assertThat(legs(search))
        .allMatch(leg -> leg.startsWith("SWIM"))
        .anyMatch(leg -> leg.contains("-4"));
    assertThat(trip(FISH, Cells.of(3, -1, 2), at(2, 2))).isEqualTo(GOAL_BLOCKED);
    assertThat(trip(FISH, at(2, 2), Cells.of(3, -1, 2))).isEqualTo(START_BLOCKED);
  }

  @Test
  void lavaIsEnteredOnlyByABodyThatHasACostForItAndNobodySwimsOnTopOfIt() {
    strip.across(6, -1, 6, -1, LAVA);

    assertThat(cross(JUMPER)).isEqualTo(UNREACHABLE);
    assertThat(cross(AMPHIBIAN)).isEqualTo(UNREACHABLE);
    assertThat(map.router(AMPHIBIAN).canStand(6, 0, 2)).isFalse();
    assertThat(cross(JUMPER.withCost("lava", 10))).isEqualTo(FOUND);
    assertThat(cross(PERSON.withJump(0, 1))).isEqualTo(FOUND);
    assertThat(legs(search)).contains("JUMP (7, 0, 2)");
  }

  @Test
  void aFloorCanHaveACostOrBeAvoided() {
    strip.across(5, -1, 6, -1, BlockWorld.MUD);

    assertThat(cross(PERSON)).isEqualTo(FOUND);
    assertThat(search.cost()).isEqualTo(9 + 2 * 3);
    assertThat(cross(PERSON.withCost("mud", NEVER))).isEqualTo(UNREACHABLE);
  }

  @Test
  void aBirdFliesThroughAWindowThatItFits() {
    strip.across(6, 0, 6, 7, SOLID);
    strip.set(6, 5, 0, AIR);

    assertThat(cross(BIRD)).isEqualTo(FOUND);
    assertThat(legs(search)).allMatch(leg -> leg.startsWith("FLY"));
    assertThat(cross(BIRD.withHitbox(Hitbox.of(0.5, 1.1)))).isEqualTo(UNREACHABLE);
  }

  @Test
  void aHorseTakesAGapOfTwoCellsButNotOfOne() {
    strip.across(6, 0, 6, 7, SOLID);
    strip.fill(6, 0, 1, 6, 1, 1, AIR);
    assertThat(trip(HORSE, at(0, 1), at(10, 1))).isEqualTo(UNREACHABLE);

    strip.fill(6, 0, 2, 6, 1, 2, AIR);
    assertThat(trip(HORSE, at(0, 1), at(10, 1))).isEqualTo(FOUND);
    assertThat(legs(search)).containsExactly("WALK (10, 0, 1)");
    assertThat(map.router(HORSE).canWalkStraight(1, 0, 2.29, 11, 0, 2.29)).isTrue();
    assertThat(map.router(HORSE).canWalkStraight(1, 0, 2.31, 11, 0, 2.31)).isFalse();
  }

  @Test
  void aCaveBelowZeroIsEnteredByASafeDropAndIsNotLeft() {
    strip.fill(2, -4, 2, 10, -3, 2, AIR);
    strip.fill(2, -2, 2, 2, -1, 2, AIR);
    long cave = Cells.of(10, -4, 2);

    assertThat(trip(PERSON, at(0, 2), cave)).isEqualTo(UNREACHABLE);
    assertThat(trip(PERSON.withSafeDrop(4), at(0, 2), cave)).isEqualTo(FOUND);
    assertThat(legs(search))
        .containsExactly("WALK (1, 0, 2)", "DROP (2, -4, 2)", "WALK (10, -4, 2)");
    assertThat(trip(PERSON.withSafeDrop(4), cave, at(0, 2))).isEqualTo(UNREACHABLE);
  }

  @Test
  void jumpsGoInEightDirectionsOnShapedAndOnPlainTerrain() {
    for (int i = 0; i < 9; i++) {
      int x = 2 + 2 * (i % 3 - 1);
      int z = 2 + 2 * (i / 3 - 1);
      VoxelTerrain plain = new VoxelTerrain(5, 9, 5);
      plain.fill(2, 0, 2, 2, 4, 2, Terrain.SOLID);
      plain.fill(x, 0, z, x, 5, z, Terrain.SOLID);
      ShapedTerrain shaped = (a, b, c) -> plain.cell(a, b, c) == Terrain.OPEN ? AIR : SOLID;
      for (Terrain terrain : i == 4 ? new Terrain[0] : new Terrain[] {plain, shaped}) {
        Router router = new RouteMap(terrain).router(PERSON.withJump(1, 2));
        search.begin(router, Cells.of(2, 5, 2), Cells.of(x, 6, z), 100_000);
        search.finish();

        assertThat(legs(search)).containsExactly("JUMP (%d, 6, %d)".formatted(x, z));
      }
    }
  }

  @Test
  void aPortalIsTakenInItsDirectionByABodyThatUsesItsKind() {
    strip.across(6, 0, 6, 7, SOLID);
    map.addPortal(Portal.of(9, Portal.Kind.LIFT, at(4, 2), at(8, 2), 20));

    assertThat(cross(PERSON)).isEqualTo(FOUND);
    assertThat(legs(search))
        .containsExactly("WALK (4, 0, 2)", "PORTAL (8, 0, 2)", "WALK (11, 0, 2)");
    assertThat(search.portal(1)).isEqualTo(9);
    assertThat(search.cost()).isEqualTo(27);
    assertThat(trip(PERSON, at(11, 2), at(0, 2))).isEqualTo(UNREACHABLE);
    assertThat(cross(PERSON.withPortals(Portal.Kind.DOOR))).isEqualTo(UNREACHABLE);
  }

  @Test
  void unloadedCellsAreNeitherEnteredNorStoodOn() {
    strip.across(6, -1, 6, -1, Voxel.UNLOADED);
    assertThat(cross(PERSON)).isEqualTo(UNREACHABLE);
    assertThat(cross(BIRD)).isEqualTo(FOUND);

    strip.across(6, 0, 6, 7, Voxel.UNLOADED);
    assertThat(cross(BIRD)).isEqualTo(UNREACHABLE);
    assertThat(trip(PERSON, at(0, 2), at(6, 2))).isEqualTo(UNLOADED);
    assertThat(trip(PERSON, at(6, 2), at(0, 2))).isEqualTo(UNLOADED);
  }

  @Test
  void theNearestCellIsGivenOnlyWhenAskedForAndNeverAsFound() {
    strip.across(6, 0, 6, 0, FENCE);
    Router router = map.router(PERSON);

    search.beginOrNearest(router, at(0, 2), 11.5, 0, 2.5, 0, 100_000, null);
    assertThat(search.finish()).isEqualTo(NEAREST);
    assertThat(legs(search)).containsExactly("WALK (5, 0, 2)");
    search.beginOrNearest(router, at(5, 2), 11.5, 0, 2.5, 0, 100_000, null);
    assertThat(search.finish()).isEqualTo(NEAREST);
    assertThat(search.waypoints()).isZero();
    search.beginOrNearest(router, at(0, 2), 4.5, 0, 2.5, 0, 100_000, null);
    assertThat(search.finish()).isEqualTo(FOUND);
    search.beginOrNearest(router, at(6, 2), 4.5, -3, 2.5, 0, 100_000, null);
    assertThat(search.finish()).isEqualTo(START_BLOCKED);
  }

  @Test
  void inAnEndlessWorldAPenIsFoundOutQuicklyAndAnEndlessWallEndsAtTheLimit() {
    ShapedTerrain endless =
        (x, y, z) -> {
          boolean pen = Math.max(Math.abs(x - 30), Math.abs(z)) == 3;
          return y < 0 || (y < 2 && (pen || x == -10)) ? SOLID : AIR;
        };
    Router router = new RouteMap(endless).router(PERSON);

    search.begin(router, at(0, 0), at(30, 0), 5_000);
    assertThat(search.finish()).isEqualTo(UNREACHABLE);
    search.beginOrNearest(router, at(0, 0), 31.5, 0, 0.5, 0, 100_000, null);
    assertThat(search.finish()).isEqualTo(NEAREST);
    assertThat(legs(search)).last().isEqualTo("WALK (34, 0, 0)");

    search.begin(router, at(0, 0), at(-20, 0), 20_000);
    assertThat(search.finish()).isEqualTo(LIMIT);
    assertThat(search.steps()).isEqualTo(20_000);
    assertThat(search.waypoints()).isZero();
    search.beginOrNearest(router, at(0, 0), -19.5, 0, 0.5, 0, 20_000, null);
    assertThat(search.finish()).isEqualTo(NEAREST);
    assertThat(legs(search)).containsExactly("WALK (-9, 0, 0)");

    RouteSearch small = new RouteSearch(2);
    small.begin(router, at(0, 0), at(-20, 0), Integer.MAX_VALUE);
    assertThat(small.finish()).isEqualTo(LIMIT);
    assertThat(small.steps()).isLessThan(20_000);
  }

  @Test
  void noRouteLeavesTheRangeOfCells() {
    ShapedTerrain wall =
        (x, y, z) -> z != 0 || y < 2040 || x < 0 || x > 4 || (x == 2 && y < 2048) ? SOLID : AIR;
    search.begin(
        new RouteMap(wall).router(BIRD), Cells.of(0, 2045, 0), Cells.of(4, 2045, 0), 100_000);
    assertThat(search.finish()).isEqualTo(UNREACHABLE);

    int last = 33_554_431;
    ShapedTerrain line = (x, y, z) -> y < 0 || z != 0 || Math.abs(x) < last - 5 ? SOLID : AIR;
    Router router = new RouteMap(line).router(PERSON);
    assertThat(router.connected(at(last - 5, 0), at(last, 0))).isTrue();
    assertThat(router.connected(at(last, 0), at(-last, 0))).isFalse();
  }

  @Test
  void onPlainTerrainASwimmerTakesABarrierForWaterAndAFlierCrossesIt() {
    VoxelTerrain levels = new VoxelTerrain(12, 4, 1);
    levels.fill(0, 0, 0, 11, 0, 0, Terrain.SOLID);
    levels.fill(4, 0, 0, 7, 0, 0, Terrain.BARRIER);
    for (Terrain terrain : new Terrain[] {levels, Drawing.of("....~~~~....")}) {
      RouteMap plain = new RouteMap(terrain);
      long from = Cells.of(0, 1, 0);
      long to = Cells.of(11, 1, 0);

      assertThat(plain.router(PERSON).connected(from, to)).isFalse();
      assertThat(plain.router(AMPHIBIAN).connected(from, to)).isTrue();
      assertThat(plain.router(BIRD).connected(from, to)).isTrue();
      assertThat(plain.router(FISH).connected(at(4, 0), at(7, 0))).isTrue();
      assertThat(plain.router(FISH).connected(at(4, 0), to)).isFalse();
    }
  }

  private RouteStatus cross(Abilities body) {
    return trip(body, at(0, 2), at(11, 2));
  }

  private RouteStatus trip(Abilities body, long from, long to) {
    search.begin(map.router(body), from, to, 1_000_000);
    return search.finish();
  }
}
