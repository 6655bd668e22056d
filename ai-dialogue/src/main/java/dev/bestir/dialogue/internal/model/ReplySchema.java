package dev.bestir.dialogue.internal.model;

import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.internal.capability.ArgumentSpec;
import dev.bestir.dialogue.internal.capability.CapabilitySpec;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.request.ResponseFormatType;
import dev.langchain4j.model.chat.request.json.JsonArraySchema;
import dev.langchain4j.model.chat.request.json.JsonEnumSchema;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.chat.request.json.JsonSchema;
import dev.langchain4j.model.chat.request.json.JsonSchemaElement;
import dev.langchain4j.model.chat.request.json.JsonStringSchema;
import java.util.List;
import java.util.stream.Stream;

/**
 * The reply's JSON schema. Its shape doesn't depend on the capabilities: every property is
 * required, as OpenAI's strict mode demands, and none is a union or optional, of which Anthropic
 * allows few. {@link FlatSteps} reads its steps.
 */
final class ReplySchema {
  /** Above this, OpenAI limits an enum's length. The names are checked afterwards in any case. */
  private static final int LONGEST_ENUM = 250;

  private ReplySchema() {}

  static ResponseFormat of(List<CapabilitySpec> advertised) {
    Stream<String> capabilities =
        Stream.concat(advertised.stream().map(CapabilitySpec::name), Stream.of(DialogueHost.STOP));
    Stream<String> arguments =
        advertised.stream().flatMap(each -> each.arguments().stream()).map(ArgumentSpec::name);
    JsonSchemaElement argument =
        object()
            .addProperty("name", oneOf(arguments))
            .addStringProperty("value")
            .required("name", "value")
            .build();
    JsonSchemaElement step =
        object()
            .addProperty("do", oneOf(capabilities))
            .addProperty("args", listOf(argument))
            .addEnumProperty("as", FlatSteps.ROLES)
            .required("do", "args", "as")
            .build();
    JsonSchemaElement reply =
        object()
            .addProperty("steps", listOf(step))
            .addProperty("say", listOf(new JsonStringSchema()))
            .addIntegerProperty("seconds")
            .required("steps", "say", "seconds")
            .build();
    JsonSchema schema = JsonSchema.builder().name("reply").rootElement(reply).build();
    return ResponseFormat.builder().type(ResponseFormatType.JSON).jsonSchema(schema).build();
  }

  private static JsonSchemaElement oneOf(Stream<String> names) {
    List<String> distinct = names.distinct().toList();
    return distinct.isEmpty() || distinct.size() > LONGEST_ENUM
        ? new JsonStringSchema()
        : JsonEnumSchema.builder().enumValues(distinct).build();
  }

  private static JsonObjectSchema.Builder object() {
    return JsonObjectSchema.builder().additionalProperties(false);
  }

  private static JsonSchemaElement listOf(JsonSchemaElement item) {
    return JsonArraySchema.builder().items(item).build();
  }
}
