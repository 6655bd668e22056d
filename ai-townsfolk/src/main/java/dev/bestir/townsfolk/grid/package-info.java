/**
 * Ready ports for villagers on a grid. They take one caller at a time, who is also the engine's.
 *
 * <p>This package uses the grid world of {@code ai-world}. The town's model is in {@code
 * internal.town}.
 */
@NullMarked
package dev.bestir.townsfolk.grid;

import org.jspecify.annotations.NullMarked;
