/**
 * The parts of a town. Each package may use those before it: {@code data}, {@code state} and {@code
 * behaviour}.
 */
package dev.bestir.townsfolk.town.internal;
