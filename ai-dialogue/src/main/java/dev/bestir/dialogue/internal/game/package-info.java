/**
 * Turn-based games between any two actors, and the built-in noughts and crosses. It may use {@code
 * talk} and the packages below it.
 */
package dev.bestir.dialogue.internal.game;
