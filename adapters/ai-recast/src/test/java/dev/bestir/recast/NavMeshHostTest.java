package dev.bestir.recast;

import static dev.bestir.recast.Triangles.above;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.bestir.tree.Reason;
import dev.bestir.world.Navigator;
import dev.bestir.world.Pose;
import dev.bestir.world.Walk;
import dev.bestir.world.route.Move;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.detour.NavMeshParams;

class NavMeshHostTest {
  /**
   * A hall with a wall most of the way across at x = 10. East of it, a ramp leads up to a gallery
   * over the hall's end. South of it, beyond a pit, is a yard that a link leads to but not from.
   */
  static final Triangles LEVEL =
      new Triangles()
          .floor(0, 0, 40, 20, 0)
          .wall(10, 0, 10, 16)
          .ramp(20, 0, 30, 5, 0, 4)
          .floor(30, 0, 40, 20, 4)
          .floor(0, 24, 20, 34, 0);

  private static final NavMesh MESH = bake();

  private final List<Move> moves = new ArrayList<>();
  private final PlainBodies bodies =
      new PlainBodies() {
        @Override
        public void move(long entity, Pose to, Move how) {
          double[] from = at(entity);
          super.move(entity, to, how);
          moves.add(how);
          assertThat(how == Move.WALK && LEVEL.block(above(from, 1), above(at(entity), 1)))
              .as("a stride through a wall")
              .isFalse();
        }
      };
  private NavMeshHost host = new NavMeshHost(MESH, bodies);

  private static NavMesh bake() {
    return new NavMeshBaker(LEVEL.geometry(1), 0.4, 2, 0.5)
        .link(new float[] {5, 0, 19.5f}, new float[] {5, 0, 24.5f}, false)
        .bake();
  }

  private Reason walk(long entity, double x, double y, double z, double range) {
    host.startWalk(entity, x, y, z, range, 4);
    return finish(entity, 50);
  }

  private Reason finish(long entity, long tickMillis) {
    for (int tick = 0; tick < 2_000 && host.walkOutcome(entity) == null; tick++) {
      host.advanceWalks(tickMillis);
    }
    return host.walkOutcome(entity);
  }

  private void assertAt(long entity, double... point) {
    assertThat(bodies.at(entity)).containsExactly(point, within(0.25));
  }

  @Test
  void aWalkGoesRoundWallsAndUpRampsAtAnyTickRate() {
    for (long tickMillis : new long[] {16, 50, 3_000}) {
      long body = bodies.add(5, 0, 5);
      host.startWalk(body, 35, 4, 15, 0, 4);
      assertThat(finish(body, tickMillis)).isEqualTo(Reason.DONE);
      assertAt(body, 35, 4, 15);
    }
    assertThat(moves).containsOnly(Move.WALK);
  }

  @Test
  void aWalkKeepsItsSpeedAndStopsInRangeOnlyPastTheLastCorner() {
    long body = bodies.add(2, 0, 18);
    host.startWalk(body, 28, 0, 18, 6, 4);
    for (int tick = 0; tick < 40; tick++) {
      host.advanceWalks(50);
    }
    assertAt(body, 10, 0, 18);
    assertThat(finish(body, 50)).isEqualTo(Reason.DONE);
    assertAt(body, 22, 0, 18);

    long behindTheWall = bodies.add(9, 0, 5);
    assertThat(walk(behindTheWall, 12, 0, 5, 4)).isEqualTo(Reason.DONE);
    assertThat(bodies.at(behindTheWall)[0]).isGreaterThan(10);
  }

  @Test
  void aOneWayLinkIsOneMoveAndLeadsOneWay() {
    long body = bodies.add(15, 0, 10);
    assertThat(host.isReachable(body, 15, 0, 30)).isTrue();
    assertThat(walk(body, 15, 0, 30, 0)).isEqualTo(Reason.DONE);
    assertAt(body, 15, 0, 30);
    assertThat(moves).containsOnlyOnce(Move.PORTAL);

    assertThat(host.isReachable(body, 15, 0, 10)).isFalse();
    assertThat(walk(body, 15, 0, 10, 0)).isEqualTo(Walk.NO_ROUTE);
    assertThat(walk(body, 15, 0, 22, 0)).isEqualTo(Walk.GOAL_BLOCKED);
    host.setSight(LEVEL.geometry(1));
    assertThat(walk(body, 15, 0, 18, 8)).as("in range across the pit").isEqualTo(Reason.DONE);
  }

  @Test
  void aHostMayTakeItsTimeOverALink() {
    Pose[] landing = {null};
    PlainBodies slow =
        new PlainBodies() {
          @Override
          public void move(long entity, Pose to, Move how) {
            assertThat(landing[0]).as("a move in mid-air").isNull();
            if (how == Move.PORTAL) {
              landing[0] = new Pose();
              landing[0].set(to.x(), to.y(), to.z(), 0, 0);
              put(entity, 5, 2, 22);
            } else {
              super.move(entity, to, how);
            }
          }
        };
    host = new NavMeshHost(MESH, slow);
    long body = slow.add(5, 0, 18);
    for (int tick = 0; tick < 60; tick++) {
      host.startWalk(body, 5, 0, 30, 0, 4);
      host.advanceWalks(50);
    }
    slow.put(body, landing[0].x(), landing[0].y(), landing[0].z());
    landing[0] = null;

    assertThat(finish(body, 50)).isEqualTo(Reason.DONE);
    assertThat(slow.at(body)[2]).isCloseTo(30, within(0.1));
  }

