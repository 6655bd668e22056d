/**
 * The {@code chat} command, in which a player talks to villagers. It uses {@code village}, {@code
 * run} and {@code ai-dialogue}.
 */
package dev.bestir.sandbox.chat;
