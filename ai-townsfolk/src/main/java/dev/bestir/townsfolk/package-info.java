/**
 * Villagers, and the ports that they need.
 *
 * <p>An engine calls the ports on the thread that is calling it. Whatever takes a context is for
 * the thread that is calling that context's engine. The rest is immutable, and safe from any
 * thread.
 *
 * <p>This package uses the exported API of {@code ai-core} and {@code ai-world}. The behaviours are
 * in the {@code internal} packages.
 */
@NullMarked
package dev.bestir.townsfolk;

import org.jspecify.annotations.NullMarked;
