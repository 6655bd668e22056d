package dev.bestir.engine.internal.snapshot;

import dev.bestir.engine.Recording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A recording and its parts, as taken from a recorder or read from a file. */
public record RecordingData(
    long from,
    long to,
    List<Recording.Actor> agents,
    List<Recording.Entry> entries,
    List<Recording.Position> positions,
    List<Recording.Clock> calendar,
    Recording.@Nullable Ground ground)
    implements Recording {
  public RecordingData {
    agents = List.copyOf(agents);
    entries = List.copyOf(entries);
    positions = List.copyOf(positions);
    calendar = List.copyOf(calendar);
  }

  public record EntryData(
      long time, long entity, Kind kind, String subject, String detail, String why)
      implements Entry {}

  public record ActorData(long entity, String name, String archetype, String goal)
      implements Actor {}

  public record PositionData(long time, long entity, double x, double y) implements Position {}

  public record ClockData(long time, int day, double hour) implements Clock {}

  public record GroundData(long x, long y, long side, List<String> rows)
      implements Recording.Ground {
    public GroundData {
      rows = List.copyOf(rows);
    }
  }
}
