/**
 * Bodies for agents: the host's ports, sight and hearing, and walking.
 *
 * <p>An engine calls the ports on the thread that is calling it. Whatever takes a context is for
 * the thread that is calling that context's engine. Walks, attacks, biomes and navigation settings
 * are immutable, and they and {@link dev.bestir.world.Places} are safe from any thread.
 *
 * <p>The work is done in the packages under {@code internal}, which are not exported and which
 * {@code WorldWiring} puts together. Of the rest of the module, this package uses {@code route}.
 */
@NullMarked
package dev.bestir.world;

import org.jspecify.annotations.NullMarked;
