/**
 * A* over the navigation graph, run in slices. Start with {@link
 * dev.bestir.world.route.internal.search.SlicedPathSearch}.
 *
 * <p>Of the internal packages it may use {@code cell}, {@code move} and {@code graph}.
 */
package dev.bestir.world.route.internal.search;
