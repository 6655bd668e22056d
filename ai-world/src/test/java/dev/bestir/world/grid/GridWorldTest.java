package dev.bestir.world.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.SnapshotException;
import dev.bestir.fact.Key;
import dev.bestir.world.Biome;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Portal;
import dev.bestir.world.route.VoxelTerrain;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridWorldTest {
  private static List<Long> bodiesIn(GridWorld world, double x, double z, double side) {
    List<Long> found = new ArrayList<>();
    world.bodiesIn(x, z, x + side, z + side, (entity, bodyX, bodyY, bodyZ) -> found.add(entity));
    return found;
  }

  /** Does what hosts do, and returns all that the world answered. */
  private static List<Object> churn(GridWorld world, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Object> answers = new ArrayList<>();
    for (int i = 0; i < 600; i++) {
      List<Long> all = bodiesIn(world, 0, 0, 50);
      long some = all.isEmpty() ? 1 : all.get(random.nextInt(all.size()));
      double x = random.nextDouble(50);
      double z = random.nextDouble(37);
      switch (random.nextInt(8)) {
        case 0, 1 -> answers.add(world.spawn("faction" + random.nextInt(3), x, 2, z));
        case 2 -> world.remove(some);
        case 3 -> world.attack(1, some, "bite");
        case 4 -> world.setObserver(some, true);
        case 5 -> world.face(some, x - 25, z - 18);
        default -> world.move(some, x, 1, z);
      }
      answers.add(
          List.of(
              bodiesIn(world, x, z, 9),
              world.health(some),
              world.isHostile(some, 1),
              world.biomeAt(x, 0, z)));
    }
    return answers;
  }

  private static GridWorld furnished(boolean flat) {
    GridWorld world =
        flat ? new GridWorld(new FlatTerrain(50, 37)) : new GridWorld(new VoxelTerrain(50, 4, 37));
    world.setBiome(3, 3, 20, 36, Biome.of("marsh", 0.3));
    world.setHostile("faction1", "faction2", false);
    world.setDamage("bite", 33.3);
    world.setDetailRadii(10, 20);
    world
        .routeMap()
        .addPortal(
            Portal.of(4, Portal.Kind.DOOR, Cells.of(1, 0, 1), Cells.of(9, 0, 9), 2).twoWay());
    churn(world, 1);
    return world;
  }

  @Test
  void theIndexFindsExactlyTheBodiesInARectangle() {
    GridWorld world = furnished(true);
    List<Long> all = bodiesIn(world, -10, -10, 100);
    assertThat(all).doesNotHaveDuplicates().hasSize(world.bodyCount()).hasSizeGreaterThan(40);
    SplittableRandom random = new SplittableRandom(2);
    Pose pose = new Pose();
    for (int i = 0; i < 300; i++) {
      double x = random.nextDouble(-20, 55);
      double z = random.nextDouble(-20, 45);
      double side = random.nextDouble(25);
      List<Long> expected =
          all.stream()
              .filter(
                  entity ->
                      world.locate(entity, pose)
                          && pose.x() >= x
                          && pose.x() <= x + side
                          && pose.z() >= z
                          && pose.z() <= z + side)
              .toList();
      assertThat(bodiesIn(world, x, z, side)).containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Test
  void askingForEnemiesLeavesNoneOut() {
    GridWorld world = GridWorld.restore(furnished(true).save());
    churn(world, 3);
    Pose pose = new Pose();
    int leftOut = 0;
    for (long entity : bodiesIn(world, 0, 0, 50)) {
      world.locate(entity, pose);
      List<Long> all = new ArrayList<>();
      List<Long> shown = new ArrayList<>();
      world.near(pose.x(), 0, pose.z(), 9, (other, x, y, z) -> all.add(other));
      world.enemiesNear(entity, pose.x(), 0, pose.z(), 9, (other, x, y, z) -> shown.add(other));
      assertThat(all).allMatch(other -> shown.contains(other) || !world.isHostile(entity, other));
      leftOut += all.size() - shown.size();
    }
    assertThat(leftOut).isPositive();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aRestoredWorldContinuesBitForBit(boolean flat) {
    GridWorld world = furnished(flat);
    GridWorld restored = GridWorld.restore(world.save());

    assertThat(churn(restored, 2)).isEqualTo(churn(world, 2));
    assertThat(restored.save()).isEqualTo(world.save()).isNotEqualTo(furnished(flat).save());
    assertThat(restored.routeMap().portals()).hasSize(1);
  }

  @Test
  void aDamagedSaveIsRefused() {
    byte[] saved = furnished(true).save();
    for (int at = 0; at < saved.length; at += 13) {
      byte[] cut = Arrays.copyOf(saved, at);
      byte[] flipped = saved.clone();
      flipped[at] ^= 4;
      assertThatThrownBy(() -> GridWorld.restore(cut))
          .isInstanceOf(SnapshotException.class)
          .hasMessageContaining("Not a whole saved world");
      assertThatThrownBy(() -> GridWorld.restore(flipped))
          .isInstanceOf(SnapshotException.class)
          .hasMessageContaining("Not a whole saved world");
    }
  }

  @Test
  void aSaveWithAGoodChecksumAndBadContentsIsRefusedOrUsable() {
    byte[] saved = furnished(true).save();
    SplittableRandom random = new SplittableRandom(3);
    int refused = 0;
    for (int i = 0; i < 1_500; i++) {
      byte[] bytes = saved.clone();
      bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
      CRC32C crc = new CRC32C();
      crc.update(bytes, 0, bytes.length - 4);
      ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) crc.getValue());
      try {
        GridWorld world = GridWorld.restore(bytes);
        bodiesIn(world, 0, 0, 1_000).forEach(world::remove);
        assertThat(world.bodyCount()).isZero();
      } catch (SnapshotException refusal) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(100);
  }

  @Test
  void aRemovedIdStaysInvalidWhenItsRoomIsUsedAgain() {
    GridWorld world = new GridWorld(new FlatTerrain(8, 8));
    long first = world.spawn("folk", 1, 0, 1);
    world.remove(first);
    long second = world.spawn("folk", 2, 0, 2);
    world.damage(first, 50, Key.NONE);

    assertThat(second).isNotEqualTo(first);
    assertThat(List.of(world.contains(first), world.contains(Key.NONE), world.contains(second)))
        .containsExactly(false, false, true);
    assertThat(List.of(world.health(first), world.health(second))).containsExactly(0.0, 100.0);
    assertThat(world.faction(first)).isEmpty();
  }

  @Test
  void factionsThatDifferAreHostileUntilToldOtherwise() {
    GridWorld world = new GridWorld(new FlatTerrain(8, 8));
    long deer = world.spawn("deer", 1, 0, 1);
    long farmer = world.spawn("folk", 1, 0, 1);
    world.setHostile("folk", "deer", false);

    assertThat(world.isHostile(deer, farmer)).isTrue();
    assertThat(world.isHostile(farmer, deer)).isFalse();
    assertThat(world.isHostile(deer, world.spawn("deer", 2, 0, 2))).isFalse();
    assertThat(world.isHostile(deer, world.spawn("", 2, 0, 2))).isFalse();
  }

  @Test
  void toughnessDividesDamageAndOnlyTheLivingHeal() {
    GridWorld world = new GridWorld(new FlatTerrain(8, 8));
    long boss = world.spawn("bosses", 1, 0, 1);
    world.setToughness(boss, 4);
    world.damage(boss, 100, Key.NONE);
    world.heal(boss, 5);
    assertThat(world.health(boss)).isEqualTo(80);

    world.damage(boss, 1_000, Key.NONE);
    world.heal(boss, 5);
    assertThat(world.health(boss)).isZero();
  }

  @Test
  void refusesPointsOutsideAndBadDamage() {
    GridWorld world = new GridWorld(new FlatTerrain(8, 8));
    long body = world.spawn("", 1, 0, 1);

    assertThatThrownBy(() -> world.spawn("", 8, 0, 1))
        .hasMessageContaining("outside a world of 8 by 8");
    assertThatThrownBy(() -> world.move(body, Double.NaN, 0, 1)).hasMessageContaining("outside");
    assertThatThrownBy(() -> world.damage(body, -1, Key.NONE)).hasMessageContaining("not negative");
    assertThatThrownBy(() -> world.spawnAgent("npc", 1, 0, 1))
        .hasMessageContaining("Connect an engine");
    assertThat(world.bodyCount()).isOne();
  }

  /** A slot has 2^23 ids, which one spawn and removal a tick uses up in five days. */
  @Test
  void aRemovedIdStaysInvalidHoweverOftenItsSlotIsReused() {
    GridWorld busy = new GridWorld(new FlatTerrain(8, 8));
    long first = busy.spawn("", 1, 0, 1);
    long spare = busy.spawn("", 1, 0, 1);
    busy.remove(spare);
    busy.remove(first);
    int repeats = 0;
    for (int i = 0; i < (1 << 23) + 9; i++) {
      long entity = busy.spawn("", 1, 0, 1);
      repeats += entity == first || entity == spare ? 1 : 0;
      busy.remove(entity);
    }

    assertThat(repeats).isZero();
    GridWorld restored = GridWorld.restore(busy.save());
    for (int i = 0; i < 3; i++) {
      assertThat(restored.spawn("", 1, 0, 1))
          .isEqualTo(busy.spawn("", 1, 0, 1))
          .isNotEqualTo(first);
    }
  }
}
