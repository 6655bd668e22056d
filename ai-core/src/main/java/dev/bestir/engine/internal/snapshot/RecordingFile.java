package dev.bestir.engine.internal.snapshot;

import dev.bestir.engine.Recording;
import dev.bestir.engine.SnapshotException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The file format of a recording, which docs/recorder.md describes. */
public final class RecordingFile {
  private static final int MOST_BYTES = 256_000_000;
  private static final int MOST_ITEMS = 6_000_000;
  private static final int LONGEST_TEXT = 1000;
  private static final int MOST_CELLS = 1000;
  private static final double SIXTEENTHS = 16;
  private static final Recording.Kind[] KINDS = Recording.Kind.values();

  private RecordingFile() {}

  public static byte[] encode(Recording recording) {
    ByteSink out = SnapshotEnvelope.begin(1 << 16);
    Map<String, Integer> texts = new HashMap<>();
    out.signed(recording.from());
    out.signed(recording.to());
    out.unsigned(recording.agents().size());
    for (Recording.Actor agent : recording.agents()) {
      out.signed(agent.entity());
      write(out, texts, agent.name(), agent.archetype(), agent.goal());
    }
    out.unsigned(recording.entries().size());
    for (Recording.Entry entry : recording.entries()) {
      out.signed(recording.to() - entry.time());
      out.signed(entry.entity());
      out.unsigned(entry.kind().ordinal());
      write(out, texts, entry.subject(), entry.detail(), entry.why());
    }
    out.unsigned(recording.positions().size());
    for (Recording.Position at : recording.positions()) {
      out.signed(recording.to() - at.time());
      out.signed(at.entity());
      out.signed(Math.round(at.x() * SIXTEENTHS));
      out.signed(Math.round(at.y() * SIXTEENTHS));
    }
    out.unsigned(recording.calendar().size());
    for (Recording.CalendarTime clock : recording.calendar()) {
      out.signed(recording.to() - clock.time());
      out.signed(clock.day());
      out.unsigned(Math.round(clock.hour() * 3600));
    }
    Recording.GroundMap ground = recording.ground();
    out.unsigned(ground == null ? 0 : ground.rows().size());
    if (ground != null && !ground.rows().isEmpty()) {
      ground.rows().forEach(row -> write(out, texts, row));
      out.signed(ground.x());
      out.signed(ground.y());
      out.signed(ground.side());
    }
    return SnapshotEnvelope.RECORDING.seal(out);
  }

  private static void write(ByteSink out, Map<String, Integer> known, String... texts) {
    for (String text : texts) {
      Integer number = known.putIfAbsent(text, known.size());
      out.unsigned(number == null ? known.size() - 1 : number);
      if (number == null) {
        out.text(text.substring(0, Math.min(text.length(), LONGEST_TEXT)));
      }
    }
  }

  public static Recording read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      // A pipe or a device has no size, so the read is bounded too.
      byte[] data = Files.size(file) > MOST_BYTES ? null : in.readNBytes(MOST_BYTES + 1);
      if (data == null || data.length > MOST_BYTES) {
        throw new SnapshotException("The file is too large: a recording is at most 256 MB");
      }
      return decode(SnapshotEnvelope.RECORDING.open(data));
    } catch (IOException e) {
      throw new UncheckedIOException("Can't read " + file + ": " + e, e);
    }
  }

  private static Recording decode(ByteSource in) {
    List<String> known = new ArrayList<>();
    Supplier<String> text =
        () -> {
          int number = in.upTo(Math.min(known.size(), MOST_ITEMS), "a text is missing");
          if (number == known.size()) {
            known.add(in.text());
          }
          return known.get(number);
        };
    long from = in.signed();
    long to = in.signed();
    in.require(from >= 0 && from <= to, "it ends before it begins");
    List<Recording.Actor> agents =
        list(
            in,
            () -> new RecordingParts.ActorData(in.signed(), text.get(), text.get(), text.get()));
    List<Recording.Entry> entries =
        list(
            in,
            () ->
                new RecordingParts.EntryData(
                    to - in.signed(),
                    in.signed(),
                    KINDS[in.upTo(KINDS.length - 1, "an entry is of no known kind")],
                    text.get(),
                    text.get(),
                    text.get()));
    List<Recording.Position> positions =
        list(
            in,
            () ->
                new RecordingParts.PositionData(
                    to - in.signed(),
                    in.signed(),
                    (double) in.signed() / SIXTEENTHS,
                    (double) in.signed() / SIXTEENTHS));
    List<Recording.CalendarTime> calendar =
        list(
            in,
            () ->
                new RecordingParts.ClockData(
                    to - in.signed(),
                    (int) in.signed(),
                    in.upTo(24 * 3600, "an hour is past 24") / 3600.0));
    List<String> rows = list(in, text);
    in.require(
        rows.size() <= MOST_CELLS
            && rows.stream()
                .allMatch(
                    row ->
                        !row.isEmpty()
                            && row.length() <= MOST_CELLS
                            && row.length() == rows.get(0).length()),
        "the ground is not a rectangle of at most 1,000 cells a side");
    Recording.GroundMap ground =
        rows.isEmpty()
            ? null
            : new RecordingParts.GroundData(in.signed(), in.signed(), in.signed(), rows);
    in.requireEnd();
    return new RecordingData(from, to, agents, entries, positions, calendar, ground);
  }

  private static <T> List<T> list(ByteSource in, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    for (int left = in.upTo(MOST_ITEMS, "a list is too long"); left > 0; left--) {
      items.add(item.get());
    }
    return items;
  }
}
