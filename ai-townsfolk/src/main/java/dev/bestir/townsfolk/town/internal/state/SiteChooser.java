package dev.bestir.townsfolk.town.internal.state;

import static java.time.Duration.ofSeconds;

import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import org.jspecify.annotations.Nullable;

/**
 * Finds the site that costs a resident least, in seconds: the real way there, and whatever else
 * speaks against it. A straight line is never longer, so most sites need no route.
 */
public final class SiteChooser {
  public static final double UNUSABLE = Double.POSITIVE_INFINITY;

  /** Where it last saw or heard of a danger. */
  public static final PlaceKey DANGER_AT = Key.ofPlace("last_danger").expiresAfter(ofSeconds(60));

  private static final double UNSAFE_RADIUS = 12;
  private static final double UNSAFE_COST = 200;

  /** What a site costs on top of the way there. {@code what} is passed through from the caller. */
  @FunctionalInterface
  public interface ExtraSeconds {
    double of(Context agent, PersonState person, SiteState site, int what);
  }

  private final RouteMemory routes;
  private ExtraSeconds extra = (agent, person, site, what) -> 0;
  private int what;
  private long here;
  private double speed;
  private double least;
  private @Nullable SiteState best;

  SiteChooser(RouteMemory routes) {
    this.routes = routes;
  }

  public @Nullable SiteState choose(
      Context agent, PersonState person, SiteIndex index, ExtraSeconds cost, int argument) {
    extra = cost;
    what = argument;
    here = ResidentLocation.of(agent);
    speed = WorldDomain.speed(agent);
    least = UNUSABLE;
    best = null;
    search(agent, person, index, 0, index.size(), true);
    return best;
  }

  /** Returns what the latest choice costs. */
  public double cost() {
    return least;
  }

  private void search(
      Context agent, PersonState person, SiteIndex index, int from, int to, boolean byX) {
    if (from >= to) {
      return;
    }
    int middle = (from + to) >>> 1;
    SiteState site = index.get(middle);
    double offset = SiteIndex.along(here, byX) - SiteIndex.along(site.place(), byX);
    search(agent, person, index, offset < 0 ? from : middle + 1, offset < 0 ? middle : to, !byX);
    if (Math.abs(offset) / speed < least) {
      consider(agent, person, site);
      search(agent, person, index, offset < 0 ? middle + 1 : from, offset < 0 ? to : middle, !byX);
    }
  }

  private void consider(Context agent, PersonState person, SiteState site) {
    double straight = Places.distance(here, site.place()) / speed;
    double cost = straight < least ? extra.of(agent, person, site, what) : UNUSABLE;
    if (straight + cost < least) {
      boolean unsafe = Places.distance(site.place(), agent.get(DANGER_AT)) < UNSAFE_RADIUS;
      cost += (unsafe ? UNSAFE_COST : 0) + routes.length(agent, person, here, site) / speed;
      if (cost < least) {
        least = cost;
        best = site;
      }
    }
  }
}
