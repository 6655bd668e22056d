/**
 * Runs an engine on a Minestom instance. {@link dev.bestir.minestom.MinestomAi} is the way in; each
 * other class is one port, or one part of a mob's life. It uses only the exported API of the core
 * and of {@code ai-world}, and knows no domain.
 */
@NullMarked
package dev.bestir.minestom;

import org.jspecify.annotations.NullMarked;
