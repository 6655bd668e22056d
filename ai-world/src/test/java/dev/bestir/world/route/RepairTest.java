package dev.bestir.world.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RepairTest {
  private static final int SEEDS = Integer.getInteger("bestir.seeds", 12);

  /** Passes a terrain on without its changes, counts the reads, and can fail in one column. */
  private static final class Probe implements Terrain {
    private final Terrain cells;
    long reads;
    int brokenX = Integer.MIN_VALUE;

    Probe(Terrain cells) {
      this.cells = cells;
    }

    @Override
    public int cell(int x, int y, int z) {
      reads++;
      if (x == brokenX) {
        throw new IllegalStateException("corrupt");
      }
      return cells.cell(x, y, z);
    }

    @Override
    public boolean isFlat() {
      return cells.isFlat();
    }
  }

  /** With about four cells in ten solid, single cells often join or split regions. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aMapThatIsEditedAndPartlyRepairedAnswersAsANewOneDoes(boolean flat) {
    for (int seed = 0; seed < SEEDS; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      int solid = 20 + random.nextInt(30);
      FlatTerrain plain = new FlatTerrain(66, 66);
      VoxelTerrain hills = new VoxelTerrain(66, 4, 66);
      LongConsumer paint =
          at -> {
            int cell = random.nextInt(100) < solid ? Terrain.SOLID : 1 + random.nextInt(20) / 19;
            plain.set(Cells.x(at), Cells.z(at), cell);
            hills.fill(
                Cells.x(at), 0, Cells.z(at), Cells.x(at), random.nextInt(3), Cells.z(at), cell);
          };
      for (int i = 0; i < 66 * 66; i++) {
        paint.accept(Cells.of(i % 66, 0, i / 66));
      }
      Terrain terrain = flat ? plain : hills;
      Abilities body =
          Abilities.WALKER
              .withSize(seed % 4 == 3 ? 2 : 1, 2)
              .withStepHeight(seed % 2)
              .withSafeDrop(seed % 3)
              .withJump(0, seed % 5 == 4 ? 2 : 0);
      RouteMap map = new RouteMap(terrain);
      Router router = map.router(body);
      for (int round = 0; round < (flat ? 150 : 25); round++) {
        for (int edits = random.nextInt(round % 10 == 0 ? 200 : 12); edits > 0; edits--) {
          paint.accept(nearACorner(random, 0));
          if (round % 3 == 0 && random.nextInt(4) == 0) {
            map.repair(random.nextDouble());
          }
        }
        Router fresh = new RouteMap(new Probe(terrain)).router(body);
        compare(router, fresh, random, flat, "seed " + seed + ", round " + round);
      }
    }
  }

  private final RouteSearch search = new RouteSearch();
  private final RouteSearch reference = new RouteSearch();

  private void compare(
      Router router, Router fresh, SplittableRandom random, boolean flat, String where) {
    for (int i = 0; i < 60; i++) {
      long from = nearACorner(random, flat ? 0 : random.nextInt(4));
      long to = nearACorner(random, flat ? 0 : random.nextInt(4));
      if (i % 20 == 0) {
        search.begin(router, from, to, 100_000);
        reference.begin(fresh, from, to, 100_000);
        assertThat(search.advanceWithoutRepair(100_001)).as(where).isEqualTo(reference.finish());
        assertThat(search.cost()).as(where).isEqualTo(reference.cost());
        assertThat(search.status() != RouteStatus.FOUND || search.steps() == reference.steps())
            .as(where)
            .isTrue();
      }
      if (router.connected(from, to) != fresh.connected(from, to)) {
        throw new AssertionError(where);
      }
    }
  }

  /** Returns a cell near where four tiles meet. */
  private static long nearACorner(SplittableRandom random, int y) {
    int reach = random.nextBoolean() ? 3 : 10;
    return Cells.of(32 + random.nextInt(-reach, reach), y, 32 + random.nextInt(-reach, reach));
  }

  @Test
  void scatteredEditsAreReadCellByCell() {
    FlatTerrain cells = new FlatTerrain(512, 512);
    cells.fill(256, 0, 256, 511, Terrain.BARRIER);
    Probe terrain = new Probe(cells);
    RouteMap map = new RouteMap(terrain);
    Router router = map.router(Abilities.WALKER);
    assertThat(router.connected(Cells.of(250, 0, 0), Cells.of(260, 0, 0))).isFalse();
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 200; i++) {
      int x = random.nextInt(512);
      int z = random.nextInt(1, 512);
      cells.set(x, z, Terrain.SOLID);
      map.changed(x, 0, z, x, 0, z);
    }
    terrain.reads = 0;

    assertThat(router.connected(Cells.of(250, 0, 0), Cells.of(260, 0, 0))).isFalse();
    assertThat(terrain.reads).isLessThan(200 * 10);
  }

  @Test
  void terrainThatThrowsCostsOnlyTheQuestionsThatNeedIt() {
    FlatTerrain cells = new FlatTerrain(256, 32);
    Probe terrain = new Probe(cells);
    RouteMap map = new RouteMap(terrain);
    Router router = map.router(Abilities.WALKER);
    assertThat(router.connected(Cells.of(0, 0, 0), Cells.of(255, 0, 0))).isTrue();
    for (int z = 0; z < 32; z++) {
      cells.set(200, z, Terrain.SOLID);
      map.changed(200, 0, z, 200, 0, z);
    }
    terrain.brokenX = 200;

    assertThat(router.connected(Cells.of(0, 0, 0), Cells.of(40, 0, 0))).isTrue();
    assertThatThrownBy(() -> router.connected(Cells.of(0, 0, 0), Cells.of(255, 0, 0)))
        .hasMessage("corrupt");
    terrain.brokenX = Integer.MIN_VALUE;
    assertThat(router.connected(Cells.of(0, 0, 0), Cells.of(255, 0, 0))).isFalse();
  }

  @Test
  void aListenerThatThrowsKeepsNoOtherFromHearing() {
    FlatTerrain terrain = new FlatTerrain(8, 8);
    RouteMap first = new RouteMap(terrain);
    RouteMap second = new RouteMap(terrain);
    int[] heard = {0};
    first.onChange(
        () -> {
          throw new AssertionError("deaf");
        });
    first.onChange(() -> heard[0]++);

    assertThatThrownBy(() -> terrain.set(1, 1, Terrain.SOLID)).hasMessage("deaf");
    assertThat(heard[0]).isOne();
    assertThat(second.version()).isOne();
  }
}
