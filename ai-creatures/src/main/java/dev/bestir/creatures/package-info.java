/**
 * Hunters and grazers. Everything here is immutable, and what takes an agent follows that agent's
 * engine's rule on threads.
 *
 * <p>{@link dev.bestir.creatures.Creatures} declares one unexported class for each behaviour. They
 * use only the exported API of {@code ai-core}, {@code ai-world} and {@code ai-combat}.
 */
@NullMarked
package dev.bestir.creatures;

import org.jspecify.annotations.NullMarked;
