package dev.bestir.dialogue;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What OpenAI and Anthropic refuse in a request with a JSON schema. Each method returns the first
 * fault, or "".
 */
final class ProviderRules {
  private ProviderRules() {}

  /**
   * Strict mode, for a reasoning model. The limits on properties and depth are its older, lower
   * ones.
   */
  static String openAi(JsonNode request) {
    if (request.has("max_tokens")) {
      return "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
    }
    JsonNode schema = request.at("/response_format/json_schema/schema");
    List<JsonNode> nodes = nodes(schema).toList();
    if (!schema.path("type").asText().equals("object") || schema.has("anyOf")) {
      return "The root must be an object";
    }
    if (nodes.stream().anyMatch(node -> optional(node) > 0)) {
      return "'required' must include every key in properties";
    }
    if (nodes.stream().mapToInt(node -> node.path("properties").size()).sum() > 100
        || depth(schema) > 5) {
      return "At most 100 properties and 5 levels of nesting are allowed";
    }
    if (nodes.stream().mapToInt(node -> node.path("enum").size()).sum() > 1000
        || nodes.stream()
            .anyMatch(
                node ->
                    node.path("enum").size() > 250
                        && node.path("enum").toString().length() > 15_000)) {
      return "Too many enum values";
    }
    return shared(nodes, Set.of("allOf", "oneOf", "not", "if"));
  }

  static String anthropic(JsonNode request) {
    if (!request.has("max_tokens")) {
      return "max_tokens: Field required";
    }
    JsonNode schema = request.at("/output_config/format/schema");
    List<JsonNode> nodes = nodes(schema).toList();
    if (!schema.isObject()) {
      return "No schema";
    }
    if (nodes.stream().mapToInt(ProviderRules::optional).sum() > 24) {
      return "Schemas contains too many optional parameters";
    }
    if (nodes.stream().filter(node -> node.has("anyOf") || node.path("type").isArray()).count()
        > 16) {
      return "Schemas contains too many parameters with union types";
    }
    return shared(
        nodes,
        Set.of(
            "oneOf",
            "not",
            "minimum",
            "maximum",
            "multipleOf",
            "minLength",
            "maxLength",
            "maxItems"));
  }

  /** Returns whether a model that is held to the schema could have written the value. */
  static boolean fits(JsonNode value, JsonNode schema) {
    if (schema.has("enum")) {
      return schema.path("enum").valueStream().anyMatch(value::equals);
    }
    return switch (schema.path("type").asText()) {
      case "object" ->
          value.size() == schema.path("properties").size()
              && schema
                  .path("properties")
                  .propertyStream()
                  .allMatch(part -> fits(value.path(part.getKey()), part.getValue()));
      case "array" ->
          value.isArray() && value.valueStream().allMatch(item -> fits(item, schema.path("items")));
      case "string" -> value.isTextual();
      case "integer" -> value.isIntegralNumber();
      default -> false;
    };
  }

  private static String shared(List<JsonNode> nodes, Set<String> unsupported) {
    for (JsonNode node : nodes) {
      if (node.has("properties") && node.path("additionalProperties").asBoolean(true)) {
        return "'additionalProperties' must be false";
      }
      if (unsupported.stream().anyMatch(node::has)
          || (node.has("enum") && node.path("enum").isEmpty())) {
        return "Unsupported schema: " + node;
      }
    }
    return "";
  }

  private static int optional(JsonNode node) {
    return node.path("properties").size() - node.path("required").size();
  }

  private static Stream<JsonNode> children(JsonNode node) {
    return Stream.of(
            node.path("properties").valueStream(),
            node.path("anyOf").valueStream(),
            Stream.ofNullable(node.get("items")))
        .flatMap(each -> each);
  }

  private static Stream<JsonNode> nodes(JsonNode node) {
    return Stream.concat(Stream.of(node), children(node).flatMap(ProviderRules::nodes));
  }

  private static int depth(JsonNode node) {
    return (node.has("properties") ? 1 : 0)
        + children(node).mapToInt(ProviderRules::depth).max().orElse(0);
  }
}
