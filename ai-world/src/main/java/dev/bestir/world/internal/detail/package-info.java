/**
 * The index of observers behind {@link dev.bestir.world.DistanceDetail}.
 *
 * <p>Of the internal packages it may use {@code body}.
 */
package dev.bestir.world.internal.detail;
