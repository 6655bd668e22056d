package dev.bestir.minestom.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.minestom.MinestomOptions;
import dev.bestir.tree.Reason;
import dev.bestir.world.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A walled lane, 16 blocks long and 5 wide, with an obstacle across it. The seed chooses which way
 * the lane points, where in its cell the mob starts, and how fast it is.
 */
@ParameterizedClass
@ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
class ObstacleCourseTest {
  private static final List<String> COMPASS = List.of("east", "south", "west", "north");

  private final int turns;
  private final Random random;
  private final List<Pos> trail = new ArrayList<>();
  private TestZone zone;
  private EntityCreature mob;

  ObstacleCourseTest(int seed) {
    turns = seed % 4;
    random = new Random(7919L * seed);
  }

  @AfterEach
  void removeTheWorld() {
    zone.close();
  }

  @Test
  void oneBlockUpAndDown() {
    start(EntityType.COW, "");
    across(7, 9, 0, 0, Block.STONE);

    crossAndReturn(0);
    assertThat(trail).anyMatch(at -> at.y() >= 1);
  }

  @Test
  void slabsPathsAndCarpetsWithALowStep() {
    start(EntityType.ZOMBIE, "step_height: 0.6");
    across(3, 3, -1, -1, Block.DIRT_PATH);
    across(4, 4, 0, 0, Block.RED_CARPET);
    across(6, 11, 0, 0, Block.STONE_SLAB);
    across(9, 9, 0, 0, Block.STONE);

    crossAndReturn(0);
  }

  @Test
  void stairsWithALowStep() {
    start(EntityType.VILLAGER, "step_height: 0.6");
    for (int step = 0; step < 3; step++) {
      across(7 + step, 15, step, step, Block.STONE);
      across(6 + step, 6 + step, step, step, Block.OAK_STAIRS.withProperty("facing", facing(0)));
    }

    crossAndReturn(3);
  }

  @Test
  void aDoorIsOpenedAndShut() {
    start(EntityType.VILLAGER, "");
    buildDoor(Block.OAK_DOOR);

    crossAndReturn(0);
    assertThat(zone.world.getBlock(at(8, 0, 2)).getProperty("open")).isEqualTo("false");
    assertThat(zone.world.getBlock(at(8, 1, 2)).getProperty("open")).isEqualTo("false");
  }

  @Test
  void anIronDoorIsAWall() {
    start(EntityType.VILLAGER, "");
    buildDoor(Block.IRON_DOOR);

    assertThat(zone.walk(mob, at(14.5, 0, 2.5), () -> {})).isEqualTo(Walk.NO_ROUTE);
  }

  @Test
  void aLadder() {
    start(EntityType.VILLAGER, "moves: [walk, climb]");
    across(9, 15, 0, 4, Block.STONE);
    zone.fill(at(8, 0, 2), at(8, 4, 2), Block.LADDER.withProperty("facing", facing(2)));

    crossAndReturn(5);
  }

  @Test
  void aWideClimberOnVines() {
    start(EntityType.SPIDER, "moves: [walk, climb]");
    across(9, 15, 0, 4, Block.STONE);
    across(7, 8, 0, 4, Block.VINE.withProperty(facing(0), "true"));
    crossAndReturn(5);
  }

  @Test
  void aFenceIsTallerThanAJumpAndHasToBeWalkedRound() {
    start(EntityType.SHEEP, "jump_height: 1");
    across(
        8, 8, 0, 0, Block.OAK_FENCE.withProperties(Map.of(facing(1), "true", facing(3), "true")));

    assertThat(zone.walk(mob, at(14.5, 0, 2.5), () -> {})).isEqualTo(Walk.NO_ROUTE);
    zone.world.setBlock(at(8, 0, 4), Block.AIR);
    crossAndReturn(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"walk, swim", "fly"})
  void aLake(String moves) {
    start(EntityType.PIG, "moves: [" + moves + "]");
    across(5, 11, -4, -1, Block.WATER);

    crossAndReturn(0);
  }

  @Test
  void aFishStaysInItsLakeAtTheDepthWhereItStopped() {
    start(EntityType.COD, "moves: [swim]");
    across(0, 11, -5, -1, Block.WATER);
    across(6, 6, -3, -1, Block.STONE);
    mob.teleport(at(1.5, -2, 2.5)).join();

    zone.assertArrives(mob, at(10.5, -2, 2.5), () -> {});
    Pos stopped = mob.getPosition();
    zone.run(3);
    assertThat(mob.getPosition()).isEqualTo(stopped);
    assertThat(zone.walk(mob, at(15.5, 0, 2.5), () -> {})).isNotEqualTo(Reason.DONE);
  }

