package dev.bestir.world;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.bestir.fact.Key;
import dev.bestir.tree.Detail;
import dev.bestir.world.movement.Formations;
import dev.bestir.world.movement.Pets;
import dev.bestir.world.route.Terrain;
import java.lang.management.ManagementFactory;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Formations and pets. */
class FollowingTest {
  private static final String ROAD =
      "routes: {road: {mode: %s, points: [{at: [12.5, 0, 40.5]}, {at: [80.5, 0, 40.5]}]}}";

  private Garrison zone;
  private long owner;
  private long pet;

  private long[] squad(String shape, String mode) {
    zone =
        new Garrison(
            "KeepFormation, FollowRoute",
            "movement: {route: road}\nformation: {shape: " + shape + "}",
            ROAD.formatted(mode));
    long[] squad = IntStream.range(0, 5).mapToLong(i -> zone.spawn(10, 40 + i)).toArray();
    for (long member : squad) {
      zone.agent(member).join(Formations.GROUP, 7);
    }
    return squad;
  }

  private void wall(int x, int gapAt) {
    for (int z = 0; z < 96; z++) {
      Scene.terrain(zone.world).set(x, z, z == gapAt ? Terrain.OPEN : Terrain.SOLID);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "column, 78 40 76 40 74 40 72 40",
    "line, 80 42 80 38 80 44 80 36",
    "wedge, 78 42 78 38 76 44 76 36",
    "box, 78 41 78 39 76 41 76 39"
  })
  void aSquadFilesThroughAGateAndFormsUpAgain(String shape, String slots) {
    long[] squad = squad(shape, "once");
    wall(40, 40);
    zone.play(60);
    String[] at = slots.split(" ", -1);
    for (int i = 0; i < 4; i++) {
      assertThat(
              zone.distance(
                  squad[i + 1], Integer.parseInt(at[2 * i]), Integer.parseInt(at[2 * i + 1])))
          .as("slot %d", i + 1)
          .isLessThan(1.8);
    }
  }

  @ParameterizedTest
  @CsvSource({"FULL, 9", "REDUCED, 14", "BACKGROUND, 42"})
  void aSquadStaysTogetherOnPatrol(Detail tier, double spread) {
    long[] squad = squad("wedge", "back_and_forth");
    zone.tier = tier;
    zone.play(20);
    DoubleSummaryStatistics gaps = new DoubleSummaryStatistics();
    DoubleSummaryStatistics ground = new DoubleSummaryStatistics();
    zone.afterTick =
        () -> {
          gaps.accept(zone.distance(squad[0], squad[4]));
          ground.accept(zone.pose(squad[4]).x());
        };
    zone.play(300);
    assertThat(gaps.getMax()).isLessThan(spread);
    assertThat(ground.getMax() - ground.getMin()).isGreaterThan(40);
  }

  @Test
  void followersMarchWithoutStoppingAndStarting() {
    long[] squad = squad("line", "once");
    zone.play(12);
    int[] standing = {0};
    zone.afterTick = () -> standing[0] += zone.agent(squad[2]).isMoving() ? 0 : 1;
    zone.play(20);
    assertThat(standing[0]).as("ticks of 400").isLessThan(20);
  }

  @Test
  void whenTheLeaderDiesTheNextGoesOnFromTheSamePoint() {
    long[] squad = squad("column", "once");
    zone.play(10);
    zone.world.damage(squad[0], 100, Key.NONE);
    assertThat(zone.until(() -> zone.distance(squad[1], 80, 40) < 0.7)).isLessThan(29);
    zone.play(5);
    assertThat(zone.distance(squad[2], 78, 40)).isLessThan(1.8);
  }

  @Test
  void aPlayerCanLead() {
    long[] squad = squad("column", "once");
    long player = zone.player(30, 70);
    zone.world.face(player, 0, 1);
    zone.agent(squad[3]).facts().set(Formations.LEADER, player);
    zone.play(40);
    for (int i = 0; i < squad.length; i++) {
      assertThat(zone.distance(squad[i], 30, 68 - 2 * i)).isLessThan(1.3);
    }
  }

