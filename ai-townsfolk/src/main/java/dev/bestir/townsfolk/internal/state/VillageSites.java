package dev.bestir.townsfolk.internal.state;

import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.tree.Context;
import dev.bestir.world.WorldDomain;

/** Looks up the sites of a villager's own village through the {@link Sites} port. */
public final class VillageSites {

  private VillageSites() {}

  public static int count(Context agent, Sites.Kind kind) {
    long village = agent.group(Townsfolk.VILLAGE);
    return village == Key.NONE ? 0 : agent.service(Sites.SERVICE).count(village, kind);
  }

  public static long site(Context agent, Sites.Kind kind, int index) {
    return agent.service(Sites.SERVICE).site(agent.group(Townsfolk.VILLAGE), kind, index);
  }

  public static long placeOf(Context agent, long site) {
    return site == Key.NONE ? Key.NONE : agent.service(Sites.SERVICE).place(site);
  }

  /** Returns the place of a random site of the kind, or else where the villager first stood. */
  public static long anyPlace(Context agent, Sites.Kind kind) {
    int count = count(agent, kind);
    return count == 0
        ? agent.get(WorldDomain.HOME)
        : placeOf(agent, site(agent, kind, (int) (agent.random() * count)));
  }
}
