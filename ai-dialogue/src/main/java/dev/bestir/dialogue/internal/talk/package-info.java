/**
 * The queue of spoken lines, an NPC's way of speaking, and the order that keeps it standing during
 * a talk. It may use {@code parse} and the packages below it.
 */
package dev.bestir.dialogue.internal.talk;
