package dev.bestir.engine.internal.snapshot;

import dev.bestir.engine.Recording;
import java.util.List;

/** The parts of a recording. JDK 17's Javadoc fails if they are nested in a record. */
public final class RecordingParts {
  private RecordingParts() {}

  public record EntryData(
      long time, long entity, Recording.Kind kind, String subject, String detail, String why)
      implements Recording.Entry {}

  public record ActorData(long entity, String name, String archetype, String goal)
      implements Recording.Actor {}

  public record PositionData(long time, long entity, double x, double y)
      implements Recording.Position {}

  public record ClockData(long time, int day, double hour) implements Recording.CalendarTime {}

  public record GroundData(long x, long y, long side, List<String> rows)
      implements Recording.GroundMap {
    public GroundData {
      rows = List.copyOf(rows);
    }
  }
}
