package dev.bestir.world.route.internal.search;

import dev.bestir.world.route.RouteSearch;
import dev.bestir.world.route.RouteStatus;

/** A search that has been begun. {@link RouteSearch} documents these methods. */
public interface PathSearch {
  RouteStatus status();

  int steps();

  int progress();

  FoundPath route();

  /** Without {@code useRegions}, the search asks nothing that could need the map repaired. */
  RouteStatus advance(int maxSteps, boolean useRegions);

  void replay(int savedSteps, int savedProgress);

  void end(RouteStatus outcome);
}
