package dev.bestir.world.route.internal.move;

import dev.bestir.world.route.Cells;

/** One direction of a portal, as an edge of the navigation graph. */
public record PortalEdge(int portal, long from, long to, int cost) {
  /** Whether it beats the distance between its ends, which estimates must then allow for. */
  public boolean isShortcut() {
    return cost
        < MoveCosts.distance(
            Cells.x(to) - Cells.x(from), Cells.y(to) - Cells.y(from), Cells.z(to) - Cells.z(from));
  }
}
