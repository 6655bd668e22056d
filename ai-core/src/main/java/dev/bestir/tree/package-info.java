/**
 * Behaviour trees, their leaves, and the cells in which those keep their state.
 *
 * <p>Trees, cells, cooldowns, reasons and service keys are immutable, and safe from any thread.
 * Whatever takes a context is for the thread that is calling that context's engine or runner.
 * Engines that share a leaf may call it at the same time.
 */
@NullMarked
package dev.bestir.tree;

import org.jspecify.annotations.NullMarked;