  @Test
  void aBodyThatIsThrownOffTheMeshIsPutBackAndGoesOn() {
    long body = bodies.add(2, 0, 2);
    host.startWalk(body, 15, 0, 5, 0, 4);
    host.advanceWalks(50);
    bodies.put(body, -3, -1, 8);

    assertThat(finish(body, 50)).isEqualTo(Reason.DONE);
    assertAt(body, 15, 0, 5);
    assertThat(moves).containsOnlyOnce(Move.TELEPORT);
    assertThat(walk(bodies.add(-30, 0, 8), 15, 0, 5, 0)).isEqualTo(Walk.START_BLOCKED);
  }

  @Test
  void searchesShareABudgetAndAllAreServed() {
    host.setBudget(400, 1_000);
    long[] crowd = LongStream.range(0, 50).map(i -> bodies.add(5, 0, 5)).toArray();
    for (long body : crowd) {
      host.startWalk(body, 35, 4, 15, 0, 4);
    }
    for (int tick = 1; tick <= 40; tick++) {
      host.advanceWalks(50);
      // The last search of a tick may overrun by its set-up, or by the length of its route.
      assertThat(host.searchSteps()).isBetween(20L * tick, 20L * tick + 32);
    }
    assertThat(bodies.at(crowd[49])).containsExactly(5, 0, 5);
    assertThat(LongStream.of(crowd).mapToObj(body -> finish(body, 50))).containsOnly(Reason.DONE);

    host.setBudget(400, 2);
    assertThat(walk(crowd[0], 5, 0, 5, 0)).isEqualTo(Walk.ROUTE_LIMIT);
  }

  @Test
  void aChangeToTheMeshStopsWalksThatItCutsOff() {
    NavMesh mesh = bake();
    host = new NavMeshHost(mesh, bodies);
    long body = bodies.add(5, 0, 5);
    host.startWalk(body, 5, 0, 30, 0, 4);
    host.advanceWalks(50);

    mesh.setPolyFlags(
        mesh.getPolyRefBase(mesh.getTile(0)) | mesh.getTile(0).data.offMeshCons[0].poly, 0);
    host.meshChanged();

    assertThat(finish(body, 50)).isEqualTo(Walk.NO_ROUTE);
    assertThat(host.isReachable(body, 5, 0, 30)).isFalse();
  }

  /** A square of 10 by 10 that is open to the west and the east. */
  private static MeshData tile(int column) {
    NavMeshDataCreateParams tile = new NavMeshDataCreateParams();
    tile.verts = new int[] {0, 0, 0, 0, 0, 10, 10, 0, 10, 10, 0, 0};
    tile.vertCount = 4;
    tile.polys = new int[] {0, 1, 2, 3, 0x8000, 0x800f, 0x8002, 0x800f};
    tile.polyFlags = new int[] {1};
    tile.polyAreas = new int[] {1};
    tile.polyCount = 1;
    tile.nvp = 4;
    tile.tileX = column;
    tile.bmin = new float[] {10 * column, 0, 0};
    tile.bmax = new float[] {10 * column + 10, 2, 10};
    tile.cs = 1;
    tile.ch = 1;
    tile.walkableHeight = 2;
    tile.walkableClimb = 0.5f;
    return NavMeshBuilder.createNavMeshData(tile);
  }

  @Test
  void tilesMayComeAndGo() {
    NavMeshParams grid = new NavMeshParams();
    grid.tileWidth = 10;
    grid.tileHeight = 10;
    grid.maxTiles = 8;
    NavMesh mesh = new NavMesh(grid, 4);
    mesh.addTile(tile(0), 0, 0);
    mesh.addTile(tile(2), 0, 0);
    PlainBodies open = new PlainBodies();
    host = new NavMeshHost(mesh, open);
    long body = open.add(5, 0, 5);
    assertThat(walk(body, 25, 0, 8, 0)).isEqualTo(Walk.NO_ROUTE);

    long bridge = mesh.addTile(tile(1), 0, 0);
    assertThatThrownBy(() -> host.isReachable(body, 15, 0, 5)).hasMessageContaining("meshChanged");
    host.meshChanged();
    assertThat(walk(body, 25, 0, 8, 0)).isEqualTo(Reason.DONE);
    assertThat(open.at(body)).containsExactly(new double[] {25, 0, 8}, within(0.1));

    mesh.removeTile(bridge);
    host.meshChanged();
    assertThat(host.isReachable(body, 5, 0, 5)).isFalse();
  }

