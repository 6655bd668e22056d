package dev.bestir.sandbox.dungeon;

import static java.util.Objects.requireNonNull;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.EvadeCause;
import dev.bestir.combat.FightListener;
import dev.bestir.combat.Fights;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Lens;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.dungeon.CombatLog.Event;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.tree.Context;
import dev.bestir.world.Combat;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The game's side of every fight: it carries out abilities, and answers what the mobs report. */
final class DungeonHost implements Combat, FightListener, Lens {
  final GridWorld world;
  final Roster roster = new Roster();
  final Engine engine;
  final Fights fights;
  final CombatLog log;
  private final Pose pose = new Pose();

  DungeonHost(EngineBuilder builder, GridWorld world) {
    this.world = world;
    engine = Setup.connect(builder.host(this), world);
    fights = Fights.of(engine);
    log = new CombatLog(engine::now);
  }

  void enrol(long entity, String kind, boolean unique, boolean summoned) {
    roster.add(entity, kind, unique, summoned);
    world.setToughness(entity, GameBalance.hitPoints(kind) / 100.0);
  }

  String name(long entity) {
    return roster.get(entity).name();
  }

  long place(long entity) {
    return world.locate(entity, pose) ? Places.of(pose.x(), 0, pose.z()) : Key.NONE;
  }

  double distance(long entity, long other) {
    return Places.distance(place(entity), place(other));
  }

  /** Returns whom a living mob is fighting, or none. */
  long targetOf(long mob) {
    Agent agent = engine.agent(mob);
    return agent == null || health(mob) <= 0 || fights.isEvading(mob)
        ? Key.NONE
        : agent.facts().get(CombatDomain.TARGET);
  }

  /** Deals damage, and logs it unless the ability's name is empty. */
  void hurt(long victim, long attacker, int damage, double threat, String ability) {
    if (health(victim) <= 0) {
      return;
    }
    fights.reportHit(victim, attacker, threat);
    world.damage(victim, damage, attacker);
    if (!ability.isEmpty()) {
      log.add(
          Event.HIT,
          "%s: %s hits %s for %d (%.0f%% left)",
          name(attacker),
          spoken(ability),
          name(victim),
          damage,
          Math.ceil(health(victim)));
    }
    if (health(victim) <= 0) {
      log.add(Event.DEATH, "%s dies, killed by %s", name(victim), name(attacker));
    }
  }

  void heal(long patient, long healer, int amount) {
    world.heal(patient, 100.0 * amount / GameBalance.hitPoints(roster.get(patient).kind()));
    fights.reportHeal(patient, healer, amount);
  }

  @Override
  public @Nullable String nameOf(Context zone, long entity) {
    return roster.get(entity).entity() == entity ? name(entity) : null;
  }

  @Override
  public double health(long entity) {
    return world.health(entity);
  }

  @Override
  public String faction(long entity) {
    return world.faction(entity);
  }

  @Override
  public void attack(long attacker, long target, String ability) {
    int damage = GameBalance.damage(ability);
    if (damage >= 0) {
      hurt(target, attacker, damage, damage, GameBalance.isRoutine(ability) ? "" : ability);
      return;
    }
    heal(target, attacker, -damage);
    log.add(
        Event.HEAL,
        "%s: %s heals %s to %.0f%%",
        name(attacker),
        spoken(ability),
        nameOrItself(attacker, target),
        health(target));
  }

  @Override
  public void targetChosen(long mob, long target) {
    log.add(Event.TARGET, "%s goes for %s", name(mob), name(target));
  }

  @Override
  public void castStarted(long mob, long target, String ability, long millis) {
    log.add(
        Event.CAST,
        "%s begins %s on %s (%.1f s)",
        name(mob),
        spoken(ability),
        nameOrItself(mob, target),
        (double) millis / 1000);
  }

  @Override
  public void castStopped(long mob, String ability) {
    if (health(mob) > 0) {
      log.add(Event.CAST_STOPPED, "%s breaks off %s", name(mob), spoken(ability));
    }
  }

  @Override
  public void friendJoined(long mob, long friend) {
    log.add(Event.ASSIST, "%s calls %s", name(mob), name(friend));
  }

  @Override
  public void phaseEntered(long mob, int phase) {
    log.add(Event.PHASE, "%s enters phase %d, at %.0f%%", name(mob), phase, health(mob));
  }

  @Override
  public void summon(long mob, String archetype) {
    long place = place(mob);
    Agent add = world.spawnAgent(archetype, Places.x(place), 0, Places.z(place));
    enrol(add.entity(), archetype, false, true);
    add.join(CombatDomain.PACK, packOf(mob));
    log.add(Event.SUMMON, "%s summons %s", name(mob), name(add.entity()));
  }

  @Override
  public void enraged(long mob) {
    log.add(Event.ENRAGE, "%s is enraged", name(mob));
  }

  @Override
  public void evadeStarted(long mob, EvadeCause cause) {
    world.heal(mob, 100);
    if (cause != EvadeCause.NO_FOES) {
      log.add(Event.EVADE, "%s evades and is healed: %s", name(mob), spoken(cause.name()));
    }
  }

  @Override
  public void stranded(long mob, long place) {
    world.move(mob, Places.x(place), 0, Places.z(place));
  }

  /** An add has no post to go back to, so it vanishes. */
  @Override
  public void evadeEnded(long mob) {
    if (roster.get(mob).summoned() && targetOf(mob) == Key.NONE) {
      log.add(Event.EVADE, "%s vanishes", name(mob));
      world.remove(mob);
    }
  }

  private long packOf(long mob) {
    return requireNonNull(engine.agent(mob)).group(CombatDomain.PACK);
  }

  private String nameOrItself(long subject, long entity) {
    return subject == entity ? "itself" : name(entity);
  }

  static String spoken(String name) {
    return name.toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
