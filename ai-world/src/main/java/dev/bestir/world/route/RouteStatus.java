package dev.bestir.world.route;

/** Where a search stands, or how it ended. Later releases may add constants. */
public enum RouteStatus {
  /** Not begun, or cancelled. */
  IDLE,
  /** It needs more steps. */
  SEARCHING,
  /** The waypoints lead all the way to the goal. */
  FOUND,
  /** No route: the body can't stand in the cell where it starts. */
  START_BLOCKED,
  /** No route: the body can't stand in any cell of the goal. */
  GOAL_BLOCKED,
  /** No route: the start or the goal is in terrain that is not loaded. */
  UNLOADED,
  /** No route: nothing that this body can do leads from the start to the goal. */
  UNREACHABLE,
  /** The search ran out of steps or of room. This is not "no route". */
  LIMIT,

  /**
   * The goal wasn't reached, and the waypoints lead to the nearest cell that was. Only {@link
   * RouteSearch#beginOrNearest} ends so.
   */
  NEAREST;

  /** Whether the search proved that there is no route as the terrain now is. */
  public boolean isNoRoute() {
    return this == START_BLOCKED || this == GOAL_BLOCKED || this == UNLOADED || this == UNREACHABLE;
  }
}
