/**
 * The moves that one kind of body can make from a cell, and what they cost. They are read straight
 * from the terrain, and nothing is cached. A new way to move, or a new shape of body, starts here.
 *
 * <p>Of the internal packages it may use {@code cell}.
 */
package dev.bestir.world.route.internal.move;
