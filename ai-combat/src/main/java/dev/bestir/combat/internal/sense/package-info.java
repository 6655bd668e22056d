/**
 * The sense that runs a fight: hits, targets, the leash, friends and phases. {@link
 * dev.bestir.combat.internal.sense.FightSense} calls the rest. It may use {@code state} and {@code
 * ability}.
 */
package dev.bestir.combat.internal.sense;
