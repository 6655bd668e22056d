package dev.bestir.engine.internal.snapshot;

import dev.bestir.engine.Recording;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A recording, as taken from a recorder or read from a file. */
public record RecordingData(
    long from,
    long to,
    List<Recording.Actor> agents,
    List<Recording.Entry> entries,
    List<Recording.Position> positions,
    List<Recording.CalendarTime> calendar,
    Recording.@Nullable GroundMap ground)
    implements Recording {
  public RecordingData {
    agents = List.copyOf(agents);
    entries = List.copyOf(entries);
    positions = List.copyOf(positions);
    calendar = List.copyOf(calendar);
  }
}
