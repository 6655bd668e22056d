package dev.bestir.engine;

import dev.bestir.engine.internal.snapshot.RecordingData;
import dev.bestir.engine.internal.snapshot.RecordingFile;
import dev.bestir.engine.internal.snapshot.RecordingParts;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link FlightRecorder} held at one moment. It is all plain text and numbers, so it can be
 * read without the domains. Immutable. Times are game milliseconds, and lists are oldest first.
 */
public sealed interface Recording permits RecordingData {
  /**
   * Reads a file.
   *
   * @throws SnapshotException if it isn't a recording, or is damaged, newer or over 256 MB
   * @throws java.io.UncheckedIOException if it can't be read
   */
  static Recording read(Path file) {
    return RecordingFile.read(file);
  }

  /**
   * Writes a file, as {@link AtomicFile#write} does. Safe from any thread.
   *
   * @throws java.io.UncheckedIOException if it can't be written
   */
  default void write(Path file) {
    AtomicFile.write(file, RecordingFile.encode(this));
  }

  /** Returns the time since which it holds every entry. */
  long from();

  /** Returns when it was taken. */
  long to();

  /**
   * Returns the agents that were attached then, and any others that it mentions. Those that had one
   * entity id are listed in the order in which they had it.
   */
  List<Actor> agents();

  /** Returns what the agents did. */
  List<Entry> entries();

  /** Returns one entity's entries. */
  default List<Entry> entriesOf(long entity) {
    return entries().stream().filter(entry -> entry.entity() == entity).toList();
  }

  /** Returns where the FULL agents were, about once a second. */
  List<Position> positions();

  /** Returns the host's calendar, about once a second. */
  List<CalendarTime> calendar();

  /** Returns the land round the positions when it was taken, or null. */
  @Nullable GroundMap ground();

  /** What an entry tells. Later releases may add constants. */
  enum Kind {
    /**
     * It changed goal, or kept its goal for a new reason. The subject is the new goal, and the
     * detail the last; "" is none.
     */
    GOAL,
    /** It made a choice, such as of a target. The subject is the fact, and the detail its value. */
    CHOICE,
    /** It shelved the goal that is the subject. */
    SHELVED,
    /** A step failed. The subject is its action. */
    FAILED,
    /** Code threw, or a step froze. The subject is what was running. */
    FAULT,
    /** It was detached. Later entries of its entity are another agent's. */
    DETACHED,
    /** It died: its state became {@link Agent.State#DYING}. */
    DIED
  }

  /** Something that an agent did, and why. */
  sealed interface Entry permits RecordingParts.EntryData {
    /** Returns when it happened. */
    long time();

    /** Returns the agent, or {@link dev.bestir.fact.Key#NONE} for a fault outside any agent. */
    long entity();

    /** Returns what happened, which decides what the subject and the detail are. */
    Kind kind();

    /** Returns the goal, fact or action that it is about. */
    String subject();

    /** Returns the last goal or the chosen value, or "". */
    String detail();

    /** Returns the cause, in words. */
    String why();
  }

  /** An agent, as it was at the end or when it was detached. */
  sealed interface Actor permits RecordingParts.ActorData {
    /** Returns the host's id for it. */
    long entity();

    /** Returns the name that the {@link Lens} gave it, or "". */
    String name();

    /** Returns its profile's identifier. */
    String archetype();

    /** Returns its goal, or "". */
    String goal();
  }

  /** Where an agent was on the {@link Lens}'s map, to a sixteenth of a unit. */
  sealed interface Position permits RecordingParts.PositionData {
    /** Returns when it was there. */
    long time();

    /** Returns the agent. */
    long entity();

    /** Returns the distance across the map. */
    double x();

    /** Returns the distance down the map. */
    double y();
  }

  /** The host's calendar at a time. */
  sealed interface CalendarTime permits RecordingParts.ClockData {
    /** Returns when it was read. */
    long time();

    /** Returns the day's number. */
    int day();

    /** Returns the hour, to a second. */
    double hour();
  }

  /** The land, as square cells. */
  sealed interface GroundMap permits RecordingParts.GroundData {
    /** Returns the left edge. */
    long x();

    /** Returns the top edge. */
    long y();

    /** Returns the side of a cell. */
    long side();

    /**
     * Returns the rows from the top. A cell is the ordinal of its {@link Lens.Surface} as a digit,
     * or a space for none.
     */
    List<String> rows();
  }
}
