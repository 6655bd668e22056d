package dev.bestir.inspector;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The streams that are open, by number. The network's buffers can hide for minutes that a client
 * has stopped reading, so when every seat is taken, one that has gone silent gives way.
 */
final class BrowserSeats {
  private static final int SEATS = 8;
  private static final long SILENCE_NANOS = TimeUnit.SECONDS.toNanos(5);

  private final Map<Integer, BrowserStream> streams = new HashMap<>();
  private int opened;

  /** Seats a new stream, which is made from its number, or throws a 503. */
  synchronized BrowserStream take(IntFunction<BrowserStream> open) {
    if (streams.size() == SEATS) {
      BrowserStream silent =
          streams.values().stream()
              .filter(stream -> stream.silentNanos() > SILENCE_NANOS)
              .max(Comparator.comparingLong(BrowserStream::silentNanos))
              .orElseThrow(
                  () -> new HttpStatusException(503, SEATS + " browsers are already watching"));
      silent.dismiss();
      leave(silent);
    }
    BrowserStream stream = open.apply(++opened);
    streams.put(opened, stream);
    return stream;
  }

  synchronized void leave(BrowserStream stream) {
    streams.values().remove(stream);
  }

  synchronized @Nullable BrowserStream numbered(int number) {
    return streams.get(number);
  }

  synchronized void requestFrames() {
    streams.values().forEach(BrowserStream::requestFrame);
  }
}
