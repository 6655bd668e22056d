/**
 * The boundary with the host's coordinates: its ports as seen in an engine's cells, and the check
 * that a body is in range. It uses {@code body}.
 */
package dev.bestir.world.internal.frame;
