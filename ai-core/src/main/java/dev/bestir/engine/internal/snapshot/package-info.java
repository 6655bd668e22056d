/**
 * Saving and loading engines, and exporting and importing agents. Records are written from their
 * layouts, and read back by the names of their slots.
 *
 * <p>It may use {@code turn} and the packages below that.
 */
package dev.bestir.engine.internal.snapshot;
