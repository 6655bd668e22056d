package dev.bestir.townsfolk.town.internal.behaviour;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.townsfolk.town.internal.state.PersonState;
import dev.bestir.townsfolk.town.internal.state.ResidentLocation;
import dev.bestir.townsfolk.town.internal.state.RouteMemory;
import dev.bestir.townsfolk.town.internal.state.SiteChooser;
import dev.bestir.townsfolk.town.internal.state.SiteState;
import dev.bestir.townsfolk.town.internal.state.TownState;
import dev.bestir.townsfolk.town.internal.state.TownZone;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A leaf that takes a resident to the place that was aimed at. It walks where it can. Unloaded, it
 * waits for as long as the remembered way would take. It may change between the two on the way.
 */
final class TravelLeaf implements Leaf {
  private static final PlaceKey QUEUE = Key.ofPlace("queue_front");
  private static final Cell.OfBool SET_OFF = Cell.ofBool("set_off_unloaded");
  private static final double JOINS_QUEUE_WITHIN = 5;

  /** Eight ways from a site, the diagonals first. */
  private static final int[][] AROUND = {
    {-1, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}
  };

  private static final double FIRST_RING = 2;

  private final Walk walk;
  private final double pace;

  private TravelLeaf(double range, double pace) {
    this.pace = pace;
    walk = Walk.to(ResidentLocation.DESTINATION::get).within(range).atPace(pace).asStroll();
  }

  static void declare(Vocabulary words) {
    words.beliefs(QUEUE);
    words.onStepLost(ResidentLocation::halt);
  }

  /** Returns a tree that gets within reach of the site. */
  static Tree toSite() {
    return Trees.leaf("travel", new TravelLeaf(RouteMemory.REACH, 1));
  }

  static Tree toSpot(double pace) {
    return Trees.leaf("travel", new TravelLeaf(0.5, pace));
  }

  /**
   * As {@link #toSpot}, but a watched resident waits its turn at a door that others are making for.
   */
  static Tree throughDoor() {
    return Trees.sequence(
        Trees.succeed(queue(TravelLeaf::aimAtDoor, Trees.run("step in", agent -> {}))), toSpot(1));
  }

  /** Returns a tree that does something at the site: in turn with others, if it is watched. */
  static Tree atCounter(Tree turn) {
    return Trees.selector(queue(TravelLeaf::aimAtCounter, turn), Trees.sequence(toSite(), turn));
  }

  static void aim(Context agent, PersonState person, @Nullable SiteState site, long place) {
    person.setOutFor(site);
    ResidentLocation.DESTINATION.set(agent, place);
  }

  /** Returns the place of a site's numbered bed or seat. */
  static long spot(Context agent, PersonState person, SiteState site, int number) {
    int ring = number / AROUND.length;
    double radius =
        site.indoors() > 0 ? Math.min(FIRST_RING + ring, site.indoors() - 1) : FIRST_RING + ring;
    int[] way = AROUND[number % AROUND.length];
    long centre = site.place();
    long spot =
        Places.of(
            Places.x(centre) + way[0] * radius,
            Places.y(centre),
            Places.z(centre) + way[1] * radius);
    if (!ResidentLocation.isUnloaded(agent, person) && !Spots.canGoStraight(agent, centre, spot)) {
      spot = centre;
    }
    return TownZone.during(agent).parts.host().spot(site, number, spot);
  }

  static boolean isWatched(Context agent, PersonState person) {
    return agent.detail() == Detail.FULL && !ResidentLocation.isUnloaded(agent, person);
  }

  @Override
  public Status tick(Context agent) {
    TownZone towns = TownZone.during(agent);
    PersonState person = ResidentSense.resident(agent);
    SiteState site = person.heading();
    long place = ResidentLocation.DESTINATION.get(agent);
    if (ResidentLocation.ARRIVES_AT.get(agent) == Key.NONE) {
      if (SET_OFF.get(agent)) {
        // Its body is back. The time until now is travelled, and the walk must not be given it too.
        SET_OFF.set(agent, false);
        return Status.RUNNING;
      }
      // One who is watched doesn't vanish for a place that is unloaded.
      if (!ResidentLocation.isUnloaded(agent, person)
          && (agent.detail() == Detail.FULL || Spots.isLoaded(agent, place))) {
        return walk(agent, person, site);
      }
      walk.cancel(agent);
      SET_OFF.set(agent, true);
      long here = ResidentLocation.of(agent);
      double cells =
          site == null
              ? SiteChooser.UNUSABLE
              : towns.parts.routes.length(agent, person, here, site);
      cells = cells == SiteChooser.UNUSABLE ? Places.distance(here, place) : cells;
      ResidentLocation.setOff(
          agent,
          (long)
              (1000 * Math.max(0, cells - RouteMemory.REACH) / (WorldDomain.speed(agent) * pace)));
    }
    long arrivesAt = ResidentLocation.ARRIVES_AT.get(agent);
    if (agent.now() < arrivesAt) {
      return agent.dozeUntil(arrivesAt);
    }
    towns.whereabouts.arrive(agent, person);
    person.arrive();
    return agent.succeedWithTimeLeft(agent.now() - arrivesAt);
  }

  @Override
  public void cancel(Context agent) {
    walk.cancel(agent);
    ResidentLocation.halt(agent);
  }

  @Override
  public List<Cell> cells() {
    return Stream.concat(walk.cells().stream(), Stream.of(SET_OFF)).toList();
  }

  private Status walk(Context agent, PersonState person, @Nullable SiteState site) {
    Status status = walk.tick(agent);
    if (status == Status.SUCCESS) {
      person.arrive();
    } else if (status == Status.FAILURE && site != null) {
      TownZone.during(agent).parts.routes.noteCutOff(person, site);
    }
    return status;
  }

  /** It gets near first, or it would hold a place in the queue all the way there. */
  private static Tree queue(Predicate<Context> aimed, Tree turn) {
    return Trees.sequence(
        Trees.test("is watched", aimed),
        Walk.to(agent -> agent.get(QUEUE)).within(JOINS_QUEUE_WITHIN).asStroll().tree(),
        Trees.selector(
            Trees.sequence(
                Trees.test("others are coming", TravelLeaf::othersAreComing),
                Walk.queue(QUEUE, turn)),
            Trees.sequence(Walk.to(QUEUE).within(RouteMemory.REACH).tree(), turn)));
  }

  private static boolean aimAtCounter(Context agent) {
    PersonState person = ResidentSense.resident(agent);
    return aimAtQueue(agent, person, requireNonNull(person.heading()).place());
  }

  private static boolean aimAtDoor(Context agent) {
    PersonState person = ResidentSense.resident(agent);
    SiteState site = person.heading();
    return site != null
        && site.door() != Key.NONE
        && isWatched(agent, person)
        && !Spots.canGoStraight(agent, WorldDomain.here(agent), site.place())
        && aimAtQueue(agent, person, site.door());
  }

  private static boolean aimAtQueue(Context agent, PersonState person, long front) {
    agent.set(QUEUE, front);
    return isWatched(agent, person);
  }

  private static boolean othersAreComing(Context agent) {
    PersonState person = ResidentSense.resident(agent);
    TownState town = person.residence();
    for (int i = 0; i < town.residentCount(); i++) {
      PersonState other = town.resident(i);
      if (!other.equals(person)
          && Objects.equals(other.heading(), person.heading())
          && !other.hasArrived()) {
        return true;
      }
    }
    return false;
  }
}
