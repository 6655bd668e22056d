package dev.bestir.bench;

import dev.bestir.inspector.Inspector;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * What the inspector adds to a tick. Read the counters, as ratios to {@code bareMillis}.
 *
 * <p>Frames are paced by the clock, so ticking flat out would hide their cost. Instead four zones
 * of one seed, which do the very same work, are ticked side by side at 20 Hz in changing order.
 */
@State(Scope.Benchmark)
@Fork(
    value = 1,
    jvmArgs = {"-Xms2g", "-Xmx2g"})
@Warmup(iterations = 1, time = 15)
@Measurement(iterations = 4, time = 10)
public class InspectorBenchmark {
  private static final int LEAD_IN_TICKS = 200;
  private static final long SELECTED = 3;
  private static final double NEAR_SIDE = 128;
  private static final Pattern VIEWER = Pattern.compile("\"viewer\":(\\d+)");

  @Param("100000")
  int agents;

  private TwinZones zones = new TwinZones(0, 0);
  private final List<Inspector> inspectors = new ArrayList<>();
  private final List<AtomicInteger> framesRead = new ArrayList<>();

  /** The time spent in each zone's ticks. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Spent {
    private final long[] nanos = new long[4];

    public long ticks;

    @Setup(Level.Iteration)
    public void clear() {
      Arrays.fill(nanos, 0);
      ticks = 0;
    }

    /** With no inspector. */
    public double bareMillis() {
      return (double) nanos[0] / 1e6;
    }

    /** With an inspector that nobody is looking at. */
    public double idleMillis() {
      return (double) nanos[1] / 1e6;
    }

    /** With a browser that has an agent selected, and a square of 128 cells in view. */
    public double watchedNearMillis() {
      return (double) nanos[2] / 1e6;
    }

    /** With a browser that has an agent selected, and the whole zone in view. */
    public double watchedWholeMillis() {
      return (double) nanos[3] / 1e6;
    }
  }

  @Setup
  public void start() throws IOException, InterruptedException {
    zones = new TwinZones(4, agents);
    // The selected agent must outlive the run.
    for (int zone = 0; zone < 4; zone++) {
      zones.get(zone).world().setToughness(SELECTED, 100);
    }
    // Every zone starts from a compacted heap.
    System.gc();
    for (int zone = 1; zone < 4; zone++) {
      inspectors.add(Inspector.start(zones.get(zone).engine()));
    }
    for (int tick = 0; tick < LEAD_IN_TICKS; tick++) {
      zones.tick(new long[4]);
    }
    watch(inspectors.get(1).uri(), NEAR_SIDE);
    watch(inspectors.get(2).uri(), zones.get(0).world().sizeX());
  }

  private void watch(URI page, double side) throws IOException, InterruptedException {
    HttpClient client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    InputStream stream =
        client
            .send(
                HttpRequest.newBuilder(page.resolve("events")).build(),
                HttpResponse.BodyHandlers.ofInputStream())
            .body();
    BufferedReader events =
        new BufferedReader(new InputStreamReader(stream, StandardCharsets.UTF_8));
    Matcher viewer = VIEWER.matcher(events.readLine());
    if (!viewer.find()) {
      throw new IllegalStateException("The stream names no viewer");
    }
    String view =
        "viewer=%s&selected=%d&minX=0&minY=0&maxX=%s&maxY=%s"
            .formatted(viewer.group(1), SELECTED, side, side);
    client.send(
        HttpRequest.newBuilder(page.resolve("view"))
            .POST(HttpRequest.BodyPublishers.ofString(view))
            .build(),
        HttpResponse.BodyHandlers.discarding());
    AtomicInteger frames = new AtomicInteger();
    framesRead.add(frames);
    Thread reader = new Thread(() -> count(events, frames));
    reader.setDaemon(true);
    reader.start();
  }

  private static void count(BufferedReader events, AtomicInteger frames) {
    try {
      events
          .lines()
          .filter(line -> line.contains("\"dots\":[{") && line.contains("\"verdict\""))
          .forEach(line -> frames.incrementAndGet());
    } catch (UncheckedIOException closed) {
      frames.set(0);
    }
  }

  @Benchmark
  public void tickAt20Hz(Spent spent) {
    long due = System.nanoTime() + TwinZones.TICK_NANOS;
    zones.tick(spent.nanos);
    spent.ticks++;
    LockSupport.parkNanos(due - System.nanoTime());
  }

  @TearDown(Level.Iteration)
  public void requireFrames() {
    if (framesRead.stream().anyMatch(frames -> frames.getAndSet(0) == 0)) {
      throw new IllegalStateException("A browser was shown no map or no agent");
    }
  }

  @TearDown
  public void stop() {
    inspectors.forEach(Inspector::close);
  }
}
