package dev.bestir.townsfolk.town.internal.state;

import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.Spots;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.route.Move;

/**
 * Where a resident is. That is where its body is, until it travels while unloaded. From then on it
 * is <i>away from its body</i>, and its cells say where, until the body can be put there.
 */
public final class ResidentLocation {
  public static final Cell.OfLong DESTINATION = Cell.ofPlace("destination").perAgent();

  /** Where it last stood, and where an unloaded trip began. */
  private static final Cell.OfLong STOOD_AT = Cell.ofPlace("stood_at").perAgent();

  private static final Cell.OfLong LEFT_AT = Cell.ofTime("left_at").perAgent();

  /** When an unloaded trip ends. Empty unless one is under way. */
  public static final Cell.OfLong ARRIVES_AT = Cell.ofTime("arrives_at").perAgent();

  private static final Cell.OfBool AWAY = Cell.ofBool("away_from_body").perAgent();

  /** Where it stood before it left its body, until it is known that it could walk back there. */
  private static final Cell.OfLong LEFT_BODY_AT = Cell.ofPlace("left_body_at").perAgent();

  /** How often that has been asked in vain, for want of route budget or of loaded terrain. */
  private static final Cell.OfInt CHECKS = Cell.ofShort("way_back_checks").perAgent();

  private static final int MOST_CHECKS = 12;

  private final Bodies bodies;
  private final Pose pose = new Pose();

  ResidentLocation(Bodies bodies) {
    this.bodies = bodies;
  }

  static void declare(Vocabulary words) {
    words.cells(DESTINATION, STOOD_AT, LEFT_AT, ARRIVES_AT, AWAY, LEFT_BODY_AT, CHECKS);
  }

  static boolean isKeptBy(Context agent) {
    return agent.has(AWAY);
  }

  public static long of(Context agent) {
    long body = AWAY.get(agent) ? Key.NONE : WorldDomain.here(agent);
    long from = STOOD_AT.get(agent);
    long arrivesAt = ARRIVES_AT.get(agent);
    if (body != Key.NONE || arrivesAt == Key.NONE) {
      return body != Key.NONE ? body : from;
    }
    long to = DESTINATION.get(agent);
    long leftAt = LEFT_AT.get(agent);
    double share =
        agent.now() >= arrivesAt
            ? 1
            : Math.max(0, (double) (agent.now() - leftAt) / (double) (arrivesAt - leftAt));
    return Places.of(
        Places.x(from) + share * (Places.x(to) - Places.x(from)),
        Places.y(from) + share * (Places.y(to) - Places.y(from)),
        Places.z(from) + share * (Places.z(to) - Places.z(from)));
  }

  public static boolean isUnloaded(Context agent, PersonState person) {
    return AWAY.get(agent)
        || person.residence().isUnloaded()
        || WorldDomain.here(agent) == Key.NONE;
  }

  /** Notes where the body is, or puts one that is back where the resident has got to. */
  public void sense(Context agent, PersonState person) {
    boolean hasBody = agent.knows(WorldDomain.PLACE);
    if (AWAY.get(agent)) {
      if (hasBody && !person.residence().isUnloaded()) {
        rejoinBody(agent, person);
      }
    } else if (hasBody) {
      STOOD_AT.set(agent, agent.get(WorldDomain.PLACE));
      if (LEFT_BODY_AT.get(agent) != Key.NONE) {
        checkWayBack(agent, person);
      }
    } else if (STOOD_AT.get(agent) == Key.NONE) {
      SiteState home = person.home();
      STOOD_AT.set(agent, home == null ? person.residence().origin() : home.place());
    }
  }

  /** Starts an unloaded trip to the destination. */
  public static void setOff(Context agent, long millis) {
    STOOD_AT.set(agent, of(agent));
    if (!AWAY.get(agent) && LEFT_BODY_AT.get(agent) == Key.NONE) {
      LEFT_BODY_AT.set(agent, STOOD_AT.get(agent));
      CHECKS.set(agent, 0);
    }
    AWAY.set(agent, true);
    LEFT_AT.set(agent, agent.now());
    ARRIVES_AT.set(agent, agent.now() + millis);
  }

  /** Ends an unloaded trip where it has got to, if one is under way. */
  public static void halt(Context agent) {
    if (ARRIVES_AT.get(agent) != Key.NONE) {
      STOOD_AT.set(agent, of(agent));
      ARRIVES_AT.set(agent, Key.NONE);
    }
  }

  /** Ends an unloaded trip at its destination, and tells the host. */
  public void arrive(Context agent, PersonState person) {
    halt(agent);
    if (!person.residence().isUnloaded()) {
      bodies.moveUnloaded(agent.entity(), poseAt(STOOD_AT.get(agent)));
      if (agent.knows(WorldDomain.PLACE)) {
        agent.wake();
      }
    }
  }

  private void rejoinBody(Context agent, PersonState person) {
    long place = of(agent);
    boolean underWay = ARRIVES_AT.get(agent) != Key.NONE;
    if (!Spots.isLoaded(agent, place)
        || (underWay
            && agent.detail() != Detail.FULL
            && !Spots.isLoaded(agent, DESTINATION.get(agent)))) {
      return;
    }
    long spot = Spots.beside(agent, place, 0, 0);
    long from = STOOD_AT.get(agent);
    long to = DESTINATION.get(agent);
    if (underWay
        && !Spots.canGoStraight(agent, from, spot)
        && !Spots.canGoStraight(agent, spot, to)) {
      // The straight line is in a wall, or in somebody else's house.
      boolean nearStart = Places.distance(place, from) < Places.distance(place, to);
      place = Spots.isLoaded(agent, from) && (nearStart || !Spots.isLoaded(agent, to)) ? from : to;
      spot = Spots.beside(agent, place, 0, 0);
    }
    ARRIVES_AT.set(agent, Key.NONE);
    AWAY.set(agent, false);
    if (spot != Key.NONE) {
      putBody(agent, spot);
      putBackIfCutOff(agent, person);
    }
    agent.wake();
  }

  /** Asks again, since a host may move a body late, and the first answer may have been unknown. */
  private void checkWayBack(Context agent, PersonState person) {
    CHECKS.set(agent, CHECKS.get(agent) + 1);
    putBackIfCutOff(agent, person);
    if (CHECKS.get(agent) >= MOST_CHECKS || Spots.isKnownReachable(agent, spotLeft(agent))) {
      LEFT_BODY_AT.set(agent, Key.NONE);
    }
  }

  /** An unloaded trip knows no walls, so it may have ended behind one. */
  private void putBackIfCutOff(Context agent, PersonState person) {
    long spot = spotLeft(agent);
    if (Spots.isKnownCutOff(agent, spot, 0)) {
      putBody(agent, spot);
      LEFT_BODY_AT.set(agent, Key.NONE);
      // What was found cut off from the site behind the wall says nothing about this place.
      person.set(PersonState.ORIGIN, 0);
      agent.reconsider();
      agent.wake();
    }
  }

  private static long spotLeft(Context agent) {
    long place = LEFT_BODY_AT.get(agent);
    return Spots.isLoaded(agent, place) ? Spots.beside(agent, place, 0, 0) : Key.NONE;
  }

  private void putBody(Context agent, long spot) {
    STOOD_AT.set(agent, spot);
    bodies.move(agent.entity(), poseAt(spot), Move.TELEPORT);
  }

  private Pose poseAt(long place) {
    pose.set(Places.x(place), Places.y(place), Places.z(place), 0, 0);
    return pose;
  }
}
