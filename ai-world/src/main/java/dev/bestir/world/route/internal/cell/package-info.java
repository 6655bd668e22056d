/**
 * Cells, whatever body meets them: packed coordinates, boxes, the storage of the ready terrains,
 * how their changes reach watchers, and rays.
 *
 * <p>It uses no other internal package.
 */
package dev.bestir.world.route.internal.cell;
