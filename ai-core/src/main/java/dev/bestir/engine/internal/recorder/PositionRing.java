package dev.bestir.engine.internal.recorder;

import dev.bestir.engine.Lens;
import dev.bestir.engine.Recording;
import dev.bestir.engine.internal.snapshot.RecordingParts;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.Key;
import java.util.List;

/** The latest positions of agents, among which are readings of the host's calendar. */
final class PositionRing implements Lens.Visitor {
  static final int ENTRY_BYTES = 24;

  /** Coordinates are kept in sixteenths. */
  private static final double SCALE = 16;

  private final ZoneState zone;
  private final long[] words;
  private int next;
  private boolean wrapped;

  PositionRing(ZoneState zone, int capacity) {
    this.zone = zone;
    words = new long[capacity * 3];
  }

  @Override
  public void visit(long entity, double x, double y) {
    add(entity, (int) Math.rint(x * SCALE), (int) Math.rint(y * SCALE));
  }

  void addCalendar() {
    add(Key.NONE, zone.day, (int) (zone.hour * 3600));
  }

  private void add(long entity, int first, int second) {
    words[next] = zone.now;
    words[next + 1] = entity;
    words[next + 2] = (long) first << 32 | Integer.toUnsignedLong(second);
    next += 3;
    if (next == words.length) {
      next = 0;
      wrapped = true;
    }
  }

  void clear() {
    next = 0;
    wrapped = false;
  }

  void copyTo(List<Recording.Position> positions, List<Recording.CalendarTime> calendar) {
    for (int i = 0; i < (wrapped ? words.length : next); i += 3) {
      int at = wrapped ? (next + i) % words.length : i;
      int first = (int) (words[at + 2] >> 32);
      int second = (int) words[at + 2];
      if (words[at + 1] == Key.NONE) {
        calendar.add(new RecordingParts.ClockData(words[at], first, second / 3600.0));
      } else {
        positions.add(
            new RecordingParts.PositionData(
                words[at], words[at + 1], first / SCALE, second / SCALE));
      }
    }
  }
}
