package dev.bestir.inspector;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.bestir.engine.Lens;
import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes records as JSON for the page, with a field for each component. Entity ids become strings,
 * since JavaScript's numbers can't hold them all, and {@link Key#NONE} becomes null. A {@link
 * Lens.Shape} also gets its class's simple name as its "kind".
 */
final class RecordJsonWriter {
  private static final JsonFactory FACTORY = new JsonFactory();
  private static final Set<String> ID_FIELDS = Set.of("entity", "selected");
  private static final ClassValue<List<Method>> ACCESSORS =
      new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
          return Arrays.stream(type.getRecordComponents()).map(RecordJsonWriter::accessor).toList();
        }
      };

  private RecordJsonWriter() {}

  static String toJson(Record value) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      write(json, value);
    } catch (ReflectiveOperationException e) {
      throw new IOException("A record can't be read", e);
    }
    return text.toString();
  }

  private static void write(JsonGenerator json, @Nullable Object value)
      throws IOException, ReflectiveOperationException {
    if (value == null || value.equals(Key.NONE)) {
      json.writeNull();
    } else if (value instanceof Enum<?> || value instanceof Reason) {
      json.writeString(value.toString());
    } else if (value instanceof List<?> list) {
      json.writeStartArray();
      for (Object item : list) {
        write(json, item);
      }
      json.writeEndArray();
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        json.writeFieldName(entry.getKey().toString());
        write(json, entry.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Record) {
      writeRecord(json, value);
    } else {
      json.writeObject(value);
    }
  }

  /** The core's records aren't exported, so they are read through the interfaces that are. */
  private static Method accessor(RecordComponent component) {
    return Arrays.stream(component.getDeclaringRecord().getInterfaces())
        .flatMap(type -> Arrays.stream(type.getMethods()))
        .filter(method -> method.getName().equals(component.getName()))
        .findFirst()
        .orElse(component.getAccessor());
  }

  private static void writeRecord(JsonGenerator json, Object value)
      throws IOException, ReflectiveOperationException {
    json.writeStartObject();
    if (value instanceof Lens.Shape) {
      json.writeStringField("kind", value.getClass().getSimpleName());
    }
    for (Method accessor : ACCESSORS.get(value.getClass())) {
      Object part = accessor.invoke(value);
      json.writeFieldName(accessor.getName());
      boolean isId =
          ID_FIELDS.contains(accessor.getName()) && part instanceof Long id && id != Key.NONE;
      write(json, isId ? String.valueOf(part) : part);
    }
    json.writeEndObject();
  }
}
