/**
 * What the inspector and explanations show of the world: terrain, bodies, sight cones and routes.
 *
 * <p>Of the internal packages it may use {@code body} and {@code perception}.
 */
package dev.bestir.world.internal.lens;