  @Test
  void aHorseInAGapOfTwo() {
    start(EntityType.HORSE, "");
    across(7, 9, 0, 4, Block.STONE);
    zone.fill(at(7, 0, 3), at(9, 4, 3), Block.AIR);

    assertThat(zone.walk(mob, at(14.5, 0, 2.5), () -> {})).isEqualTo(Walk.NO_ROUTE);
    zone.fill(at(7, 0, 4), at(9, 4, 4), Block.AIR);
    crossAndReturn(0);
  }

  @Test
  void aCaveBelowZero() {
    start(EntityType.ZOMBIE, "");
    for (int along = 4; along < 16; along++) {
      int floor = Math.max(-7, 3 - along);
      zone.fill(at(along, floor, 2), at(along, floor + 2, 2), Block.AIR);
    }

    crossAndReturn(-7);
  }

  @Test
  void aJumpOverAPitAndOntoALedgeAndADropFromIt() {
    start(EntityType.WOLF, "jump_height: 2, jump_length: 2");
    across(4, 5, -9, -1, Block.AIR);
    across(9, 11, 0, 1, Block.STONE);

    crossAndReturn(0);
  }

  @Test
  void aWallBuiltInMidWalkIsWalkedRoundWithinTwoSeconds() {
    start(EntityType.COW, "");
    int order = zone.send(mob, at(14.5, 0, 2.5));
    zone.until(10, () -> mob.getDistance(at(6.5, 0, 2.5)) < 0.5);
    zone.fill(at(8, 0, 0), at(8, 3, 3), Block.STONE);

    zone.until(2, () -> mob.getDistance(at(7.5, 0, 4.5)) < 1.2);
    zone.until(10, () -> zone.agent(mob).orderOutcome(order) != null);
    assertThat(zone.agent(mob).orderOutcome(order)).isEqualTo(Reason.DONE);
  }

  private void start(EntityType type, String body) {
    zone =
        TestZone.field(
            "speed: " + (1.5 + random.nextInt(9) / 2.0) + ", " + body,
            MinestomOptions.DEFAULT.withoutTiers());
    for (int side : new int[] {-1, 5}) {
      zone.fill(at(-1, 0, side), at(16, 7, side), Block.STONE);
    }
    across(-1, -1, 0, 7, Block.STONE);
    across(16, 16, 0, 7, Block.STONE);
    mob = zone.spawn(type, "test", at(1 + random.nextDouble(), 0, 2 + random.nextDouble()));
  }

  private void buildDoor(Block kind) {
    across(8, 8, 0, 4, Block.STONE);
    Block door =
        kind.withProperties(
            Map.of(
                "facing",
                facing(random.nextBoolean() ? 0 : 2),
                "hinge",
                random.nextBoolean() ? "left" : "right"));
    zone.world.setBlock(at(8, 0, 2), door);
    zone.world.setBlock(at(8, 1, 2), door.withProperty("half", "upper"));
  }

  private void crossAndReturn(int farLevel) {
    zone.assertArrives(mob, at(14.5, farLevel, 2.5), () -> trail.add(mob.getPosition()));
    zone.assertArrives(mob, at(1.5, 0, 2.5), () -> trail.add(mob.getPosition()));
    for (int i = 1; i < trail.size(); i++) {
      assertThat(trail.get(i).withY(0).distance(trail.get(i - 1).withY(0)))
          .as("no teleport to %s", trail.get(i))
          .isLessThan(0.7);
    }
  }

  private void across(int from, int to, int bottom, int top, Block block) {
    zone.fill(at(from, bottom, 0), at(to, top, 4), block);
  }

  private Pos at(int along, int y, int side) {
    return at(along + 0.5, (double) y, side + 0.5);
  }

  private Pos at(double along, double y, double side) {
    return switch (turns) {
      case 0 -> new Pos(24 + along, y, 24 + side);
      case 1 -> new Pos(24 - side, y, 24 + along);
      case 2 -> new Pos(24 - along, y, 24 - side);
      default -> new Pos(24 + side, y, 24 - along);
    };
  }

  /** Returns the compass point that many right turns from the lane's direction. */
  private String facing(int rightTurns) {
    return COMPASS.get((turns + rightTurns) % 4);
  }
}
