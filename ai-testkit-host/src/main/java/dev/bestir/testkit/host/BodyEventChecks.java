package dev.bestir.testkit.host;

import dev.bestir.engine.Agent;
import dev.bestir.fact.Facts;
import dev.bestir.fact.Key;
import dev.bestir.world.BodyEvents;
import dev.bestir.world.Combat;
import dev.bestir.world.Places;
import dev.bestir.world.Segments;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.route.Move;
import java.util.function.BooleanSupplier;

/**
 * Checks a host that promises to call {@link BodyEvents}. Its agents go dormant, so a change that
 * it doesn't report is one that they never notice.
 */
final class BodyEventChecks {
  /** Time for several turns at REDUCED detail, which is the least that the check's agents get. */
  private static final long DORMANT_MILLIS = 10_000;

  private static final PortContract MOVED =
      PortContract.of(
          BodyEvents.class,
          "moved",
          "A host whose reportsTo is true calls it after any body has moved, whoever moved it.");
  private static final PortContract ADVANCED =
      PortContract.of(
          BodyEvents.class,
          "advanced",
          "A host whose reportsTo is true calls it after a body has moved along its segment.");
  private static final PortContract CHANGED =
      PortContract.of(
          BodyEvents.class,
          "changed",
          "A host whose reportsTo is true calls it when a body has appeared.");
  private static final PortContract HEALTH =
      PortContract.of(
          BodyEvents.class,
          "healthChanged",
          "A host whose reportsTo is true calls it when an entity's health has changed.");

  private final CheckSite site;
  private final CheckLog log;
  private final HostClock clock;

  BodyEventChecks(CheckSite site) {
    this.site = site;
    log = site.log;
    clock = site.clock;
  }

  void run() {
    site.check(
        "BodyEvents",
        () -> {
          if (!clock.ask(() -> site.bodies.reportsTo(site.engine.context()))) {
            log.skip("BodyEvents", "the host doesn't report");
            return;
          }
          site.check("BodyEvents.moved", this::moved);
          if (site.supplies(Combat.SERVICE)) {
            site.check("BodyEvents.healthChanged", this::health);
            site.check("BodyEvents.changed and advanced", this::enemies);
          }
          log.skip("BodyEvents.worldChanged", "there is no check for it");
        });
  }

  private void moved() {
    long entity = site.spawn(site.at(0, 0));
    if (site.movesBodies()) {
      clock.pass(DORMANT_MILLIS);
      clock.inTick(() -> site.bodies.move(entity, site.at(6, 0).pose(), Move.TELEPORT));
      expectPlace(entity, "Teleported a dormant agent's body by Bodies.move.");
    }
    clock.pass(DORMANT_MILLIS);
    if (site.push(entity, site.at(-6, 0))) {
      expectPlace(entity, "Had the host push a dormant agent's body.");
    }
  }

  private void expectPlace(long entity, String action) {
    clock.pass(DORMANT_MILLIS);
    SitePoint at = site.positionNextTick(entity);
    long place = site.agent(entity).facts().get(WorldDomain.PLACE);
    log.expect(
        place != Key.NONE && Math.hypot(Places.x(place) - at.x(), Places.z(place) - at.z()) < 1,
        MOVED,
        action,
        "10 s later the agent doesn't know that it is at " + at + ".");
  }

  private void health() {
    long entity = site.spawn(site.at(0, 0));
    clock.pass(DORMANT_MILLIS);
    Facts facts = site.agent(entity).facts();
    Combat combat = site.port(Combat.SERVICE);
    double before = clock.ask(() -> combat.health(entity));
    if (site.hurt(entity)) {
      boolean[] fell = {false};
      boolean noticed =
          clock.within(
              DORMANT_MILLIS,
              () -> {
                fell[0] |= combat.health(entity) < before;
                return facts.get(WorldDomain.HEALTH) < before;
              });
      log.expect(
          noticed || !fell[0],
          HEALTH,
          "Had the host hurt a dormant agent.",
          "10 s later the agent doesn't know.");
      if (!fell[0]) {
        log.skip("Reports of lost health", "TestHost.hurt took none");
      }
    }
  }

  private void enemies() {
    Combat combat = site.port(Combat.SERVICE);
    long watcher = site.spawn(site.at(-8, -8));
    long lookout = site.spawn(site.at(8, 8));
    clock.pass(DORMANT_MILLIS);
    long enemy = site.spawn(ProbeDomain.BLUE, site.at(-8, -5));
    if (!clock.ask(() -> combat.isHostile(watcher, enemy))) {
      log.skip("BodyEvents.changed and advanced", "the check's two factions aren't hostile");
      return;
    }
    expectSeen(watcher, enemy, CHANGED, "Spawned an enemy 3 cells from a dormant agent.");

    SitePoint end = site.at(8, 5);
    boolean started =
        clock.ask(
            () -> {
              Segments segments = site.bodies.segmentsFor(site.engine.context());
              if (segments != null) {
                site.watcher
                    .wrap(Segments.class, segments)
                    .start(
                        enemy,
                        site.position(enemy).pose(),
                        end.pose(),
                        clock.now(),
                        clock.now() + 4_000);
              }
              return segments != null;
            });
    if (started && clock.within(5_000, () -> site.position(enemy).isAt(end))) {
      expectSeen(
          lookout, enemy, ADVANCED, "Sent an enemy by a segment to 3 cells from a dormant agent.");
    }
  }

  /** An agent that doesn't see the enemy even when made to look has another port to blame. */
  private void expectSeen(long entity, long enemy, PortContract contract, String action) {
    Agent agent = site.agent(entity);
    Facts facts = agent.facts();
    BooleanSupplier sees =
        () -> facts.knows(ProbeDomain.ENEMY) && facts.get(ProbeDomain.ENEMY) == enemy;
    if (!clock.within(DORMANT_MILLIS, sees)) {
      agent.senseAgain();
      if (clock.within(DORMANT_MILLIS, sees)) {
        log.expect(false, contract, action, "10 s later the agent hadn't seen it.");
      } else {
        log.skip("BodyEvents." + contract.method(), "an agent couldn't see an enemy 3 cells away");
      }
    }
  }
}
