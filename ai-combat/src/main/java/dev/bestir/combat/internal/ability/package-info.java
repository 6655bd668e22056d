/** Abilities as data: when each is ready, and whom it is for. It may use {@code state}. */
package dev.bestir.combat.internal.ability;
