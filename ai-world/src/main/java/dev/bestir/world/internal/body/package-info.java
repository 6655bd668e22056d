/**
 * Bodies and the geometry around them: what a profile says of a body, coordinates, angles, turning,
 * range, line of sight, and the faults of ports.
 *
 * <p>Of the internal packages it uses only {@code route.internal.cell}.
 */
package dev.bestir.world.internal.body;
