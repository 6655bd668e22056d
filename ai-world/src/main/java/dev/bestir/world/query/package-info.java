/**
 * Position queries: where to stand to shoot, hide or flank. Start at {@link
 * dev.bestir.world.query.PositionQuery}. It uses only what {@code dev.bestir.world} exports.
 */
package dev.bestir.world.query;
