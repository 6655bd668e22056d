/**
 * A* over the navigation graph, run in slices, and what every kind of search shares. Start with
 * {@link dev.bestir.world.route.internal.search.SlicedPathSearch}.
 *
 * <p>Of the internal packages it may use {@code cell}, {@code move} and {@code graph}.
 */
package dev.bestir.world.route.internal.search;
