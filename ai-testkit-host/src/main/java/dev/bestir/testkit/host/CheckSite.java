package dev.bestir.testkit.host;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.tree.Service;
import dev.bestir.world.Bodies;
import dev.bestir.world.Navigation;
import dev.bestir.world.Navigator;
import dev.bestir.world.Pose;
import dev.bestir.world.WorldFrame;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The open ground where checks take place. It is cleared after each, so that none spoils the next.
 */
final class CheckSite {
  /** How long a host may take over a change that a check has asked for. */
  static final long SETTLE_MILLIS = 2_000;

  private static final PortContract FINDS =
      PortContract.of(
          Bodies.class,
          "locate",
          "Returns true for an entity that has a body, and fills in where its feet are.");
  private static final PortContract ATTACHES =
      PortContract.of(TestHost.class, "spawn", "Attaches an agent to the entity that it returns.");

  final CheckLog log;
  final PortWatcher watcher;
  final HostClock clock;
  final Engine engine;
  final Bodies bodies;

  private final TestHost host;
  private final SitePoint middle;
  private final Set<Long> spawned = new LinkedHashSet<>();
  private final List<Runnable> demolitions = new ArrayList<>();

  /** Starts the host, or throws {@link CheckLog.Stopped}. */
  CheckSite(TestHost host, CheckLog log, double x, double y, double z) {
    this.host = host;
    this.log = log;
    watcher = new PortWatcher(log);
    clock = new HostClock(log, this::round);
    EngineBuilder builder =
        Engine.builder()
            .domain(Domain.of("host_check", new ProbeDomain(clock::onTick, watcher)))
            .profiles(ProbeDomain.profile(ProbeDomain.RED))
            .profiles(ProbeDomain.profile(ProbeDomain.BLUE))
            .listener(watcher);
    engine = drive("start", () -> requireNonNull(host.start(builder), "It returned no engine"));
    bodies = drive("start", () -> port(Bodies.SERVICE));
    WorldFrame frame = WorldFrame.of(engine.context());
    middle =
        new SitePoint(
            Math.floor(frame.cellsX(x)) + 0.5,
            frame.cellsY(y),
            Math.floor(frame.cellsZ(z)) + 0.5,
            frame);
  }

  /** Runs one check, and clears the site. */
  void check(String what, Runnable check) {
    try {
      check.run();
    } catch (CheckLog.Stopped stopped) {
      log.skip(what, "cut short by the fault in " + stopped.getMessage());
    }
    try {
      clear();
    } catch (CheckLog.Stopped stopped) {
      log.skip("Clearing up", "cut short by the fault in " + stopped.getMessage());
    }
  }

  /** Returns whether the host has an optional port, and logs it if not. */
  boolean supplies(Service<?> port) {
    boolean supplied = engine.context().has(port);
    if (!supplied) {
      log.skip(port.type().getSimpleName(), "not supplied");
    }
    return supplied;
  }

  <T> T port(Service<T> port) {
    return watcher.wrap(port.type(), engine.context().service(port));
  }

  /** With a navigator of the host's and no chain, {@code move} only has to turn bodies. */
  boolean movesBodies() {
    return !engine.context().has(Navigator.SERVICE) || engine.context().has(Navigation.SERVICE);
  }

  /** Returns the point on the ground this many cells from the middle. */
  SitePoint at(double dx, double dz) {
    return middle.plus(dx, 0, dz);
  }

  SitePoint point(double x, double y, double z) {
    return new SitePoint(x, y, z, middle.frame());
  }

  /** Returns where a body is. Call it in a tick. */
  SitePoint position(long entity) {
    Pose pose = new Pose();
    log.require(
        bodies.locate(entity, pose),
        FINDS,
        "Located entity " + entity + ", which has a body.",
        "false");
    return point(pose.x(), pose.y(), pose.z());
  }

  SitePoint positionNextTick(long entity) {
    return clock.ask(() -> position(entity));
  }

