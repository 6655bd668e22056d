package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.util.List;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/**
 * Checks a file as an editor does: it reads YAML 1.2, and gives the values to a schema validator.
 */
final class EditorCheck {
  static final ObjectMapper JSON = new ObjectMapper();
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);

  private final Schema schema;

  /** Fails unless the text is valid against the metaschema, of which the validator has a copy. */
  EditorCheck(String text) {
    JsonNode tree;
    try {
      tree = JSON.readTree(text);
    } catch (IOException e) {
      throw new AssertionError("The schema isn't JSON", e);
    }
    Schema metaschema = REGISTRY.getSchema(SchemaLocation.of(tree.get("$schema").asText()));
    assertThat(metaschema.validate(tree)).isEmpty();
    schema = REGISTRY.getSchema(tree);
  }

  static JsonNode parse(String yaml) {
    LoadSettings settings = LoadSettings.builder().setSchema(new CoreSchema()).build();
    return JSON.valueToTree(new Load(settings).loadFromString(yaml));
  }

  List<String> faults(JsonNode file) {
    return schema.validate(file).stream().map(Object::toString).toList();
  }
}
