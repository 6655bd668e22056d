/**
 * A ready host on a grid. It takes one caller at a time, who is also its engine's.
 *
 * <p>Like any other host, it uses only exported types.
 */
@NullMarked
package dev.bestir.world.grid;

import org.jspecify.annotations.NullMarked;
