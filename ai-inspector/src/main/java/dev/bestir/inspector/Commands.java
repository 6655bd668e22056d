package dev.bestir.inspector;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Order;
import dev.bestir.profile.SetupException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries out what the page asks for, as far as the host allows. */
final class Commands {
  private static final long PATIENCE_SECONDS = 3;
  private static final int MOST_PROBLEMS = 100;

  private final boolean orders;
  private final Inspector.@Nullable Loop loop;
  private final @Nullable Consumer<Engine> reloader;
  private volatile boolean paused;
  private volatile double speed = 1;

  record State(boolean orders, boolean loop, boolean reload, boolean paused, double speed) {}

  Commands(boolean orders, Inspector.@Nullable Loop loop, @Nullable Consumer<Engine> reloader) {
    this.orders = orders;
    this.loop = loop;
    this.reloader = reloader;
  }

  State state() {
    return new State(orders, loop != null, reloader != null, paused, speed);
  }

  void run(Form form, Zones zones) throws InterruptedException {
    String command = form.text("command");
    switch (command) {
      case "pause", "resume", "step", "speed" -> steer(command, form);
      case "hold" -> tell(form, zones, agent -> order(agent, Order.hold()));
      case "pursue" -> tell(form, zones, agent -> order(agent, Order.pursue(form.text("goal"))));
      case "cancel" -> tell(form, zones, Agent::cancelOrder);
      case "reset" -> tell(form, zones, Agent::reset);
      case "reload" -> {
        Zone zone = zone(form, zones);
        await(zone, reloading(zone, allowed(reloader)));
      }
      default -> throw new Refusal(400, "There is no such command");
    }
  }

  void reloadAll(List<Zone> zones) {
    if (reloader == null) {
      throw new IllegalStateException("This inspector was built without allowReload");
    }
    for (Zone zone : zones) {
      zone.reloadSoon(reloading(zone, reloader));
    }
  }

  synchronized void resume() {
    if (loop != null && paused) {
      setPaused(loop, false);
    }
  }

  private synchronized void steer(String command, Form form) {
    Inspector.Loop host = allowed(loop);
    if (command.equals("speed")) {
      double wanted = form.number("speed", 0.1, 100);
      host.setSpeed(wanted);
      speed = wanted;
      return;
    }
    setPaused(host, !command.equals("resume"));
    if (command.equals("step")) {
      host.step();
    }
  }

  private void setPaused(Inspector.Loop host, boolean wanted) {
    if (paused != wanted) {
      host.setPaused(wanted);
      paused = wanted;
    }
  }

  private void tell(Form form, Zones zones, Consumer<Agent> what) throws InterruptedException {
    if (!orders) {
      throw notAllowed();
    }
    long entity = form.whole("entity");
    await(
        zone(form, zones),
        engine -> {
          Agent agent = engine.agent(entity);
          if (agent == null) {
            throw new Refusal(404, "#" + entity + " is not an agent");
          }
          what.accept(agent);
        });
  }

  private static void order(Agent agent, Order order) {
    if (agent.order(order) == 0) {
      throw new Refusal(409, "A dying agent takes no orders");
    }
  }

  private static Consumer<Engine> reloading(Zone zone, Consumer<Engine> reloader) {
    return engine -> {
      List<String> problems = List.of();
      try {
        reloader.accept(engine);
      } catch (SetupException e) {
        problems = e.problems().stream().limit(MOST_PROBLEMS).map(Object::toString).toList();
      } catch (RuntimeException e) {
        problems = List.of(e.toString());
      }
      zone.lastReload =
          new Frame.Reload(zone.lastReload == null ? 1 : zone.lastReload.number() + 1, problems);
    };
  }

  private static void await(Zone zone, Consumer<Engine> code) throws InterruptedException {
    CompletableFuture<Boolean> done =
        zone.ask(
            engine -> {
              code.accept(engine);
              return true;
            });
    try {
      done.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      throw Refusal.stalled();
    } catch (ExecutionException e) {
      Throwable cause = requireNonNull(e.getCause());
      throw cause instanceof Refusal refusal
          ? refusal
          : new Refusal(400, requireNonNullElse(cause.getMessage(), cause.toString()));
    } finally {
      // What was reported as refused must not happen later.
      done.cancel(false);
    }
  }

  private static Zone zone(Form form, Zones zones) {
    Zone zone = zones.named(form.text("zone"));
    if (zone == null) {
      throw new Refusal(404, "There is no such engine");
    }
    return zone;
  }

  private static <T> T allowed(@Nullable T control) {
    if (control == null) {
      throw notAllowed();
    }
    return control;
  }

  private static Refusal notAllowed() {
    return new Refusal(403, "The host has not turned this control on");
  }
}
