package dev.bestir.world.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TerrainTest {
  @Test
  void everyKindOfCellSurvivesASave() {
    VoxelTerrain terrain = new VoxelTerrain(19, 3, 11);
    int[] cells = new Random(3).ints(19 * 3 * 11, Terrain.UNLOADED, Terrain.MAX_COST + 1).toArray();
    for (int i = 0; i < cells.length; i++) {
      terrain.set(i % 19, i / 19 % 3, i / 57, cells[i]);
    }

    VoxelTerrain copy = VoxelTerrain.restore(terrain.save());

    assertThat(IntStream.range(0, cells.length).map(i -> copy.cell(i % 19, i / 19 % 3, i / 57)))
        .containsExactlyElementsOf(Arrays.stream(cells).boxed().toList());
  }

  @Test
  void routesFollowARestoreAndIgnoreAnEditThatChangesNothing() {
    FlatTerrain terrain = Drawing.of("...");
    RouteMap map = new RouteMap(terrain);
    Router router = map.router(Abilities.WALKER);
    terrain.set(1, 0, Terrain.OPEN);
    assertThat(map.version()).isZero();
    assertThat(router.connected(Drawing.at(0, 0), Drawing.at(2, 0))).isTrue();

    terrain.load(Drawing.of(".#.").save());

    assertThat(map.version()).isOne();
    assertThat(router.connected(Drawing.at(0, 0), Drawing.at(2, 0))).isFalse();
  }

  @Test
  void cellsKeepTheirCoordinatesToTheEndsOfTheRange() {
    assertThat(Cells.toString(Cells.of(-33_554_432, 2047, 33_554_431)))
        .isEqualTo("(-33554432, 2047, 33554431)");
    assertThat(Cells.toString(Cells.at(-0.1, -2048, -7))).isEqualTo("(-1, -2048, -7)");
  }

  @Test
  void valuesOutOfRangeAreRefusedByName() {
    FlatTerrain terrain = new FlatTerrain(4, 4);
    Router router = Drawing.walkerOn(terrain);
    RouteSearch search = new RouteSearch();

    refused(() -> new FlatTerrain(100_000, 100_000), "at most 1073741824 cells");
    refused(() -> terrain.set(4, 0, Terrain.SOLID), "not a box inside a terrain of 4 x 1 x 4");
    refused(() -> terrain.set(0, 0, 14), "a cost from 1 to 13");
    refused(() -> terrain.load(new FlatTerrain(4, 5).save()), "4 x 1 x 4");
    refused(() -> FlatTerrain.restore(Arrays.copyOf(terrain.save(), 5)), "Not a whole save");
    refused(() -> FlatTerrain.restore(new VoxelTerrain(2, 2, 2).save()), "2 levels");
    refused(() -> Cells.of(0, 2048, 0), "beyond the range");
    refused(() -> Abilities.WALKER.withStepHeight(3), "stepHeight is 3");
    refused(() -> Portal.of(1, Portal.Kind.DOOR, 0, 1, Double.NaN).twoWay(), "costs NaN");
    refused(() -> search.begin(router, 0, 1, 0, 1, 65, 10, null), "range");
    refused(() -> search.begin(router, 0, Double.NaN, 0, 1, 1, 10, null), "not a point");
  }

  private static void refused(Runnable call, String message) {
    assertThatThrownBy(call::run)
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }
}