  @Test
  void aPortThatThrowsOrCancelsCostsOnlyThatWalk() {
    PlainBodies awkward =
        new PlainBodies() {
          @Override
          public void move(long entity, Pose to, Move how) {
            if (entity == 0) {
              throw new IllegalStateException("broken");
            } else if (entity == 1) {
              host.cancelWalk(entity);
            }
            super.move(entity, to, how);
          }
        };
    host = new NavMeshHost(MESH, awkward);
    for (int i = 0; i < 3; i++) {
      host.startWalk(awkward.add(5, 0, 5), 15, 0, 5, 0, 4);
    }

    assertThat(finish(2, 50)).isEqualTo(Reason.DONE);
    assertThatThrownBy(() -> host.walkOutcome(0)).hasMessage("broken");
    assertThat(host.walkOutcome(1)).isEqualTo(Navigator.NOT_STARTED);
  }

  @Test
  void spotsAndSightAlongTheMeshTellStoreysAndWallsApart() {
    Pose spot = new Pose();
    assertThat(host.nearestSpot(0, 35, 3, 10, 1, spot)).isTrue();
    assertThat(spot.y()).isCloseTo(4, within(0.25));
    assertThat(host.nearestSpot(0, 15, 0, 22, 1, spot)).isFalse();
    assertThat(host.canGoStraight(0, 15, 0, 10, 35, 0, 10)).isTrue();
    assertThat(host.canGoStraight(0, 15, 0, 10, 35, 4, 10)).isFalse();
    assertThat(host.canSee(2, 1.5, 5, 9.9, 1, 5)).isTrue();
    assertThat(host.canSee(2, 1.5, 5, 10.2, 1, 5)).isFalse();
    assertThat(host.canSee(35, 1.5, 10, 36, 5, 10)).isFalse();
    assertThat(host.canSee(15, 1.5, 18, 15, 1.5, 26)).as("across the pit").isFalse();
    assertThat(host.setSight(LEVEL.geometry(1)).canSee(15, 1.5, 18, 15, 1.5, 26)).isTrue();
  }

  @Test
  void sightByTrianglesAgreesWithTestingEachOfThem() {
    SplittableRandom random = new SplittableRandom(1);
    Triangles level = new Triangles();
    int blocked = 0;
    for (int size = 0; size < 70; size++) {
      int x = random.nextInt(30);
      int z = random.nextInt(30);
      level.wall(x, z, x + random.nextInt(4), z + random.nextInt(4));
      LevelGeometry geometry = level.geometry(1);
      for (int ray = 0; ray < 200; ray++) {
        double[] a = {random.nextDouble(30), random.nextDouble(4), random.nextDouble(30)};
        double[] b = {ray % 4 == 0 ? a[0] : random.nextDouble(30), a[1], random.nextDouble(30)};
        b[1] += ray % 2 * random.nextDouble(-2, 2);
        assertThat(geometry.canSee(a[0], a[1], a[2], b[0], b[1], b[2]))
            .isNotEqualTo(level.block(a, b));
        blocked += level.block(a, b) ? 1 : 0;
      }
    }
    assertThat(blocked).isBetween(2_000, 12_000);
  }

  @Test
  void followingRoutesAndSeeingByTrianglesAllocateNothing() {
    PlainBodies quiet = new PlainBodies();
    host = new NavMeshHost(MESH, quiet).setSight(LEVEL.geometry(1));
    host.startWalk(quiet.add(5, 0, 5), 35, 4, 15, 0, 1);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int tick = 0; tick < 100; tick++) {
        host.advanceWalks(50);
        host.canSee(2, 1, 5, 30, 1, 5);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isZero();
    assertThat(host.walkOutcome(0)).isNull();
    assertThat(quiet.at(0)[0]).isGreaterThan(10);
  }

  @Test
  void badLevelsAreRefusedWithTheirCause() {
    float[] corners = {0, 0, 0, 0, 0, 9, 9, 0, 0};
    assertThatThrownBy(() -> LevelGeometry.of(corners, new int[] {1, 2, 3}))
        .hasMessageContaining("Triangle 0 names vertex 3");
    assertThatThrownBy(() -> LevelGeometry.of(corners, new int[0])).hasMessageContaining("9 and 0");
    LevelGeometry upsideDown = LevelGeometry.of(corners, new int[] {2, 1, 0});
    assertThatThrownBy(new NavMeshBaker(upsideDown, 0.4, 2, 0.5)::bake)
        .hasMessageContaining("counter-clockwise");
    assertThatThrownBy(new NavMeshBaker(LEVEL.geometry(100), 0.4, 2, 0.5)::bake)
        .hasMessageContaining("level's units");
    for (float[] far : new float[][] {{15, 0, 22}, {99, 0, 5}}) {
      NavMeshBaker baker = new NavMeshBaker(LEVEL.geometry(1), 0.4, 2, 0.5);
      assertThatThrownBy(baker.link(new float[] {5, 0, 5}, far, true)::bake)
          .hasMessageContaining("The link from [5.0, 0.0, 5.0]");
    }
  }
}
