package dev.bestir.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.tree.Reason;
import dev.bestir.world.route.Abilities;
import dev.bestir.world.route.Cells;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.ShapedTerrain;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.Voxel;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/**
 * Counts the cells read in each tick, while 200 agents all set out at once on trips of 30 cells
 * over wooded hills of 512 by 512 cells. The manual quotes what it prints.
 */
class TerrainReadsTest {
  private static final int SIDE = 512;
  private static final int AGENTS = 200;

  private static final int STEPS_IN_A_TICK = 10_000;

  /** What an agent reads for itself, to stand, to stride and to look for a straight way. */
  private static final int FOR_AN_AGENT = 100;

  private final int[] heights = new int[SIDE * SIDE];
  private long reads;

  TerrainReadsTest() {
    for (int i = 0; i < heights.length; i++) {
      int x = i % SIDE;
      int z = i / SIDE;
      double hill = 4 * (StrictMath.sin(x / 13.0) + StrictMath.cos(z / 17.0));
      heights[i] = (int) Math.round(hill) + (x % 4 == 3 && z % 4 == 3 ? 5 : 0);
    }
  }

  @Test
  void onShapedTerrainNoTickReadsMoreThanTheBudgetAndAShareForEachAgent() {
    ShapedTerrain shaped =
        (x, y, z) ->
            switch (cell(x, y, z)) {
              case Terrain.OPEN -> Voxel.AIR;
              case Terrain.SOLID -> Voxel.SOLID;
              default -> Voxel.UNLOADED;
            };

    assertThat(mostInATick("shaped", new RouteMap(shaped)))
        .isLessThan(4 * STEPS_IN_A_TICK + AGENTS * FOR_AN_AGENT);
  }

  @Test
  void plainTerrainIsReadOutsideTheBudgetOnlyUntilItIsPrepared() {
    Terrain plain =
        new Terrain() {
          @Override
          public int cell(int x, int y, int z) {
            return TerrainReadsTest.this.cell(x, y, z);
          }

          @Override
          public boolean isFlat() {
            return false;
          }
        };
    long unprepared = mostInATick("plain", new RouteMap(plain));
    RouteMap map = new RouteMap(plain);
    reads = 0;
    map.router(Abilities.WALKER.withHitbox(Host.BOX))
        .prepare(Cells.of(0, -8, 0), Cells.of(SIDE - 1, 13, SIDE - 1));
    System.out.println("to prepare: " + reads);

    assertThat(mostInATick("prepared", map))
        .isLessThan(50 * STEPS_IN_A_TICK)
        .isLessThan(unprepared / 10);
  }

  private int cell(int x, int y, int z) {
    reads++;
    if (x < 0 || x >= SIDE || z < 0 || z >= SIDE) {
      return Terrain.UNLOADED;
    }
    return y < heights[z * SIDE + x] ? Terrain.SOLID : Terrain.OPEN;
  }

  private long mostInATick(String name, RouteMap map) {
    Host host = new Host(map);
    Scene scene = new Scene(host, "body: {speed: 4, spacing: 0}");
    SplittableRandom random = new SplittableRandom(1);
    List<Scene.Errand> errands = new ArrayList<>();
    for (int i = 0; i < AGENTS; i++) {
      int x = 2 * random.nextInt(SIDE / 2 - 16);
      int z = 2 * random.nextInt(SIDE / 2 - 16);
      host.poses[i] = new Pose();
      host.poses[i].set(x + 0.5, heights[z * SIDE + x], z + 0.5, 1, 0);
      long goal = Places.of(x + 24.5, heights[(z + 18) * SIDE + x + 24], z + 18.5);
      errands.add(scene.send(scene.engine.attach(i, "npc"), goal));
    }
    long[] most = {0};
    reads = 0;
    scene.afterTick =
        () -> {
          most[0] = Math.max(most[0], reads);

          reads = 0;
        };
    for (Scene.Errand errand : errands) {
      assertThat(scene.finish(errand)).isEqualTo(Reason.DONE);
    }
    System.out.println(name + ": at most " + most[0] + " reads in a tick");
    return most[0];
  }

  private static final class Host implements Bodies, Ground {
    static final Hitbox BOX = Hitbox.of(0.6, 1.8);

    final Pose[] poses = new Pose[AGENTS];
    private final RouteMap map;

    Host(RouteMap map) {
      this.map = map;
    }

    @Override
    public RouteMap routeMap() {
      return map;
    }

    @Override
    public Hitbox hitbox(long entity) {
      return BOX;
    }

    @Override
    public boolean locate(long entity, Pose into) {
      copy(poses[(int) entity], into);
      return true;
    }

    @Override
    public void near(double x, double y, double z, double radius, Visitor visitor) {}

    @Override
    public void move(long entity, Pose to, Move how) {
      copy(to, poses[(int) entity]);
    }

    private static void copy(Pose from, Pose to) {
      to.set(from.x(), from.y(), from.z(), from.facingX(), from.facingZ());
    }
  }
}
