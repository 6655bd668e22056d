package dev.bestir.dialogue.internal.model;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bestir.dialogue.internal.parse.Intent;
import dev.bestir.dialogue.internal.parse.StepsJson;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.FinishReason;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the model's reply, which is untrusted text, into an {@link Intent}. */
final class ModelReplyParser {
  private static final int MOST_LINES = 3;
  private static final int LONGEST_REPLY = 8000;

  /**
   * Without a schema, "stop" and "look" may be parts, and steps may be nested as they are saved.
   */
  private static final Set<String> PARTS = Set.of("say", "stop", "look", "steps", "seconds");

  private static final String TAG = "(?:[\\w-]{1,32}:)?(?:think|thinking|thought|reasoning)";
  private static final Pattern REASONING_STARTS =
      Pattern.compile("<" + TAG + ">|\\[think]|<\\|channel\\|>analysis", Pattern.CASE_INSENSITIVE);
  private static final Pattern REASONING_ENDS =
      Pattern.compile(
          "</" + TAG + ">|\\[/think]|<\\|channel\\|>final(?:<\\|message\\|>)?",
          Pattern.CASE_INSENSITIVE);

  private static final Pattern ONLY_A_FENCE =
      Pattern.compile("\\s*+(?:```(?:json)?\\s*+)?", Pattern.CASE_INSENSITIVE);

  private ModelReplyParser() {}

  /** Reads the JSON object that ends a finished answer. One that words follow may be a draft. */
  static ModelReply parse(ChatResponse response) throws RefusalException {
    // The reason is null if the server gives none, or one that LangChain4j doesn't know.
    FinishReason finish = response.finishReason();
    if (finish != null && finish != FinishReason.STOP) {
      throw new RefusalException(
          finish == FinishReason.LENGTH
              ? "the reply was cut off, so allow the model more tokens"
              : "the reply ended with " + finish);
    }
    String answer = afterReasoning(Objects.requireNonNullElse(response.aiMessage().text(), ""));
    if (answer.length() > LONGEST_REPLY) {
      throw new RefusalException("the reply is over " + LONGEST_REPLY + " characters");
    }
    int start = answer.indexOf('{');
    if (start < 0) {
      throw new RefusalException("the reply holds no JSON object");
    }
    if (finish == null && !ONLY_A_FENCE.matcher(answer.substring(0, start)).matches()) {
      throw new RefusalException("the reply has words before its JSON, and may have been cut off");
    }
    JsonNode root = soleObject(answer.substring(start));
    return new ModelReply(read(root), root.toString());
  }

  private static JsonNode soleObject(String text) throws RefusalException {
    try (JsonParser parser = StepsJson.JSON.createParser(text)) {
      JsonNode root = StepsJson.JSON.readTree(parser);
      String after = text.substring((int) parser.currentLocation().getCharOffset());
      if (!ONLY_A_FENCE.matcher(after).matches()) {
        throw new RefusalException("the reply goes on after its JSON");
      }
      return root;
    } catch (IOException broken) {
      throw new RefusalException("the JSON is malformed or cut off");
    }
  }

  /** A chat template may open the reasoning itself, so an end counts without a start. */
  private static String afterReasoning(String reply) throws RefusalException {
    int end = REASONING_ENDS.matcher(reply).results().mapToInt(MatchResult::end).max().orElse(0);
    String answer = reply.substring(end);
    if (REASONING_STARTS.matcher(answer).find()) {
      throw new RefusalException("the model's reasoning never ended");
    }
    return answer;
  }

  private static Intent read(JsonNode root) throws RefusalException {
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
    JsonNode steps = root.path("steps");
    boolean stop = root.path("stop").asBoolean();
    long seconds = (long) root.path("seconds").asDouble();
    Intent intent =
        FlatSteps.isFlat(steps) && !stop && look.isEmpty()
            ? FlatSteps.read(steps, lines, seconds)
            : new Intent(
                lines,
                stop,
                look.isEmpty() ? null : StepsJson.call(look),
                StepsJson.read(steps),
                seconds);
    if (lines.isEmpty() && !intent.stop() && intent.look() == null && intent.steps().isEmpty()) {
      throw new RefusalException("the reply says and does nothing");
    }
    return intent;
  }
}
