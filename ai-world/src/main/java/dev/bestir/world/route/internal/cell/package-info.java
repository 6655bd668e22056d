/**
 * Cells, whatever body meets them: packed coordinates, boxes, the storage of the ready terrains,
 * and rays.
 *
 * <p>It uses no other internal package.
 */
package dev.bestir.world.route.internal.cell;