  private void adopt(String fields) {
    zone = new Garrison("FollowOwner", fields, "");
    owner = zone.player(10, 10);
    pet = zone.spawn(9, 10);
    Pets.setOwner(zone.context(pet), owner);
    zone.play(1);
  }

  @Test
  void aPetKeepsUpWithAFasterOwnerAndThenSleepsBesideThem() {
    adopt("");
    DoubleSummaryStatistics gaps = new DoubleSummaryStatistics();
    zone.afterTick =
        () -> {
          zone.world.move(owner, zone.pose(owner).x() + 0.125, 0, 10.5);
          gaps.accept(zone.distance(pet, owner));
        };
    zone.play(30);
    zone.afterTick = () -> {};
    zone.play(10);

    assertThat(gaps.getMax()).isLessThan(8);
    assertThat(zone.distance(pet, owner)).isBetween(1.5, 3.0);
    assertThat(zone.agent(pet).explain().tree())
        .filteredOn(node -> node.running() && node.startedAt() != Key.NONE)
        .singleElement()
        .matches(leaf -> leaf.label().equals("wait"));
    assertThat(Scene.distance(zone.pose(owner), zone.agent(pet).facts().get(WorldDomain.HOME)))
        .isLessThan(0.1);
  }

  @ParameterizedTest
  @CsvSource({"80, -1", "21, 20"})
  void aPetThatIsFarBehindOrCutOffAppearsOnItsOwnersSide(int ownerX, int wallX) {
    adopt("");
    if (wallX > 0) {
      wall(wallX, -1);
    }
    zone.world.move(owner, ownerX + 0.5, 0, 10.5);
    assertThat(zone.until(() -> zone.distance(pet, owner) < 1.1)).isLessThan(1.5);
    assertThat(zone.pose(pet).x()).isGreaterThan(21);
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "24, 0"})
  void aPetThatMayNotTeleportOrIsRootedDoesNot(double catchUp, double factor) {
    adopt("pet: {catch_up_distance: " + catchUp + "}");
    WorldDomain.setSpeedFactor(zone.context(pet), factor);
    zone.world.move(owner, 80.5, 0, 10.5);
    zone.play(10);
    assertThat(zone.pose(pet).x()).isBetween(9.5 + 25 * factor, 9.5 + 31 * factor);
  }

  @Test
  void aPetToldToStayGoesBackToItsPlaceAndAssistsNobody() {
    adopt("");
    assertThat(Pets.assisted(zone.context(pet))).isEqualTo(owner);
    Pets.setMode(zone.context(pet), Pets.Mode.STAY);
    zone.world.move(owner, 80.5, 0, 10.5);
    zone.world.move(pet, 9.5, 0, 20.5);
    zone.engine.load(zone.engine.save());
    zone.play(10);
    assertThat(zone.distance(pet, 9, 10)).isLessThan(0.7);
    assertThat(Pets.assisted(zone.context(pet))).isEqualTo(Key.NONE);

    Pets.setMode(zone.context(pet), Pets.Mode.FOLLOW);
    zone.play(1);
    assertThat(zone.distance(pet, owner)).isLessThan(2);
    zone.world.remove(owner);
    zone.play(1);
    assertThat(Pets.owner(zone.context(pet))).isEqualTo(Key.NONE);
    assertThat(zone.agent(pet).goal()).isNull();
  }

  @Test
  void aPatrollingSquadAllocatesNothing() {
    squad("wedge", "back_and_forth");
    zone.play(150);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int allocating = 0;
    for (int tick = 0; tick < 3000; tick++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      zone.engine.tickNanos(50_000_000);
      allocating += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
    }
    // A few for the compiler's own doings.
    assertThat(allocating).isLessThan(20);
  }
}
