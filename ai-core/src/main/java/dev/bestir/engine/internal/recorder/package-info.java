/**
 * The flight recorder: sampling positions, putting what was recorded into words, and writing it
 * after a fault.
 *
 * <p>It may use {@code explain} and the packages below that.
 */
package dev.bestir.engine.internal.recorder;
