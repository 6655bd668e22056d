/**
 * Bodies and the geometry around them: what a profile says of a body, coordinates, angles, turning,
 * range and line of sight.
 *
 * <p>It uses no other internal package.
 */
package dev.bestir.world.internal.body;
