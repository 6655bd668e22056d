/**
 * The implementations of keys, conditions, effects and profile fields, and the encoding of every
 * value as one long.
 *
 * <p>It uses nothing else in the library.
 */
package dev.bestir.fact.internal;
