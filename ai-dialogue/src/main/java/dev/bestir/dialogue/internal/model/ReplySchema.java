package dev.bestir.dialogue.internal.model;

import dev.bestir.dialogue.internal.capability.ArgumentSpec;
import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonAnyOfSchema;
import dev.langchain4j.model.chat.request.json.JsonArraySchema;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.langchain4j.model.chat.request.json.JsonSchemaElement;
import dev.langchain4j.model.chat.request.json.JsonStringSchema;
import java.util.ArrayList;
import java.util.List;

/**
 * The reply's JSON schema. Branches hold plain calls, since many providers can't take a recursive
 * one.
 */
final class ReplySchema {
  private ReplySchema() {}

  static ResponseFormat of(List<CapabilitySpec> advertised) {
    JsonObjectSchema.Builder reply = object().addProperty("say", listOf(new JsonStringSchema()));
    List<JsonSchemaElement> calls =
        advertised.stream().map(capability -> call(capability, false)).toList();
    List<JsonSchemaElement> questions =
        advertised.stream()
            .filter(CapabilitySpec::isQuestion)
            .map(capability -> call(capability, true))
            .toList();
    List<JsonSchemaElement> steps = new ArrayList<>(calls);
    if (!questions.isEmpty()) {
      JsonSchemaElement branch = listOf(anyOf(calls));
      steps.add(
          object()
              .addProperty("if", anyOf(questions))
              .addProperty("then", branch)
              .addProperty("else", branch)
              .required("if", "then")
              .build());
      steps.add(
          object()
              .addProperty("repeat", branch)
              .addProperty("until", anyOf(questions))
              .required("repeat", "until")
              .build());
      reply.addProperty("look", anyOf(questions));
    }
    if (!steps.isEmpty()) {
      reply.addProperty("steps", listOf(anyOf(steps))).addIntegerProperty("seconds");
    }
    JsonSchema schema =
        JsonSchema.builder()
            .name("reply")
            .rootElement(reply.addBooleanProperty("stop").required("say").build())
            .build();
    return ResponseFormat.builder().type(ResponseFormatType.JSON).jsonSchema(schema).build();
  }

  private static JsonSchemaElement call(CapabilitySpec capability, boolean asCondition) {
    JsonObjectSchema.Builder call = object().addEnumProperty("do", List.of(capability.name()));
    List<String> required = new ArrayList<>(List.of("do"));
    for (ArgumentSpec argument : capability.arguments()) {
      if (argument.topic() == null) {
        call.addIntegerProperty(argument.name());
      } else {
        call.addStringProperty(argument.name());
      }
      if (argument.required()) {
        required.add(argument.name());
      }
    }
    if (asCondition) {
      call.addBooleanProperty("not");
    }
    return call.required(required).build();
  }

  private static JsonObjectSchema.Builder object() {
    return JsonObjectSchema.builder().additionalProperties(false);
  }

  private static JsonSchemaElement listOf(JsonSchemaElement item) {
    return JsonArraySchema.builder().items(item).build();
  }

  private static JsonSchemaElement anyOf(List<JsonSchemaElement> choices) {
    return JsonAnyOfSchema.builder().anyOf(choices).build();
  }
}
