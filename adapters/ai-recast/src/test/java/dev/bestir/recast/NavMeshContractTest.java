package dev.bestir.recast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.testkit.host.HostCheck;
import dev.bestir.testkit.host.TestHost;
import dev.bestir.world.Bodies;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Move;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.recast4j.detour.NavMesh;

class NavMeshContractTest {
  @Test
  void theMeshKeepsTheContractsOfItsPorts() {
    assertThat(HostCheck.verify(new Level(), 20, 0, 20).unchecked())
        .noneMatch(line -> line.matches("(Navigator|Sight|SpotPicker|Walls).*"));
  }

  /** Bakes the level again when its walls have changed. */
  private static final class Level implements TestHost, Bodies {
    private final Map<Long, Pose> poses = new TreeMap<>();
    private final Set<List<Double>> walls = new LinkedHashSet<>();
    private final NavMesh mesh = bake();
    private final NavMeshHost ports = new NavMeshHost(mesh, this);
    private boolean edited;
    private Engine engine;
    private long last;

    private NavMesh bake() {
      Triangles level = new Triangles().floor(0, 0, 40, 40, 0);
      for (List<Double> wall : walls) {
        double x = wall.get(0);
        double z = wall.get(1);
        level.wall(x - 0.5, z, x + 0.5, z).wall(x, z - 0.5, x, z + 0.5);
      }
      return new NavMeshBaker(level.geometry(1), 0.4, 2, 0.5).bake();
    }

    @Override
    public Engine start(EngineBuilder builder) {
      engine = builder.host(this).host(ports).build();
      return engine;
    }

    @Override
    public void tick(Engine ticked) {
      if (edited) {
        edited = false;
        mesh.updateTile(bake().getTile(0).data, 0);
        ports.meshChanged();
      }
      TestHost.super.tick(ticked);
    }

    @Override
    public boolean setWall(double x, double y, double z, boolean present) {
      edited = present ? walls.add(List.of(x, z)) : walls.remove(List.of(x, z));
      return true;
    }

    @Override
    public long spawn(String archetype, double x, double y, double z) {
      poses.computeIfAbsent(++last, entity -> new Pose()).set(x, y, z, 1, 0);
      return engine.attach(last, archetype).entity();
    }

    @Override
    public void remove(long entity) {
      poses.remove(entity);
      engine.gone(entity);
    }

    @Override
    public boolean locate(long entity, Pose into) {
      Pose pose = poses.get(entity);
      if (pose != null) {
        into.set(pose.x(), pose.y(), pose.z(), pose.facingX(), pose.facingZ());
      }
      return pose != null;
    }

    @Override
    public void near(double x, double y, double z, double radius, Visitor visitor) {
      for (Map.Entry<Long, Pose> body : poses.entrySet()) {
        Pose at = body.getValue();
        if (!visitor.visit(body.getKey(), at.x(), at.y(), at.z())) {
          return;
        }
      }
    }

    @Override
    public void move(long entity, Pose to, Move how) {
      poses.get(entity).set(to.x(), to.y(), to.z(), to.facingX(), to.facingZ());
    }
  }
}
