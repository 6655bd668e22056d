package dev.bestir.dialogue;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The JSON of a model's reply, whose steps are also the form in which a workflow is saved. */
final class StepsJson {
  static final Set<String> RESERVED = Set.of("do", "not", "if", "repeat");
  static final int MOST_LINES = 3;
  static final int LONGEST_REPLY = 8000;
  private static final int DEEPEST = 4;
  private static final Set<String> PARTS = Set.of("say", "stop", "look", "steps", "seconds");
  private static final String END_OF_THOUGHT = "</think>";
  static final JsonMapper JSON =
      JsonMapper.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  private StepsJson() {}

  /** Reads the first JSON object, whatever fence, preamble or reasoning is around it. */
  static Intent readReply(@Nullable String reply) throws RefusalException {
    if (reply == null || reply.length() > LONGEST_REPLY) {
      throw new RefusalException("the reply is empty, or over " + LONGEST_REPLY + " characters");
    }
    int start =
        reply.indexOf(
            '{', reply.stripLeading().startsWith("{") ? 0 : reply.indexOf(END_OF_THOUGHT));
    if (start < 0) {
      throw new RefusalException("the reply holds no JSON object");
    }
    JsonNode root = parse(reply.substring(start));
    if (!root.properties().stream().allMatch(part -> PARTS.contains(part.getKey()))) {
      throw new RefusalException("the reply has parts that weren't asked for");
    }
    List<String> lines = new ArrayList<>();
    for (JsonNode line : items(root.path("say"))) {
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
            look.isEmpty() ? null : call(look),
            steps(root.path("steps"), 1),
            (long) root.path("seconds").asDouble());
    if (lines.isEmpty() && !intent.stop() && intent.look() == null && intent.steps().isEmpty()) {
      throw new RefusalException("the reply says and does nothing");
    }
    return intent;
  }

  static List<RequestStep> read(String json) throws RefusalException {
    return steps(parse(json), 1);
  }

  private static JsonNode parse(String json) throws RefusalException {
    try {
      return JSON.readTree(json);
    } catch (JsonProcessingException broken) {
      throw new RefusalException("the JSON is malformed or cut off");
    }
  }

  /** Takes one item for a list of one, as models often write it. */
  private static Iterable<JsonNode> items(JsonNode node) {
    return node.isArray()
        ? node
        : node.isNull() || node.isMissingNode() ? List.of() : List.of(node);
  }

  private static List<RequestStep> steps(JsonNode list, int depth) throws RefusalException {
    List<RequestStep> steps = new ArrayList<>();
    for (JsonNode node : items(list)) {
      if (depth > DEEPEST) {
        throw new RefusalException("steps are nested over " + DEEPEST + " deep");
      } else if (node.hasNonNull("if")) {
        steps.add(
            new RequestStep.Choice(
                call(node.path("if")),
                steps(node.path("then"), depth + 1),
                steps(node.path("else"), depth + 1)));
      } else if (node.hasNonNull("repeat")) {
        steps.add(
            new RequestStep.Loop(steps(node.path("repeat"), depth + 1), call(node.path("until"))));
      } else {
        steps.add(call(node));
      }
    }
    return steps;
  }

  private static RequestStep.Call call(JsonNode node) throws RefusalException {
    if (!node.path("do").isTextual()) {
      throw new RefusalException("a step names no capability");
    }
    Map<String, String> arguments = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> part : node.properties()) {
      JsonNode value = part.getValue();
      if (value.isContainerNode()) {
        throw new RefusalException("an argument is neither words nor a number");
      }
      if (!RESERVED.contains(part.getKey()) && !value.isNull() && !value.asText().isBlank()) {
        arguments.put(PlainText.name(part.getKey()), PlainText.name(value.asText()));
      }
    }
    return new RequestStep.Call(
        PlainText.name(node.path("do").asText()), arguments, node.path("not").asBoolean());
  }

  static ArrayNode write(List<RequestStep> steps) {
    ArrayNode list = JSON.createArrayNode();
    for (RequestStep step : steps) {
      if (step instanceof RequestStep.Choice choice) {
        ObjectNode node = list.addObject();
        node.set("if", write(choice.test()));
        node.set("then", write(choice.then()));
        node.set("else", write(choice.otherwise()));
      } else if (step instanceof RequestStep.Loop loop) {
        ObjectNode node = list.addObject();
        node.set("repeat", write(loop.body()));
        node.set("until", write(loop.until()));
      } else {
        list.add(write((RequestStep.Call) step));
      }
    }
    return list;
  }

  static ObjectNode write(RequestStep.Call call) {
    ObjectNode node = JSON.createObjectNode().put("do", call.name());
    call.arguments().forEach(node::put);
    return call.negated() ? node.put("not", true) : node;
  }
}
