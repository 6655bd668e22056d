/**
 * The engine, and the host's handles on it.
 *
 * <p>An engine and its agents take one caller at a time, on any thread, and call listeners,
 * policies and lenses on that thread. The inbox and the counters are safe from any thread, as are
 * orders, explanations, faults and reports, which are immutable.
 */
@NullMarked
package dev.bestir.engine;

import org.jspecify.annotations.NullMarked;
