/**
 * Joins a town to dialogue: what its residents know, what they can be asked for, and the news that
 * they bring. Start at {@link dev.bestir.towntalk.TownTalkDomain}. It uses only what {@code
 * ai-townsfolk} and {@code ai-dialogue} export.
 */
@NullMarked
package dev.bestir.towntalk;

import org.jspecify.annotations.NullMarked;
