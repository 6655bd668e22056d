/**
 * Patrols, timetables, escorts, formations and pets, and the data of one spawn. Start at {@link
 * dev.bestir.world.movement.MovementDomain}. It uses only what {@code dev.bestir.world} exports.
 */
@NullMarked
package dev.bestir.world.movement;

import org.jspecify.annotations.NullMarked;
