package dev.bestir.dialogue.internal.capability;

import dev.bestir.dialogue.Argument;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The contents of an {@link Argument}.
 *
 * @param key the argument itself, under which a request keeps its value
 * @param topic null for a number, which is clamped to between {@code least} and {@code most}
 * @param cues phrases, as tokens, after which the parser looks for the value
 */
public record ArgumentSpec(
    Argument key,
    String name,
    @Nullable TopicSpec topic,
    int least,
    int most,
    boolean required,
    List<List<String>> cues) {}
