/**
 * Small things that every layer above needs: the settings, the look-up of agents, refusals, and
 * faults that wait for the end of the tick. It may use {@code text}.
 */
package dev.bestir.dialogue.internal.support;