  /** Returns the entity's agent, which a check has spawned. */
  Agent agent(long entity) {
    Agent agent = engine.agent(entity);
    log.require(
        agent != null,
        ATTACHES,
        "Spawned entity " + entity + ", and waited 2 s.",
        "It has no agent.");
    return requireNonNull(agent);
  }

  long spawn(SitePoint at) {
    return spawn(ProbeDomain.RED, at);
  }

  long spawn(String archetype, SitePoint at) {
    long entity = drive("spawn", () -> host.spawn(archetype, at.hostX(), at.hostY(), at.hostZ()));
    spawned.add(entity);
    clock.within(
        SETTLE_MILLIS,
        () ->
            engine.agent(entity) != null
                && bodies.locate(entity, new Pose())
                && position(entity).isAt(at));
    SitePoint found = positionNextTick(entity);
    log.require(
        found.isAt(at),
        FINDS,
        "Spawned entity " + entity + " at " + at + ", and located it.",
        found.toString());
    agent(entity).setThrottleable(false);
    return entity;
  }

  /** Removes a body, and gives the host its time to do so. */
  void remove(long entity) {
    despawn(entity);
    clock.pass(SETTLE_MILLIS);
  }

  boolean push(long entity, SitePoint to) {
    return optional(
        "push",
        "Moves that the host makes itself",
        () -> host.push(entity, to.hostX(), to.hostY(), to.hostZ()));
  }

  boolean hurt(long entity) {
    return optional("hurt", "Reports of lost health", () -> host.hurt(entity));
  }

  String attackName() {
    return drive("attackName", host::attackName);
  }

  /** Builds walls, and gives the host its time to show them. */
  boolean buildWalls(List<SitePoint> walls) {
    for (SitePoint at : walls) {
      if (!build(
          "setWall",
          "Walls and changes to the terrain",
          present -> host.setWall(at.hostX(), at.hostY(), at.hostZ(), present))) {
        return false;
      }
    }
    clock.pass(SETTLE_MILLIS);
    return true;
  }

  /** Walls the middle in, 2 cells away on each side. */
  boolean buildPen() {
    List<SitePoint> ring = new ArrayList<>();
    for (int i = -2; i < 2; i++) {
      ring.addAll(List.of(at(i, -2), at(2, i), at(-i, 2), at(-2, -i)));
    }
    return buildWalls(ring);
  }

  boolean buildDoor(SitePoint at) {
    boolean built =
        build(
            "setDoor",
            "Opening a door",
            present -> host.setDoor(at.hostX(), at.hostY(), at.hostZ(), present));
    clock.pass(SETTLE_MILLIS);
    return built;
  }

  /** Removes the walls and doors, and gives the host its time to show that. */
  void demolish() {
    while (!demolitions.isEmpty()) {
      demolitions.remove(0).run();
    }
    clock.pass(SETTLE_MILLIS);
  }

  private void clear() {
    if (!spawned.isEmpty() || !demolitions.isEmpty()) {
      List.copyOf(spawned).forEach(this::despawn);
      demolish();
    }
  }

  private void despawn(long entity) {
    spawned.remove(entity);
    drive(
        "remove",
        () -> {
          host.remove(entity);
          return true;
        });
  }

  private boolean build(String method, String neededFor, Predicate<Boolean> set) {
    boolean built = optional(method, neededFor, () -> set.test(true));
    if (built) {
      demolitions.add(() -> drive(method, () -> set.test(false)));
    }
    return built;
  }

  private boolean optional(String method, String neededFor, Supplier<Boolean> call) {
    boolean done = drive(method, call);
    if (!done) {
      log.skip(neededFor, "needs TestHost." + method);
    }
    return done;
  }

  private void round() {
    drive(
        "tick",
        () -> {
          host.tick(engine);
          return true;
        });
  }

  private <T> T drive(String method, Supplier<T> call) {
    try {
      return call.get();
    } catch (Throwable thrown) {
      throw watcher.blame(thrown, TestHost.class, method, "Called TestHost." + method + ".");
    }
  }
}
