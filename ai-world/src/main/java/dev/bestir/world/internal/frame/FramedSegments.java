package dev.bestir.world.internal.frame;

import dev.bestir.world.Pose;
import dev.bestir.world.Segments;
import dev.bestir.world.WorldFrame;

/** A host's segments, in an engine's cells. */
record FramedSegments(Segments host, WorldFrame frame, Pose start, Pose end) implements Segments {
  @Override
  public void start(long entity, Pose from, Pose to, long fromMillis, long toMillis) {
    FramedBodies.toHost(frame, from, start);
    FramedBodies.toHost(frame, to, end);
    host.start(entity, start, end, fromMillis, toMillis);
  }

  @Override
  public void stop(long entity) {
    host.stop(entity);
  }

  @Override
  public void advance(long nowMillis) {
    host.advance(nowMillis);
  }
}
