/**
 * A body's box among the shapes of a terrain: where it fits, rests, walks and floats. Nothing is
 * cached. Start with {@link dev.bestir.world.route.internal.shape.BodyCollider}.
 *
 * <p>Of the internal packages it may use {@code cell}.
 */
package dev.bestir.world.route.internal.shape;
