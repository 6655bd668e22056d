/**
 * The parts of the villagers' domain that draw on many behaviours: the sense that refreshes their
 * facts, and the lens. They may use every package below.
 *
 * <p>The packages are layered, lowest first: {@code state}, {@code action}, {@code work}, {@code
 * needs}, {@code social}, and this one. Each may use those before it, and the exported types.
 * {@code town} is the model behind the ready ports, and uses only {@code state}.
 *
 * <p>The names given to keys, cells, claims, senses, goals, actions and leaves are part of saved
 * state. The order of their declarations affects digests, but not loading.
 */
package dev.bestir.townsfolk.internal;
