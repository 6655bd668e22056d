package dev.bestir.testkit.host;

import dev.bestir.world.Pose;
import dev.bestir.world.Segments;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The timed segments of a {@link FlawedServer}. */
final class FlawedSegments implements Segments {
  private record Line(double x, double z, double dx, double dz, long from, long to) {}

  private final FlawedServer server;
  private final Map<Long, Line> lines = new TreeMap<>();

  FlawedSegments(FlawedServer server) {
    this.server = server;
  }

  void forget(long entity) {
    lines.remove(entity);
  }

  @Override
  public void start(long entity, Pose from, Pose to, long fromMillis, long toMillis) {
    if (!server.has(HostFlaw.SEGMENTS_KEEP_THE_FIRST) || !lines.containsKey(entity)) {
      lines.put(
          entity,
          new Line(from.x(), from.z(), to.x() - from.x(), to.z() - from.z(), fromMillis, toMillis));
    }
    if (!server.has(HostFlaw.SEGMENTS_DO_NOT_TURN)) {
      server.body(entity).facingX = to.facingX();
      server.body(entity).facingZ = to.facingZ();
    }
  }

  @Override
  public void stop(long entity) {
    if (!server.has(HostFlaw.SEGMENTS_DO_NOT_STOP)) {
      forget(entity);
    }
  }

  @Override
  public void advance(long nowMillis) {
    long now = nowMillis - (server.has(HostFlaw.SEGMENTS_LAG) ? 50 : 0);
    double end = server.has(HostFlaw.SEGMENTS_OVERRUN) ? 1.2 : 1;
    for (long entity : List.copyOf(lines.keySet())) {
      Line line = lines.get(entity);
      double share = Math.min(end, (double) (now - line.from) / (line.to - line.from));
      FlawedServer.Body body = server.body(entity);
      double fromX = body.x;
      double fromZ = body.z;
      server.put(entity, line.x + share * line.dx, line.z + share * line.dz, false);
      if (!server.has(HostFlaw.SEGMENTS_ARE_NOT_REPORTED)) {
        server.events.advanced(entity, fromX, 0, fromZ, body.x, 0, body.z);
      }
      if (share == end) {
        forget(entity);
      }
    }
  }
}
