package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.capability.RequestStep;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the model or the parser made of a player's line.
 *
 * @param lines what the NPC is to say
 * @param look a question whose answer the model wants before it decides
 * @param seconds the time allowed for the steps, or 0 if none was named
 */
public record Intent(
    List<String> lines,
    boolean stop,
    RequestStep.@Nullable Call look,
    List<RequestStep> steps,
    long seconds) {}
