/**
 * What a module of behaviour declares: goals, actions, senses, drives, claims and memories.
 *
 * <p>A domain is declared on the thread that builds the engine. Claims, curves, memories and
 * postures are immutable, and safe from any thread. Whatever takes a context is for the thread that
 * is calling that context's engine. Engines that share a domain may run its code at the same time.
 */
@NullMarked
package dev.bestir.domain;

import org.jspecify.annotations.NullMarked;
