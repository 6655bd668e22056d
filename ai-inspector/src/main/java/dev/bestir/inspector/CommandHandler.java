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

/** Carries out the page's commands (pause, orders and reload), as far as the host allows. */
final class CommandHandler {
  private static final long TIMEOUT_SECONDS = 3;
  private static final int MOST_PROBLEMS = 100;

  private final boolean ordersAllowed;
  private final Inspector.@Nullable Loop loop;
  private final @Nullable Consumer<Engine> reloader;
  private volatile boolean paused;
  private volatile double speed = 1;

  /** Which controls the page shows, and how they are set. The components' names are JSON fields. */
  record State(boolean orders, boolean loop, boolean reload, boolean paused, double speed) {}

  CommandHandler(
      boolean orders, Inspector.@Nullable Loop loop, @Nullable Consumer<Engine> reloader) {
    this.ordersAllowed = orders;
    this.loop = loop;
    this.reloader = reloader;
  }

  State state() {
    return new State(ordersAllowed, loop != null, reloader != null, paused, speed);
  }

  void run(PostedForm form, InspectedEngines zones) throws InterruptedException {
    String command = form.text("command");
    switch (command) {
      case "pause", "resume", "step", "speed" -> controlLoop(command, form);
      case "hold" -> commandAgent(form, zones, agent -> order(agent, Order.hold()));
      case "pursue" ->
          commandAgent(form, zones, agent -> order(agent, Order.pursue(form.text("goal"))));
      case "cancel" -> commandAgent(form, zones, Agent::cancelOrder);
      case "reset" -> commandAgent(form, zones, Agent::reset);
      case "reload" -> {
        InspectedEngine zone = zone(form, zones);
        runAndWait(zone, reloadTask(zone, requireAllowed(reloader)));
      }
      default -> throw new HttpStatusException(400, "There is no such command");
    }
  }

  void reloadAll(List<InspectedEngine> zones) {
    if (reloader == null) {
      throw new IllegalStateException("This inspector was built without allowReload");
    }
    for (InspectedEngine zone : zones) {
      zone.reloadSoon(reloadTask(zone, reloader));
    }
  }

  synchronized void resume() {
    if (loop != null && paused) {
      setPaused(loop, false);
    }
  }

  private synchronized void controlLoop(String command, PostedForm form) {
    Inspector.Loop host = requireAllowed(loop);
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

  private void commandAgent(PostedForm form, InspectedEngines zones, Consumer<Agent> what)
      throws InterruptedException {
    if (!ordersAllowed) {
      throw notAllowed();
    }
    long entity = form.wholeNumber("entity");
    runAndWait(
        zone(form, zones),
        engine -> {
          Agent agent = engine.agent(entity);
          if (agent == null) {
            throw new HttpStatusException(404, "#" + entity + " is not an agent");
          }
          what.accept(agent);
        });
  }

  private static void order(Agent agent, Order order) {
    if (agent.order(order) == 0) {
      throw new HttpStatusException(409, "A dying agent takes no orders");
    }
  }

  private static Consumer<Engine> reloadTask(InspectedEngine zone, Consumer<Engine> reloader) {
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
          new InspectorFrame.ReloadResult(
              zone.lastReload == null ? 1 : zone.lastReload.number() + 1, problems);
    };
  }

  private static void runAndWait(InspectedEngine zone, Consumer<Engine> code)
      throws InterruptedException {
    CompletableFuture<Boolean> done =
        zone.submit(
            engine -> {
              code.accept(engine);
              return true;
            });
    try {
      done.get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
    } catch (TimeoutException e) {
      throw HttpStatusException.stalled();
    } catch (ExecutionException e) {
      Throwable cause = requireNonNull(e.getCause());
      throw cause instanceof HttpStatusException refusal
          ? refusal
          : new HttpStatusException(400, requireNonNullElse(cause.getMessage(), cause.toString()));
    } finally {
      // What was reported as refused must not happen later.
      done.cancel(false);
    }
  }

  private static InspectedEngine zone(PostedForm form, InspectedEngines zones) {
    InspectedEngine zone = zones.named(form.text("zone"));
    if (zone == null) {
      throw new HttpStatusException(404, "There is no such engine");
    }
    return zone;
  }

  private static <T> T requireAllowed(@Nullable T control) {
    if (control == null) {
      throw notAllowed();
    }
    return control;
  }

  private static HttpStatusException notAllowed() {
    return new HttpStatusException(403, "The host has not turned this control on");
  }
}
