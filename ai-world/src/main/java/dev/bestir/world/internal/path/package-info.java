/**
 * Finding and keeping an agent's way: the saved state of its walk, straight lines that need no
 * search, the queue of path requests, the budget for repairing the map, the waypoints found, and
 * the costs of marks and crowds. Nothing here moves a body.
 *
 * <p>Of the internal packages it may use {@code body}. It searches through {@link
 * dev.bestir.world.route.RouteSearch}.
 */
package dev.bestir.world.internal.path;
