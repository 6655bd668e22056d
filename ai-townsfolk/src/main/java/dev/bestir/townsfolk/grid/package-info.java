/**
 * Ready ports for villagers on a grid. They take one caller at a time, who is also the engine's.
 *
 * <p>This package uses the grid world of {@code ai-world}. The town's model is in {@code
 * internal.town}.
 */
package dev.bestir.townsfolk.grid;
