package dev.bestir.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * One browser's stream of server-sent events. Its thread asks for a frame, writes it, and only then
 * asks for another, so a slow browser costs the engine less, and never holds it up.
 */
final class BrowserStream {
  private static final long TIMEOUT_MILLIS = 1000;
  private static final long LEAST_PAUSE_MILLIS = 60;

  private final int number;
  private final InspectedEngines zones;
  private final CommandHandler commands;
  private final Semaphore frameRequests = new Semaphore(0);
  private volatile PageView view = PageView.INITIAL;
  private volatile long lastHeard = System.nanoTime();
  private volatile boolean dismissed;

  /**
   * One event. The components' names are JSON fields.
   *
   * @param view the view that the frame was built for
   * @param frame null if there is none just now, for the reason given as the problem
   */
  record Update(
      int viewer,
      List<String> zones,
      String zone,
      CommandHandler.State controls,
      PageView view,
      @Nullable InspectorFrame frame,
      String problem) {}

  BrowserStream(int number, InspectedEngines zones, CommandHandler commands) {
    this.number = number;
    this.zones = zones;
    this.commands = commands;
  }

  void setView(PageView wanted) {
    lastHeard = System.nanoTime();
    if (!wanted.equals(view)) {
      view = wanted;
      requestFrame();
    }
  }

  /** Returns how long it is since the browser posted its view, as a page does while it reads. */
  long silentNanos() {
    return System.nanoTime() - lastHeard;
  }

  /** Ends the stream before its next event. */
  void dismiss() {
    dismissed = true;
    requestFrame();
  }

  /** Cuts short the pause before the next frame. */
  void requestFrame() {
    frameRequests.release();
  }

  /**
   * Ends only by throwing: when the browser goes, is too slow or dismissed, or the inspector
   * closes.
   */
  void stream(OutputStream out) throws IOException, InterruptedException {
    while (true) {
      InspectedEngine zone = zones.namedOrFirst(view.zone());
      if (zone == null) {
        send(out, "", view, null, "No engine has been added");
        pause(TIMEOUT_MILLIS);
        continue;
      }
      FrameBuilder frames = new FrameBuilder(zone);
      String searched = "";
      while (isShown(zone)) {
        String query = view.query();
        if (query.isBlank() || query.equals(searched) || searchAhead(zone, frames, query)) {
          searched = query;
        }
        sendFrame(out, zone, frames);
      }
    }
  }

  /**
   * Runs a new search at every tick boundary, rather than once a frame, for up to a second. Returns
   * whether it ended.
   */
  private boolean searchAhead(InspectedEngine zone, FrameBuilder frames, String query)
      throws InterruptedException {
    long began = System.nanoTime();
    while (query.equals(view.query())
        && System.nanoTime() - began < MILLISECONDS.toNanos(TIMEOUT_MILLIS)) {
      CompletableFuture<Boolean> ended = zone.submit(engine -> frames.search(engine, query));
      try {
        if (ended.get(TIMEOUT_MILLIS, MILLISECONDS)) {
          return true;
        }
      } catch (ExecutionException | TimeoutException e) {
        return false; // The frame meets the same trouble, and reports it.
      } finally {
        ended.cancel(false);
      }
    }
    return false;
  }

  private void sendFrame(OutputStream out, InspectedEngine zone, FrameBuilder frames)
      throws IOException, InterruptedException {
    frameRequests.drainPermits();
    PageView asked = view;
    CompletableFuture<InspectorFrame> answer = zone.submit(engine -> frames.build(engine, asked));
    try {
      while (isShown(zone)) {
        try {
          InspectorFrame frame = answer.get(TIMEOUT_MILLIS, MILLISECONDS);
          send(out, zone.name, asked, frame, "");
          pause(pauseAfter(frame));
          return;
        } catch (TimeoutException e) {
          send(
              out,
              zone.name,
              asked,
              null,
              requireNonNull(HttpStatusException.stalled().getMessage()));
        }
      }
    } catch (ExecutionException e) {
      Throwable cause = requireNonNull(e.getCause());
      send(
          out,
          zone.name,
          asked,
          null,
          cause instanceof HttpStatusException
              ? requireNonNull(cause.getMessage())
              : cause.toString());
      pause(TIMEOUT_MILLIS);
    } finally {
      answer.cancel(false);
    }
  }

  private boolean isShown(InspectedEngine zone) {
    return zone.equals(zones.namedOrFirst(view.zone()));
  }

  /** A crowded map costs more, and shows less of what moves, so it is sent less often. */
  private static long pauseAfter(InspectorFrame frame) {
    if (frame.found() != null && frame.found().searching()) {
      return LEAST_PAUSE_MILLIS;
    }
    int inView = frame.map() == null ? 0 : frame.map().inView();
    return inView > MapDataBuilder.MOST_DOTS
        ? 1000
        : inView > MapDataBuilder.MOST_DOTS / 4 ? 500 : 200;
  }

  private void pause(long millis) throws InterruptedException {
    Thread.sleep(LEAST_PAUSE_MILLIS);
    boolean unused = frameRequests.tryAcquire(millis - LEAST_PAUSE_MILLIS, MILLISECONDS);
  }

  private void send(
      OutputStream out, String zone, PageView asked, @Nullable InspectorFrame frame, String problem)
      throws IOException {
    if (dismissed) {
      throw new IOException("The seat was given to another browser");
    }
    List<String> names = zones.all().stream().map(each -> each.name).toList();
    String json =
        RecordJsonWriter.toJson(
            new Update(number, names, zone, commands.state(), asked, frame, problem));
    DeadlineExecutor.extendDeadline();
    out.write(("data: " + json + "\n\n").getBytes(UTF_8));
    out.flush();
  }
}
