package dev.bestir.inspector;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Engine;
import dev.bestir.engine.Recording;
import dev.bestir.profile.SetupException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A web page, on the loopback address, that shows running engines: why each agent does what it
 * does, and what the AI costs. Every method is safe from any thread.
 *
 * <p>It reaches an engine only through the inbox, so a host that stops ticking must call {@link
 * Engine#drain} to keep the page alive. Its threads are daemons.
 */
public final class Inspector implements AutoCloseable {
  private final InspectedEngines zones = new InspectedEngines();
  private final CommandHandler commands;
  private final InspectorServer server;

  private Inspector(Builder options, @Nullable Recording recording) {
    commands = new CommandHandler(options.orders, options.loop, options.reloader);
    server =
        new InspectorServer(options.port, zones, commands, new ReplayHandler(zones, recording));
  }

  /**
   * Starts an inspector that only looks, on a free port.
   *
   * @throws UncheckedIOException if it can't listen
   */
  public static Inspector start(Engine engine) {
    return builder().start().add("zone", engine);
  }

  /** Returns a builder, for a fixed port, several engines or control. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Shows an engine under a name, and returns this inspector. It doesn't keep the engine alive, but
   * the name is free again for certain only after {@link #remove}.
   *
   * @throws IllegalArgumentException if the name is taken, or isn't 1 to 100 characters
   * @throws IllegalStateException if the inspector is closed
   */
  public Inspector add(String name, Engine engine) {
    zones.add(name, engine);
    return this;
  }

  /** Lets go of the engine of this name, if there is one. */
  public void remove(String name) {
    zones.remove(name);
  }

  /** Returns the page's address. It holds the secret token, so whoever has it can use the page. */
  public URI uri() {
    return server.uri();
  }

  /**
   * Has every engine reloaded at its next tick boundary, as the page's button does for one, and
   * shows the outcome in the page. For a host that watches its files.
   *
   * @throws IllegalStateException unless {@link Builder#allowReload} was called
   */
  public void reload() {
    commands.reloadAll(zones.all());
  }

  /** Stops listening, lets go of the engines, and resumes a loop that the page had paused. */
  @Override
  public void close() {
    server.close();
    zones.close();
    commands.resume();
  }

  /**
   * The host's loop, as the page steers it. It starts unpaused at speed 1. These are called one at
   * a time on the inspector's threads, and should only set state for the loop to read.
   */
  public interface Loop {
    /** Stops or resumes ticking. While paused, the loop must call {@link Engine#drain} instead. */
    void setPaused(boolean paused);

    /** Runs one tick, while paused. */
    void step();

    /** Sets how many game seconds pass in a real one, from 0.1 to 100. */
    void setSpeed(double speed);
  }

  /** Sets an inspector up. It can change nothing but what is allowed here. One thread at a time. */
  public static final class Builder {
    private int port;
    private boolean orders;
    private @Nullable Loop loop;
    private @Nullable Consumer<Engine> reloader;

    private Builder() {}

    /**
     * Sets the port. The default, 0, picks a free one.
     *
     * @throws IllegalArgumentException unless it is from 0 to 65,535
     */
    public Builder port(int port) {
      if (port < 0 || port > 65_535) {
        throw new IllegalArgumentException("A port is from 0 to 65535, not " + port);
      }
      this.port = port;
      return this;
    }

    /** Lets the page give agents orders, and reset them. */
    public Builder allowOrders() {
      orders = true;
      return this;
    }

    /** Lets the page pause, step and set the speed. */
    public Builder allowPause(Loop loop) {
      this.loop = requireNonNull(loop);
      return this;
    }

    /**
     * Lets the page reload profiles, by code that runs at a tick boundary. What it throws, such as
     * a {@link SetupException}, is shown in the page.
     */
    public Builder allowReload(Consumer<Engine> reloader) {
      this.reloader = requireNonNull(reloader);
      return this;
    }

    /**
     * Starts an inspector, to which engines are then {@linkplain Inspector#add added}.
     *
     * @throws UncheckedIOException if it can't listen on the port
     */
    public Inspector start() {
      return new Inspector(this, null);
    }

    /**
     * Starts an inspector that shows a recording, and no engine.
     *
     * @throws UncheckedIOException if it can't listen on the port
     */
    public Inspector open(Recording recording) {
      return new Inspector(this, requireNonNull(recording));
    }
  }
}
