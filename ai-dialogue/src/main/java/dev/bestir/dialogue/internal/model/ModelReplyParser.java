package dev.bestir.dialogue.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bestir.dialogue.internal.parse.Intent;
import dev.bestir.dialogue.internal.parse.StepsJson;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the model's reply, which is untrusted text, into an {@link Intent}. */
final class ModelReplyParser {
  private static final int MOST_LINES = 3;
  private static final int LONGEST_REPLY = 8000;
  private static final Set<String> PARTS = Set.of("say", "stop", "look", "steps", "seconds");
  private static final String END_OF_THOUGHT = "</think>";

  private ModelReplyParser() {}

  /** Reads the first JSON object, whatever fence, preamble or reasoning is around it. */
  static Intent parse(@Nullable String reply) throws RefusalException {
    if (reply == null || reply.length() > LONGEST_REPLY) {
      throw new RefusalException("the reply is empty, or over " + LONGEST_REPLY + " characters");
    }
    int start =
        reply.indexOf(
            '{', reply.stripLeading().startsWith("{") ? 0 : reply.indexOf(END_OF_THOUGHT));
    if (start < 0) {
      throw new RefusalException("the reply holds no JSON object");
    }
    JsonNode root = StepsJson.parse(reply.substring(start));
    if (!root.properties().stream().allMatch(part -> PARTS.contains(part.getKey()))) {
      throw new RefusalException("the reply has parts that weren't asked for");
    }
    List<String> lines = new ArrayList<>();
    for (JsonNode line : StepsJson.items(root.path("say"))) {
      String plain = line.isTextual() ? PlainText.clean(line.asText()) : "";
      if (!plain.isEmpty() && lines.size() < MOST_LINES) {
        lines.add(plain);
      }
    }
    JsonNode look = root.path("look");
    Intent intent =
        new Intent(
            lines,
            root.path("stop").asBoolean(),
            look.isEmpty() ? null : StepsJson.call(look),
            StepsJson.read(root.path("steps")),
            (long) root.path("seconds").asDouble());
    if (lines.isEmpty() && !intent.stop() && intent.look() == null && intent.steps().isEmpty()) {
      throw new RefusalException("the reply says and does nothing");
    }
    return intent;
  }
}
