/**
 * The {@code chat} command, in which a player talks to a town's residents. It uses {@code town},
 * {@code run} and {@code ai-towntalk}.
 */
package dev.bestir.sandbox.chat;
