/** A ready host on a grid. It takes one caller at a time, who is also its engine's. */
package dev.bestir.world.grid;
