package dev.bestir.minestom.demo;

import static java.util.Objects.requireNonNull;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.EvadeCause;
import dev.bestir.combat.FightListener;
import dev.bestir.combat.MobDomain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.minestom.MinestomAi;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import dev.bestir.world.movement.Escorts;
import dev.bestir.world.movement.Formations;
import dev.bestir.world.movement.MovementDomain;
import dev.bestir.world.movement.SpawnDomain;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import net.kyori.adventure.text.Component;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.player.PlayerEntityInteractEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.tag.Tag;
import net.minestom.server.timer.TaskSchedule;
import org.jspecify.annotations.Nullable;

/**
 * The mobs of {@code bestir run dungeon} in the {@link DungeonKeep}, and what their abilities do.
 */
final class DemoDungeon implements FightListener, Escorts.Outcomes {
  /** Marks the dungeon's mobs. */
  static final Tag<String> ARCHETYPE = Tag.Transient("demo:archetype");

  private static final Tag<Boolean> SUMMONED = Tag.Transient("demo:summoned");
  private static final String CAPTIVE = "captive";
  private static final TaskSchedule RESPAWN = TaskSchedule.tick(120 * 20);

  /** How an archetype looks, and its health in half hearts. */
  private record Species(EntityType type, int health) {}

  private static final Map<String, Species> SPECIES =
      Map.of(
          "skeleton",
          new Species(EntityType.SKELETON, 12),
          "gnoll_brute",
          new Species(EntityType.VINDICATOR, 20),
          "gnoll_archer",
          new Species(EntityType.PILLAGER, 14),
          "gnoll_shaman",
          new Species(EntityType.WITCH, 14),
          "legionary",
          new Species(EntityType.HUSK, 16),
          "bone_king",
          new Species(EntityType.WITHER_SKELETON, 100),
          CAPTIVE,
          new Species(EntityType.VILLAGER, 20));

  /** In half hearts. A negative amount heals, and other abilities deal 1. */
  private static final Map<String, Integer> DAMAGE =
      Map.of("mend", -6, "aimed_shot", 3, "shadow_bolt", 3, "crushing_blow", 6, "rampage", 8);

  /** A row of the spawn table. Mobs that have one {@code spawn} are one pack. */
  private record Placement(String archetype, String spawn, int x, int z) {}

  private static final List<Placement> PLACEMENTS =
      List.of(
          new Placement("skeleton", "hall_patrol", 15, 82),
          new Placement("skeleton", "hall_patrol", 17, 82),
          new Placement("gnoll_brute", "den", 33, 77),
          new Placement("gnoll_brute", "den", 33, 80),
          new Placement("gnoll_archer", "den", 36, 73),
          new Placement("gnoll_shaman", "den", 37, 82),
          new Placement("legionary", "barracks", 54, 75),
          new Placement("legionary", "barracks", 53, 77),
          new Placement("legionary", "barracks", 55, 77),
          new Placement("legionary", "barracks", 53, 79),
          new Placement("legionary", "barracks", 55, 79),
          new Placement("bone_king", "throne", 75, 78),
          new Placement(CAPTIVE, "cell", 62, 85));

  private final Instance world;
  private @Nullable MinestomAi ai;

  /** Builds the keep. */
  DemoDungeon(Instance world) {
    this.world = world;
    DungeonKeep.build(world);
  }

  /** Adds what the mobs need to an engine's builder. */
  EngineBuilder addTo(EngineBuilder engine) {
    return engine
        .domain(new MobDomain())
        .domain(new MovementDomain())
        .profiles(Profiles.onClasspath(DemoDungeon.class, "dungeon"))
        .service(FightListener.SERVICE, this)
        .service(Escorts.Outcomes.SERVICE, this);
  }

  void populate(MinestomAi attached) {
    ai = attached;
    world.eventNode().addListener(EntityDamageEvent.class, DemoDungeon::applyAbility);
    world.eventNode().addListener(PlayerEntityInteractEvent.class, this::startEscort);
    PLACEMENTS.forEach(this::place);
  }

  @Override
  public void castStarted(long mob, long target, String ability, long millis) {
    announce(mob, "begins " + ability);
  }

  @Override
  public void phaseEntered(long mob, int phase) {
    announce(mob, "enters phase " + phase);
  }

