/**
 * Building an agent's explanation, and joining an engine's lenses. It only reads.
 *
 * <p>It may use {@code turn} and the packages below that.
 */
package dev.bestir.engine.internal.explain;
