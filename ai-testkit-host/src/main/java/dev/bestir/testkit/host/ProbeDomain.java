package dev.bestir.testkit.host;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import dev.bestir.world.Ground;
import dev.bestir.world.Noticing;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.route.RouteMap;
import java.util.function.Consumer;

/** Agents that only stand and watch for enemies, and a way to run code during a tick. */
final class ProbeDomain implements Domain {
  static final String RED = "check_red";
  static final String BLUE = "check_blue";
  static final int SIGHT_RADIUS = 5;
  static final EntityKey ENEMY = Key.ofEntity("check_enemy");

  /** Holds an entity, to show whether the engine was told that it is gone. */
  static final EntityKey KNOWN = Key.ofEntity("check_known");

  private final Consumer<Context> eachTick;
  private final PortWatcher watcher;

  ProbeDomain(Consumer<Context> eachTick, PortWatcher watcher) {
    this.watcher = watcher;
    this.eachTick = eachTick;
  }

  static Profiles profile(String archetype) {
    return Profiles.ofText(
        archetype + ".yaml",
        "{identifier: %s, faction: %s, perception: {sight_radius: %d, cone_cosine: -1}}"
            .formatted(archetype, archetype, SIGHT_RADIUS));
  }

  @Override
  public void declare(Vocabulary words) {
    words.uses(new WorldDomain());
    words.appliesToEveryArchetype();
    words.hostWrites(KNOWN);
    // A host is asked for its map only once, and the checks must see the one that the engine has.
    words.adapts(
        Ground.SERVICE,
        (zone, ground) -> {
          RouteMap map = watcher.wrap(Ground.class, ground).routeMap();
          return () -> map;
        });
    words
        .sense("enemies", agent -> agent.set(ENEMY, Noticing.notice(agent, Noticing.ENEMY)))
        .writes(ENEMY)
        .triggers((agent, triggers) -> Noticing.watch(agent, Noticing.ENEMY, triggers));
    words.everyTick("check", eachTick);
  }
}
