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
final class Viewer {
  private static final long PATIENCE_MILLIS = 1000;
  private static final long LEAST_PAUSE_MILLIS = 60;

  private final int number;
  private final Zones zones;
  private final Commands commands;
  private final Semaphore nudges = new Semaphore(0);
  private volatile View view = View.FIRST;

  /**
   * One event.
   *
   * @param view what the frame answers
   * @param frame null if there is none just now, for the reason given as the problem
   */
  record Update(
      int viewer,
      List<String> zones,
      String zone,
      Commands.State controls,
      View view,
      @Nullable Frame frame,
      String problem) {}

  Viewer(int number, Zones zones, Commands commands) {
    this.number = number;
    this.zones = zones;
    this.commands = commands;
  }

  void look(View wanted) {
    view = wanted;
    nudge();
  }

  /** Has the next frame taken soon. */
  void nudge() {
    nudges.release();
  }

  /** Ends only by throwing: when the browser goes, is too slow, or the inspector closes. */
  void stream(OutputStream out) throws IOException, InterruptedException {
    while (true) {
      Zone zone = zones.namedOrFirst(view.zone());
      if (zone == null) {
        send(out, "", view, null, "No engine has been added");
        pause(PATIENCE_MILLIS);
        continue;
      }
      Camera camera = new Camera(zone);
      try {
        while (isShown(zone)) {
          film(out, zone, camera);
        }
      } finally {
        zone.chore(camera::stopWatching);
      }
    }
  }

  private void film(OutputStream out, Zone zone, Camera camera)
      throws IOException, InterruptedException {
    nudges.drainPermits();
    View asked = view;
    CompletableFuture<Frame> answer = zone.ask(engine -> camera.take(engine, asked));
    try {
      while (isShown(zone)) {
        try {
          Frame frame = answer.get(PATIENCE_MILLIS, MILLISECONDS);
          send(out, zone.name, asked, frame, "");
          pause(pauseAfter(frame));
          return;
        } catch (TimeoutException e) {
          send(out, zone.name, asked, null, requireNonNull(Refusal.stalled().getMessage()));
        }
      }
    } catch (ExecutionException e) {
      Throwable cause = requireNonNull(e.getCause());
      send(
          out,
          zone.name,
          asked,
          null,
          cause instanceof Refusal ? requireNonNull(cause.getMessage()) : cause.toString());
      pause(PATIENCE_MILLIS);
    } finally {
      answer.cancel(false);
    }
  }

  private boolean isShown(Zone zone) {
    return zone.equals(zones.namedOrFirst(view.zone()));
  }

  /** A crowded map costs more, and shows less of what moves, so it is taken less often. */
  private static long pauseAfter(Frame frame) {
    int inView = frame.map() == null ? 0 : frame.map().inView();
    return inView > Survey.MOST_DOTS ? 1000 : inView > Survey.MOST_DOTS / 4 ? 500 : 200;
  }

  private void pause(long millis) throws InterruptedException {
    Thread.sleep(LEAST_PAUSE_MILLIS);
    boolean unused = nudges.tryAcquire(millis - LEAST_PAUSE_MILLIS, MILLISECONDS);
  }

  private void send(
      OutputStream out, String zone, View asked, @Nullable Frame frame, String problem)
      throws IOException {
    List<String> names = zones.all().stream().map(each -> each.name).toList();
    String json = Json.of(new Update(number, names, zone, commands.state(), asked, frame, problem));
    Workers.extendDeadline();
    out.write(("data: " + json + "\n\n").getBytes(UTF_8));
    out.flush();
  }
}
