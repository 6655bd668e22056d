package dev.bestir.dialogue.internal.parse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.PlainText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads and writes steps as JSON. A workflow is saved in this form, so its keys must not change. A
 * model that has no schema may reply in it too.
 */
public final class StepsJson {
  /** Keys that have a meaning in a step, and so can't name an argument. */
  public static final Set<String> RESERVED = Set.of("do", "not", "if", "repeat");

  private static final int DEEPEST = 4;
  public static final JsonMapper JSON =
      JsonMapper.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  private StepsJson() {}

  public static List<RequestStep> read(String json) throws RefusalException {
    return read(parse(json));
  }

  public static List<RequestStep> read(JsonNode list) throws RefusalException {
    return steps(list, 1);
  }

  public static JsonNode parse(String json) throws RefusalException {
    try {
      return JSON.readTree(json);
    } catch (JsonProcessingException broken) {
      throw new RefusalException("the JSON is malformed or cut off");
    }
  }

  /** Accepts a bare item in place of a list of one, because models often write it so. */
  public static Iterable<JsonNode> items(JsonNode node) {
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

  public static RequestStep.Call call(JsonNode node) throws RefusalException {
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
        arguments.put(PlainText.cleanName(part.getKey()), PlainText.cleanName(value.asText()));
      }
    }
    return new RequestStep.Call(
        PlainText.cleanName(node.path("do").asText()), arguments, node.path("not").asBoolean());
  }

  public static ArrayNode write(List<RequestStep> steps) {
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

  public static ObjectNode write(RequestStep.Call call) {
    ObjectNode node = JSON.createObjectNode().put("do", call.name());
    call.arguments().forEach(node::put);
    return call.negated() ? node.put("not", true) : node;
  }
}
