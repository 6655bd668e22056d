/**
 * The {@code dungeon} scenario: a host for mobs whose profiles say all that they do, and a scripted
 * party that fights them. Start at {@link dev.bestir.sandbox.dungeon.Dungeon}.
 */
package dev.bestir.sandbox.dungeon;
