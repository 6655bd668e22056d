package dev.bestir.sandbox.dungeon;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** What happens in the dungeon, a line for each event. Nothing else depends on it. */
final class CombatLog {
  private static final int MOST_KEPT = 10_000;

  private final Deque<Line> kept = new ArrayDeque<>();
  private final LongSupplier clock;
  private Consumer<String> reader = line -> {};

  /** The kinds of line. Their names, in lower case, are in the JSON report. */
  enum Event {
    PARTY,
    TARGET,
    ASSIST,
    CAST,
    CAST_STOPPED,
    HIT,
    HEAL,
    CONTROL,
    PHASE,
    SUMMON,
    ENRAGE,
    EVADE,
    ESCORT,
    DEATH
  }

  private record Line(long millis, Event event, String text) {}

  CombatLog(LongSupplier clock) {
    this.clock = clock;
  }

  void setReader(Consumer<String> lines) {
    reader = lines;
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation isn't on the class path.
  void add(Event event, String format, Object... values) {
    long now = clock.getAsLong();
    Line line = new Line(now, event, String.format(Locale.ROOT, format, values));
    if (kept.size() == MOST_KEPT) {
      kept.removeFirst();
    }
    kept.addLast(line);
    reader.accept(
        String.format(
            Locale.ROOT,
            "%3d:%02d.%d  %s%s",
            now / 60_000,
            now / 1000 % 60,
            now / 100 % 10,
            event == Event.PARTY ? "" : "  ",
            line.text));
  }

  void writeTo(ArrayNode lines) {
    for (Line line : kept) {
      lines
          .addObject()
          .put("seconds", (double) line.millis / 1000)
          .put("event", line.event.name().toLowerCase(Locale.ROOT))
          .put("text", line.text);
    }
  }
}
