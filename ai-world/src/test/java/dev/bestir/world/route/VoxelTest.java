package dev.bestir.world.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class VoxelTest {
  private final BlockWorld world = new BlockWorld(8, 4, 8);
  private final RouteMap map = new RouteMap(world);

  @Test
  void shapesSizesAndCostsThatAreOutOfRangeAreRefused() {
    List<ThrowingCallable> wrong =
        List.of(
            () -> Voxel.floor(0),
            () -> Voxel.floor(Double.NaN),
            () -> Voxel.AIR.withBox(0, 0, 0, 1, 1.6, 1),
            () -> Voxel.AIR.withBox(-0.1, 0, 0, 1, 1, 1),
            () -> Voxel.AIR.withBox(0, 0, 0.5, 1, 1, 0.5),
            () -> Voxel.AIR.withKind("ice", 0.5),
            () -> Hitbox.of(0, 1),
            () -> Hitbox.of(1, 17),
            () -> Hitbox.of(Double.NaN, 1),
            () -> Abilities.WALKER.withCost("mud", Double.NaN),
            () -> Abilities.WALKER.withCost("mud", 101),
            () -> Abilities.WALKER.withStepHeight(3.0),
            () -> Abilities.WALKER.withLocomotion(),
            () -> Abilities.WALKER.withLocomotion(Locomotion.CLIMB));

    wrong.forEach(call -> assertThatIllegalArgumentException().isThrownBy(call));
  }

  @Test
  void aShapedTerrainThatCallsItselfFlatIsRefused() {
    ShapedTerrain flat =
        new ShapedTerrain() {
          @Override
          public Voxel voxel(int x, int y, int z) {
            return Voxel.AIR;
          }

          @Override
          public boolean isFlat() {
            return true;
          }
        };

    assertThatIllegalArgumentException()
        .isThrownBy(() -> new RouteMap(flat))
        .withMessageContaining("flat");
  }

  @Test
  void equalAbilitiesShareARouterInWhateverOrderTheyWereMade() {
    Abilities one = Abilities.WALKER.withCost("a", 2).withCost("b", 3);

    assertThat(map.router(one))
        .isSameAs(map.router(Abilities.WALKER.withCost("b", 3).withCost("a", 2)))
        .isSameAs(map.router(one.withLocomotion(Locomotion.WALK).withHitbox(Hitbox.POINT)))
        .isNotSameAs(map.router(one.withCost("b", 4)));
  }

  @Test
  void aShapedTerrainAlsoReadsAsAPlainOne() {
    List<Voxel> voxels =
        List.of(
            Voxel.AIR,
            BlockWorld.SLAB,
            BlockWorld.FENCE,
            Voxel.WATER,
            Voxel.AIR.withKind("web", 50),
            Voxel.UNLOADED);
    ShapedTerrain row = (x, y, z) -> voxels.get(x);

    assertThat(List.of(0, 1, 2, 3, 4, 5).stream().map(x -> row.cell(x, 0, 0)))
        .containsExactly(
            Terrain.OPEN,
            Terrain.SOLID,
            Terrain.BARRIER,
            Terrain.BARRIER,
            Terrain.MAX_COST,
            Terrain.UNLOADED);
  }

  @Test
  void sightPassesOverASlabAndThroughGlassAndWaterButABlowDoesNotPassGlass() {
    world.set(3, 0, 1, BlockWorld.SLAB);
    world.set(3, 0, 3, BlockWorld.GLASS);
    world.set(3, 0, 5, Voxel.WATER);

    assertThat(map.canSee(0.5, 0.6, 1.5, 6.5, 0.6, 1.5)).isTrue();
    assertThat(map.canSee(0.5, 0.4, 1.5, 6.5, 0.4, 1.5)).isFalse();
    assertThat(map.canSee(0.5, 0.5, 3.5, 6.5, 0.5, 3.5)).isTrue();
    assertThat(map.canTouch(0.5, 0.5, 3.5, 6.5, 0.5, 3.5)).isFalse();
    assertThat(map.canTouch(0.5, 0.5, 3.5, 3.5, 0.5, 3.5)).isTrue();
    assertThat(map.canTouch(0.5, 0.5, 5.5, 6.5, 0.5, 5.5)).isTrue();
  }

  @Test
  void noRaySlipsBetweenBlocksThatTouchAtAnEdgeOrThroughAPaneInItsOwnCell() {
    world.set(3, 0, 2, Voxel.SOLID);
    world.set(2, 0, 3, Voxel.SOLID);
    world.set(6, 0, 6, BlockWorld.FENCE);

    assertThat(map.canSee(1.5, 0.5, 1.5, 4.5, 0.5, 4.5)).isFalse();
    assertThat(map.canTouch(6.1, 0.5, 6.5, 7.5, 0.5, 6.5)).isFalse();
    assertThat(map.canTouch(6.9, 0.5, 6.5, 7.5, 0.5, 6.5)).isTrue();
  }
}
