/**
 * Connects dialogue to an engine: the domain, the wiring, the order of work in a tick, and the
 * built-in capabilities. No other internal package uses this one.
 *
 * <p>The packages under it are layers, and each may use only those before it: {@code text}, {@code
 * support}, {@code state}, {@code capability}, {@code parse}, {@code talk}, {@code game}, {@code
 * workflow}, {@code model}, {@code respond}. Any of them may use the exported types.
 *
 * <p>What must outlast a save (talks, histories, workflows, games and cooldowns) is kept in cells.
 * What is in transit (queued lines and calls to the model) is not saved, just as the engine's inbox
 * isn't.
 */
package dev.bestir.dialogue.internal;