  @Override
  public void enraged(long mob) {
    announce(mob, "is enraged");
  }

  @Override
  public void escortEnded(long agent, long player, Escorts.Stage outcome) {
    announce(agent, outcome == Escorts.Stage.ARRIVED ? "is free" : "was left behind");
  }

  @Override
  public void summon(long mob, String archetype) {
    long pack = requireNonNull(ai().engine().agent(mob)).group(CombatDomain.PACK);
    EntityCreature add = new EntityCreature(speciesOf(archetype).type());
    add.setTag(SUMMONED, true);
    var _ =
        spawn(add, archetype, body(mob).getPosition())
            .thenAccept(agent -> agent.join(CombatDomain.PACK, pack));
  }

  @Override
  public void evadeStarted(long mob, EvadeCause cause) {
    LivingEntity body = body(mob);
    if (body.hasTag(SUMMONED)) {
      body.scheduleNextTick(Entity::remove);
    } else {
      body.heal();
    }
  }

  @Override
  public void stranded(long mob, long place) {
    var _ = body(mob).teleport(new Pos(Places.x(place), Places.y(place), Places.z(place)));
  }

  private void place(Placement row) {
    EntityCreature mob =
        new EntityCreature(speciesOf(row.archetype()).type()) {
          @Override
          public void kill() {
            super.kill();
            world.scheduler().buildTask(() -> place(row)).delay(RESPAWN).schedule();
          }
        };
    Pos facingWest = new Pos(row.x() + 0.5, DungeonKeep.FLOOR, row.z() + 0.5, 90, 0);
    var _ = spawn(mob, row.archetype(), facingWest).thenAccept(agent -> enlist(agent, row));
  }

  private void enlist(Agent agent, Placement row) {
    long pack = 1L + PLACEMENTS.stream().map(Placement::spawn).toList().indexOf(row.spawn());
    // Clear of the numbers of the herds, which are packs too.
    agent.join(CombatDomain.PACK, 1000 + pack);
    if (ai().engine().profile(row.archetype()).containsKey("formation")) {
      agent.join(Formations.GROUP, pack);
    }
    SpawnDomain.assign(requireNonNull(ai().engine().context().other(agent.entity())), row.spawn());
  }

  private CompletableFuture<Agent> spawn(EntityCreature mob, String archetype, Pos at) {
    mob.setTag(ARCHETYPE, archetype);
    mob.getAttribute(Attribute.MAX_HEALTH).setBaseValue(speciesOf(archetype).health());
    mob.heal();
    mob.setInstance(world, at).join();
    return ai().add(mob, archetype);
  }

  private static Species speciesOf(String archetype) {
    return requireNonNull(SPECIES.get(archetype), archetype);
  }

  /** The adapter deals every attack as a blow, so this turns that into the ability's effect. */
  private static void applyAbility(EntityDamageEvent blow) {
    Entity attacker = blow.getDamage().getAttacker();
    if (attacker == null || !attacker.hasTag(ARCHETYPE)) {
      return;
    }
    int damage = DAMAGE.getOrDefault(attacker.getTag(MinestomAi.ATTACK), 1);
    if (damage < 0) {
      blow.setCancelled(true);
      blow.getEntity().setHealth(blow.getEntity().getHealth() - damage);
    } else {
      blow.getDamage().setAmount(damage);
    }
  }

  /** A player's event may come on any thread, so this waits for the instance's own. */
  private void startEscort(PlayerEntityInteractEvent click) {
    if (CAPTIVE.equals(click.getTarget().getTag(ARCHETYPE))) {
      world.scheduleNextTick(
          _ -> {
            Context captive = ai().engine().context().other(click.getTarget().getEntityId());
            if (captive != null) {
              Escorts.begin(captive, click.getPlayer().getEntityId());
            }
          });
    }
  }

  private void announce(long mob, String deed) {
    LivingEntity body = body(mob);
    String line = String.format(Locale.ROOT, "The %s %s.", body.getTag(ARCHETYPE), deed);
    body.getViewersAsAudience().sendActionBar(Component.text(line.replace('_', ' ')));
  }

  private LivingEntity body(long entity) {
    return (LivingEntity) requireNonNull(world.getEntityById((int) entity));
  }

  private MinestomAi ai() {
    return requireNonNull(ai);
  }
}
