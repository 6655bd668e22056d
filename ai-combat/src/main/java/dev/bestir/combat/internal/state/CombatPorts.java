package dev.bestir.combat.internal.state;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.FightListener;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.Bodies;
import dev.bestir.world.Combat;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.movement.Pets;
import org.jspecify.annotations.Nullable;

/** The host's ports for one engine, with stand-ins for those that it lacks. */
public final class CombatPorts implements Bodies.Visitor {
  public static final Service<CombatPorts> SERVICE = Service.of(CombatPorts.class);

  private static final int MOST_GATHERED = 256;

  private final Context zone;
  private final Bodies bodies;
  private final @Nullable Combat combat;
  private final FightListener listener;
  private final Pose pose = new Pose();
  private final long[] gathered = new long[MOST_GATHERED];
  private int count;
  private long centre;
  private double radius;

  public CombatPorts(Context zone) {
    this.zone = zone;
    bodies = zone.service(Bodies.SERVICE);
    combat = zone.has(Combat.SERVICE) ? zone.service(Combat.SERVICE) : null;
    listener =
        zone.has(FightListener.SERVICE)
            ? zone.service(FightListener.SERVICE)
            : new FightListener() {};
  }

  public static CombatPorts of(Context context) {
    return context.service(SERVICE);
  }

  public static FightListener listener(Context context) {
    return of(context).listener;
  }

  /** Returns the context of an entity's agent if that is alive and can fight, or else null. */
  public static @Nullable Context fighter(Context context, long entity) {
    Context agent = entity == Key.NONE ? null : context.other(entity);
    return agent != null && agent.has(FightState.TABLE) && of(context).isAlive(entity)
        ? agent
        : null;
  }

  public double health(long entity) {
    return entity == Key.NONE ? 0 : combat == null ? 100 : combat.health(entity);
  }

  public boolean isAlive(long entity) {
    return health(entity) > 0;
  }

  /** Returns where an entity is now, or none. */
  public long placeOf(long entity) {
    return entity != Key.NONE && bodies.locate(entity, pose)
        ? Places.of(pose.x(), pose.y(), pose.z())
        : Key.NONE;
  }

  public double distance(long entity, long other) {
    return Places.distance(placeOf(entity), placeOf(other));
  }

  /** Returns whether two entities have one faction, and the first isn't hostile to the other. */
  public boolean areAllies(long entity, long other) {
    return combat != null
        && !combat.isHostile(entity, other)
        && !combat.faction(entity).isEmpty()
        && combat.faction(entity).equals(combat.faction(other));
  }

  /** Returns whether an agent never fights the other, who is its pack mate or its owner. */
  public static boolean isFriend(Context agent, long other) {
    return arePackMates(agent, other) || Pets.owner(agent) == other;
  }

  public static boolean arePackMates(Context agent, long other) {
    long pack = agent.group(CombatDomain.PACK);
    Context mate = pack == Key.NONE ? null : agent.other(other);
    return mate != null && mate.has(FightState.TABLE) && mate.group(CombatDomain.PACK) == pack;
  }

  /** Lists up to 256 fighters near a place, by id, until the next call. Returns how many. */
  public int gather(long place, double distance) {
    count = 0;
    centre = place;
    radius = distance;
    if (place != Key.NONE) {
      bodies.near(Places.x(place), Places.y(place), Places.z(place), distance, this);
    }
    return count;
  }

  public long gathered(int index) {
    return gathered[index];
  }

  /** Keeps the list sorted, so that the order in which a host shows bodies doesn't matter. */
  @Override
  public boolean visit(long entity, double x, double y, double z) {
    if (fighter(zone, entity) != null && Places.distance(centre, Places.of(x, y, z)) <= radius) {
      int at = count++;
      for (; at > 0 && gathered[at - 1] > entity; at--) {
        gathered[at] = gathered[at - 1];
      }
      gathered[at] = entity;
    }
    return count < MOST_GATHERED;
  }
}
