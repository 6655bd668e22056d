/**
 * Where a walk leads: a place, an entity, or a spot in a ring or a queue. To add a kind of walk,
 * implement {@link dev.bestir.world.internal.destination.WalkTarget} and give {@link
 * dev.bestir.world.Walk} a factory for it.
 *
 * <p>Of the internal packages it may use {@code body} and {@code perception}.
 */
package dev.bestir.world.internal.destination;
