/**
 * Sight, hearing, the reaction delay, and an agent's sense of its own body. {@link
 * dev.bestir.world.Noticing} is the exported face of this package.
 *
 * <p>Of the internal packages it may use {@code body}.
 */
package dev.bestir.world.internal.perception;
