/**
 * The implementations of the engine's exported interfaces, the order of a tick ({@code
 * TickRunner}), and the wiring of the parts ({@code EngineWiring}).
 *
 * <p>It may use all of its sub-packages. Each of those may use only the ones before it in this
 * order: {@code util}, {@code model}, {@code state}, {@code monitor}, {@code schedule}, {@code
 * lifecycle}, {@code turn}, {@code snapshot}, {@code explain}.
 */
package dev.bestir.engine.internal;
