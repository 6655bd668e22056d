package dev.bestir.dialogue.internal.model;

import dev.bestir.dialogue.internal.parse.Intent;

/**
 * One finished answer of the model's.
 *
 * @param json its JSON object alone, which the next round quotes
 */
public record ModelReply(Intent intent, String json) {}
