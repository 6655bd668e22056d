/**
 * Hunters and grazers. Everything here is immutable, and what takes an agent follows that agent's
 * engine's rule on threads.
 */
package dev.bestir.creatures;
