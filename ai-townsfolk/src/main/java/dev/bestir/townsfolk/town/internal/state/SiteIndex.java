package dev.bestir.townsfolk.town.internal.state;

import dev.bestir.world.Places;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The sites of a town that offer one thing, as a k-d tree in an array. Immutable. */
public final class SiteIndex {
  private final SiteState[] sites;

  SiteIndex(List<SiteState> all, Predicate<SiteState> offers) {
    sites = all.stream().filter(offers).toArray(SiteState[]::new);
    arrange(0, sites.length, true);
  }

  public int size() {
    return sites.length;
  }

  /** The middle site of a range divides it, by x and by z in turn. */
  public SiteState get(int index) {
    return sites[index];
  }

  static double along(long place, boolean byX) {
    return byX ? Places.x(place) : Places.z(place);
  }

  private void arrange(int from, int to, boolean byX) {
    if (to - from > 1) {
      Arrays.sort(sites, from, to, Comparator.comparingDouble(site -> along(site.place(), byX)));
      int middle = (from + to) >>> 1;
      arrange(from, middle, !byX);
      arrange(middle + 1, to, !byX);
    }
  }
}
