package dev.bestir.creatures;

import dev.bestir.tree.Reason;
import dev.bestir.world.Biome;
import dev.bestir.world.Biomes;
import dev.bestir.world.Bodies;
import dev.bestir.world.Combat;
import dev.bestir.world.Navigator;
import dev.bestir.world.Pose;
import dev.bestir.world.route.Move;
import java.util.Map;
import java.util.TreeMap;

/**
 * A host with no grid, which owns walking and combat. A walk starts 3 ticks after it is asked for,
 * an attack is answered after 4, and its damage shows a tick after that.
 */
final class LateHost implements Bodies, Navigator, Combat, Biomes {
  private static final int ROUTING_TICKS = 3;
  private static final int DAMAGE_TICKS = 5;

  private final Map<Long, Thing> things = new TreeMap<>();
  private final Biomes land;
  private final Combat blows;
  private long nextId = 1L << 40;

  private static final class Thing {
    String faction;
    double x;
    double z;
    double health = 100;
    double[] walk;
    int routing;
    int swing;
    long victim;
    String attack;
  }

  /** Blows that land are handed to {@code blows}, which deals the damage. */
  LateHost(Biomes land, Combat blows) {
    this.land = land;
    this.blows = blows;
  }

  long add(String faction, double x, double z) {
    Thing thing = new Thing();
    thing.faction = faction;
    nextId += 7919;
    things.put(nextId, thing);
    put(nextId, x, z);
    return nextId;
  }

  void put(long entity, double x, double z) {
    things.get(entity).x = x;
    things.get(entity).z = z;
  }

  void remove(long entity) {
    things.remove(entity);
  }

  void hurt(long entity, double percent) {
    things.get(entity).health = Math.max(0, health(entity) - percent);
  }

  void step(double seconds) {
    things.forEach(
        (entity, thing) -> {
          if (thing.swing > 0 && --thing.swing == 0 && health(thing.victim) > 0) {
            blows.attack(entity, thing.victim, thing.attack);
          }
          if (thing.walk != null && thing.routing-- <= 0 && !hasArrived(thing)) {
            double share = Math.min(1, thing.walk[3] * seconds / gap(thing));
            thing.x += (thing.walk[0] - thing.x) * share;
            thing.z += (thing.walk[1] - thing.z) * share;
          }
        });
  }

  @Override
  public boolean locate(long entity, Pose into) {
    Thing thing = things.get(entity);
    if (thing != null) {
      into.set(thing.x, 0, thing.z, 0, 0);
    }
    return thing != null;
  }

  @Override
  public void near(double x, double y, double z, double radius, Visitor visitor) {
    for (Map.Entry<Long, Thing> entry : things.entrySet()) {
      if (!visitor.visit(entry.getKey(), entry.getValue().x, 0, entry.getValue().z)) {
        return;
      }
    }
  }

  @Override
  public void move(long entity, Pose to, Move how) {}

  @Override
  public void startWalk(long entity, double x, double y, double z, double range, double speed) {
    Thing thing = things.get(entity);
    thing.routing = thing.walk == null ? ROUTING_TICKS : thing.routing;
    thing.walk = new double[] {x, z, range, speed};
  }

  @Override
  public Reason walkOutcome(long entity) {
    Thing thing = things.get(entity);
    return thing.walk == null
        ? NOT_STARTED
        : thing.routing < 0 && hasArrived(thing) ? Reason.DONE : null;
  }

  @Override
  public void cancelWalk(long entity) {
    if (things.containsKey(entity)) {
      things.get(entity).walk = null;
    }
  }

  @Override
  public double health(long entity) {
    return things.containsKey(entity) ? things.get(entity).health : 0;
  }

  @Override
  public String faction(long entity) {
    return things.containsKey(entity) ? things.get(entity).faction : "";
  }

  @Override
  public void attack(long attacker, long target, String attack) {
    Thing thing = things.get(attacker);
    thing.swing = DAMAGE_TICKS;
    thing.victim = target;
    thing.attack = attack;
  }

  @Override
  public Reason attackOutcome(long attacker) {
    Thing thing = things.get(attacker);
    return thing.swing > 1
        ? null
        : things.containsKey(thing.victim) ? Reason.DONE : Reason.TARGET_GONE;
  }

  @Override
  public Biome biomeAt(double x, double y, double z) {
    return land.biomeAt(x, y, z);
  }

  private static boolean hasArrived(Thing thing) {
    return gap(thing) <= thing.walk[2] + 1e-6;
  }

  private static double gap(Thing thing) {
    return Math.hypot(thing.walk[0] - thing.x, thing.walk[1] - thing.z);
  }
}
