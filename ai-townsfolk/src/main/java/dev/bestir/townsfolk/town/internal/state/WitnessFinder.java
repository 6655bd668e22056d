package dev.bestir.townsfolk.town.internal.state;

import dev.bestir.combat.Fighter;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.town.Attitude;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.world.Bodies;
import dev.bestir.world.Noticing;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.WorldDomain;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The residents who can see a person: they witness deeds, greet visitors, and step in. */
final class WitnessFinder implements Bodies.Visitor {
  /** The furthest that a resident is asked whether it sees someone. */
  private static final double RADIUS = 32;

  private static final double GREETING_RADIUS = 4;
  private static final long GREETING_MILLIS = 60_000;
  private static final Cooldown GREETED = Cooldown.of("town:greeted");

  private final TownParts parts;
  private final PersonIndex index;
  private final Bodies bodies;
  private final Pose pose = new Pose();

  /** The rows of the residents who are near, which is in the same order on any host. */
  private final BitSet near = new BitSet();

  WitnessFinder(TownParts parts, PersonIndex index, Bodies bodies) {
    this.parts = parts;
    this.index = index;
    this.bodies = bodies;
  }

  int witness(PersonState doer, long deed, @Nullable SiteState site) {
    int witnesses = 0;
    gather(doer);
    for (int row = near.nextSetBit(0); row >= 0; row = near.nextSetBit(row + 1)) {
      PersonState resident = parts.people.get(row);
      Context agent = watchful(resident);
      if (agent != null && !resident.equals(doer) && Noticing.track(agent, doer.entity())) {
        parts.rumours.witness(resident, doer, deed, site);
        witnesses++;
      }
    }
    return witnesses;
  }

  void meet(PersonState visitor) {
    long place = gather(visitor);
    for (int row = near.nextSetBit(0); row >= 0; row = near.nextSetBit(row + 1)) {
      PersonState resident = parts.people.get(row);
      Context agent = watchful(resident);
      if (agent == null) {
        continue;
      }
      double opinion = parts.rumours.opinion(resident, visitor);
      boolean stepsIn =
          resident.trade.spec().guards() && opinion <= resident.residence().spec().guardsStepInAt();
      boolean greets =
          Places.distance(place, WorldDomain.here(agent)) <= GREETING_RADIUS
              && GREETED.isReady(agent);
      if ((stepsIn || greets) && Noticing.sees(agent, visitor.entity())) {
        if (stepsIn) {
          Fighter.assist(agent, visitor.entity(), place);
          agent.wake();
        }
        if (greets) {
          GREETED.start(agent, GREETING_MILLIS);
          parts.host.greeted(resident, visitor, Attitude.of(opinion));
        }
      }
    }
  }

  @Override
  public boolean visit(long entity, double x, double y, double z) {
    PersonState person = index.of(entity);
    if (person != null && person.town != null) {
      near.set(person.row);
    }
    return true;
  }

  /** Returns where the person's body is. */
  private long gather(PersonState person) {
    near.clear();
    if (person.entity() == Key.NONE || !bodies.locate(person.entity(), pose)) {
      return Key.NONE;
    }
    long place = Places.of(pose.x(), pose.y(), pose.z());
    bodies.near(pose.x(), pose.y(), pose.z(), RADIUS, this);
    return place;
  }

  private static @Nullable Context watchful(PersonState resident) {
    Context agent = resident.livingAgent();
    return agent != null
            && resident.town != null
            && agent.hasGoal("town:Idle")
            && !agent.is(Townsfolk.ASLEEP)
            && !ResidentLocation.isUnloaded(agent, resident)
        ? agent
        : null;
  }
}
