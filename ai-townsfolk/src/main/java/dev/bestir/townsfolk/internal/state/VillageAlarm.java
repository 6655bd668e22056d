package dev.bestir.townsfolk.internal.state;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Trait;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;

/** A village's latest call for help, and what it adds to the cost of going near that place. */
public final class VillageAlarm {
  /** The threat of the latest call for help. A new one wakes the whole village. */
  public static final EntityKey ALARM =
      Key.ofEntity("alarm")
          .worded("the alarm is raised", "no alarm is raised")
          .sharedBy(Townsfolk.VILLAGE)
          .expiresAfter(ofSeconds(20))
          .urgent();

  /** Where that threat was. It outlasts the alarm, and raises the cost of the sites around it. */
  public static final PlaceKey DANGER_AT =
      Key.ofPlace("danger_at").sharedBy(Townsfolk.VILLAGE).expiresAfter(ofSeconds(60));

  private static final double UNSAFE_RADIUS = 14;
  private static final double UNSAFE_COST = 200;

  private VillageAlarm() {}

  /** Returns what the fear of recent danger adds to the cost of going to a place. */
  public static double costAt(Context agent, long place) {
    return Places.distance(place, agent.get(DANGER_AT)) < UNSAFE_RADIUS
        ? UNSAFE_COST * Trait.FEAR.of(agent)
        : 0;
  }
}
