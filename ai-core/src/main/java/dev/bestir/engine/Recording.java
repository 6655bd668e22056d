package dev.bestir.engine;

import dev.bestir.engine.internal.snapshot.RecordingFile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link FlightRecorder} held at one moment. It is all plain text and numbers, so it can be
 * read without the domains. Immutable. Times are game milliseconds, and lists are oldest first.
 *
 * @param from the time since which it holds every entry
 * @param to when it was taken
 * @param agents the agents that were attached then, and any others that it mentions
 * @param positions where the FULL agents were, about once a second
 * @param calendar the host's calendar, about once a second
 * @param ground the land round the positions when it was taken, or null
 */
public record Recording(
    long from,
    long to,
    List<Actor> agents,
    List<Entry> entries,
    List<Position> positions,
    List<Clock> calendar,
    @Nullable Ground ground) {
  /** Copies the lists. */
  public Recording {
    agents = List.copyOf(agents);
    entries = List.copyOf(entries);
    positions = List.copyOf(positions);
    calendar = List.copyOf(calendar);
  }

  /**
   * Reads a file.
   *
   * @throws SnapshotException if it isn't a recording, or is damaged, newer or over 256 MB
   * @throws java.io.UncheckedIOException if it can't be read
   */
  public static Recording read(Path file) {
    return RecordingFile.read(file);
  }

  /**
   * Writes a file, as {@link AtomicFile#write} does. Safe from any thread.
   *
   * @throws java.io.UncheckedIOException if it can't be written
   */
  public void write(Path file) {
    AtomicFile.write(file, RecordingFile.encode(this));
  }

  /** Returns one entity's entries. */
  public List<Entry> entriesOf(long entity) {
    return entries.stream().filter(entry -> entry.entity() == entity).toList();
  }

  /** What an entry tells. Later releases may add constants. */
  public enum Kind {
    /** It changed goal. The subject is the new goal, and the detail the last; "" is none. */
    GOAL,
    /** It made a choice, such as of a target. The subject is the fact, and the detail its value. */
    CHOICE,
    /** It shelved the goal that is the subject. */
    SHELVED,
    /** A step failed. The subject is its action. */
    FAILED,
    /** Code threw, or a step froze. The subject is what was running. */
    FAULT,
    /** It was detached. */
    LEFT
  }

  /** Something that an agent did, and why. A fault outside any agent has no entity. */
  public record Entry(
      long time, long entity, Kind kind, String subject, String detail, String why) {}

  /** An agent, as it was at the end. Its name and its goal may be "". */
  public record Actor(long entity, String name, String archetype, String goal) {}

  /** Where an agent was on the {@link Lens}'s map, to a sixteenth of a unit. */
  public record Position(long time, long entity, double x, double y) {}

  /** The host's calendar at a time, to a second of its day. */
  public record Clock(long time, int day, double hour) {}

  /**
   * Square cells, from a top left corner. A cell is the ordinal of its {@link Lens.Surface} as a
   * digit, or a space for none.
   */
  public record Ground(long x, long y, long side, List<String> rows) {
    /** Copies the rows. */
    public Ground {
      rows = List.copyOf(rows);
    }
  }
}
