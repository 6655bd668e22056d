package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.capability.RequestStep;
import java.util.List;

/**
 * What the rules made of a line.
 *
 * @param toConfirm the intent's deeds in the NPC's words, if it must ask before doing them, or ""
 * @param forbidden the deeds that the line asks the NPC not to do
 */
public record ParsedLine(Intent intent, String toConfirm, List<RequestStep.Call> forbidden) {}
