/**
 * Position queries: where to stand to shoot, hide or flank. Start at {@link
 * dev.bestir.world.query.PositionQuery}. It uses only what {@code dev.bestir.world} exports.
 */
@NullMarked
package dev.bestir.world.query;

import org.jspecify.annotations.NullMarked;
