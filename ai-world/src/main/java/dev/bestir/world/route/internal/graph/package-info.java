/**
 * The navigation graph of one kind of body on a plain terrain: cached tiles, portals, and the
 * regions that say without a search whether a route exists. Start with {@link
 * dev.bestir.world.route.internal.graph.NavGraph}.
 *
 * <p>Of the internal packages it may use {@code cell}, {@code shape} and {@code move}.
 */
package dev.bestir.world.route.internal.graph;
