/**
 * The moves that one kind of body can make from a whole cell of a plain terrain, and what they
 * cost. They are read straight from the terrain, and nothing is cached.
 *
 * <p>Of the internal packages it may use {@code cell}.
 */
package dev.bestir.world.route.internal.move;
