package dev.bestir.sandbox.run;

import dev.bestir.engine.Engine;
import dev.bestir.inspector.Inspector;
import dev.bestir.profile.Profiles;
import dev.bestir.sandbox.UnusableInputException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds a run to real time, beside an inspector that may pause it, step it and reload it. */
final class InspectedRun implements Inspector.Loop, AutoCloseable {
  private static final long POLL_NANOS = 10_000_000;

  /** A run that falls further behind than this doesn't try to catch up. */
  private static final long MAX_LAG_NANOS = 250_000_000;

  private final Engine engine;
  private final Inspector inspector;
  private final @Nullable FolderWatch profiles;
  private final AtomicInteger steps = new AtomicInteger();
  private volatile boolean paused;
  private volatile double speed = 1;
  private long lastDue = System.nanoTime();

  /**
   * Starts the inspector and prints its link. An edit to the folder, if any, reloads all the
   * profiles.
   */
  InspectedRun(
      String name, Engine engine, int port, @Nullable Path folder, Profiles all, PrintWriter out) {
    this.engine = engine;
    this.profiles = folder == null ? null : new FolderWatch(folder);
    try {
      Inspector.Builder builder = Inspector.builder().port(port).allowOrders().allowPause(this);
      if (folder != null) {
        builder.allowReload(running -> running.reload(all));
      }
      inspector = builder.start().add(name, engine);
    } catch (IllegalArgumentException | UncheckedIOException e) {
      throw new UnusableInputException("--inspect: " + e.getMessage());
    }
    out.println("Inspector: " + inspector.uri());
    out.println(
        folder == null
            ? "To edit the profiles while it runs, give --profiles DIR."
            : "Edit the profiles in " + folder + ", and the run picks the changes up.");
    out.flush();
  }

  /** Returns the folder from which the jar's profiles were built, when run in a clone. */
  static @Nullable Path sourcesOf(Engine engine) {
    return Stream.of(Path.of("profiles"), Path.of("profiles-dungeon"))
        .filter(
            folder ->
                engine.archetypes().stream()
                    .allMatch(name -> Files.exists(folder.resolve(name + ".yaml"))))
        .findFirst()
        .orElse(null);
  }

  /** Serves the inspector until a tick of this length is due. Returns false if interrupted. */
  boolean awaitTick(long nanos) {
    while (!Thread.currentThread().isInterrupted()) {
      long now = System.nanoTime();
      if (profiles != null && profiles.hasChanged(now)) {
        inspector.reload();
      }
      engine.drain();
      long due = lastDue + Math.round((double) nanos / speed);
      if (paused ? steps.getAndUpdate(left -> Math.max(0, left - 1)) > 0 : now - due >= 0) {
        lastDue = paused || now - due > MAX_LAG_NANOS ? now : due;
        return true;
      }
      LockSupport.parkNanos(paused ? POLL_NANOS : Math.min(POLL_NANOS, due - now));
    }
    return false;
  }

  @Override
  public void setPaused(boolean paused) {
    steps.set(0);
    this.paused = paused;
  }

  @Override
  public void step() {
    steps.incrementAndGet();
  }

  @Override
  public void setSpeed(double speed) {
    this.speed = speed;
  }

  @Override
  public void close() {
    inspector.close();
  }
}
