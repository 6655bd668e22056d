package dev.bestir.testkit.host;

import dev.bestir.fact.Facts;
import dev.bestir.world.Combat;
import dev.bestir.world.WorldDomain;

/** Checks health, factions and one attack. */
final class CombatChecks {
  private static final PortContract WHOLE =
      PortContract.of(Combat.class, "health", "Returns health in percent: 100 when whole.");
  private static final PortContract NO_HEALTH =
      PortContract.of(Combat.class, "health", "Returns 0 for an entity that isn't there.");
  private static final PortContract FACTION =
      PortContract.of(
          Combat.class,
          "faction",
          "Returns the entity's faction, or \"\" if it has none. It is never null.");
  private static final PortContract NO_FACTION =
      PortContract.of(Combat.class, "faction", "Returns \"\" for an entity that isn't there.");
  private static final PortContract ENDS =
      PortContract.of(
          Combat.class,
          "attackOutcome",
          "Returns null only while the attack is under way. An agent waits 10 s.");
  private static final PortContract AT_ONCE =
      PortContract.of(
          Combat.class,
          "attacksAtOnce",
          "Is true only if an attack has its whole effect before it returns.");
  private static final PortContract TELLS =
      PortContract.of(
          Combat.class,
          "attack",
          "The host reports each hit, by inbox().postFact(victim, WorldDomain.ATTACKER, attacker).");

  private static final PortContract HURTS_TARGET =
      PortContract.of(Combat.class, "attack", "The first entity strikes the second.");

  private final CheckSite site;
  private final CheckLog log;
  private final HostClock clock;

  CombatChecks(CheckSite site) {
    this.site = site;
    log = site.log;
    clock = site.clock;
  }

  void run() {
    if (site.supplies(Combat.SERVICE)) {
      Combat combat = site.port(Combat.SERVICE);
      site.check("Combat.health", () -> health(combat));
      site.check("Combat.faction", () -> faction(combat));
      site.check("Combat.attack", () -> attack(combat));
    }
  }

  private void health(Combat combat) {
    long entity = site.spawn(site.at(0, 0));
    double whole = clock.ask(() -> combat.health(entity));
    log.expect(
        Math.abs(whole - 100) < 0.01, WHOLE, "Asked about a new body.", String.valueOf(whole));
    site.remove(entity);
    double left = clock.ask(() -> combat.health(entity));
    log.expect(left == 0, NO_HEALTH, "Asked about a removed entity.", String.valueOf(left));
  }

  private void faction(Combat combat) {
    long entity = site.spawn(site.at(0, 0));
    log.require(
        clock.ask(() -> combat.faction(entity) != null),
        FACTION,
        "Asked about a new body.",
        "null");
    site.remove(entity);
    String left = clock.ask(() -> String.valueOf(combat.faction(entity)));
    log.expect(left.isEmpty(), NO_FACTION, "Asked about a removed entity.", left);
  }

  private void attack(Combat combat) {
    long attacker = site.spawn(ProbeDomain.RED, site.at(0, 0));
    long victim = site.spawn(ProbeDomain.BLUE, site.at(1, 0));
    String name = site.attackName();
    String action =
        "Had entity %d make the attack \"%s\" on entity %d.".formatted(attacker, name, victim);
    double before = clock.ask(() -> combat.health(victim));
    double attackerBefore = clock.ask(() -> combat.health(attacker));
    double atOnce =
        clock.ask(
            () -> {
              combat.attack(attacker, victim, name);
              return combat.health(victim);
            });
    log.expect(
        clock.within(10_000, () -> combat.attackOutcome(attacker) != null),
        ENDS,
        action,
        "null for 10 s");
    clock.pass(CheckSite.SETTLE_MILLIS);
    double after = clock.ask(() -> combat.health(victim));
    log.expect(
        after >= atOnce || !clock.ask(combat::attacksAtOnce),
        AT_ONCE,
        action,
        "true, but health was " + atOnce + " when the attack returned, and " + after + " later.");
    boolean harmless = Math.min(atOnce, after) >= before;
    log.require(
        !harmless || clock.ask(() -> combat.health(attacker)) >= attackerBefore,
        HURTS_TARGET,
        action,
        "The attacker lost health, and its target lost none.");
    if (harmless || after <= 0) {
      log.skip("Reports of hits", "the attack \"" + name + "\" did no harm, or killed");
      return;
    }
    Facts facts = site.agent(victim).facts();
    log.expect(
        facts.knows(WorldDomain.ATTACKER) && facts.get(WorldDomain.ATTACKER) == attacker,
        TELLS,
        action,
        "The victim lost health, but 2 s later its agent doesn't know the attacker.");
  }
}
