package dev.bestir.profile.internal.schema;

import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.FieldShape;
import dev.bestir.profile.internal.ValueBinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What an editor shows for a field. Editors show only the description, so it repeats the rest. */
final class FieldHelp {
  private FieldHelp() {}

  /** Adds the field's description and default to its schema. */
  static Map<String, Object> annotate(FieldDef<?> field, Map<String, Object> schema) {
    Object fallback = field.fallback();
    Object plain = fallback == null ? null : ValueBinder.plain(field.shape, fallback);
    List<String> sentences = new ArrayList<>(List.of(field.description, range(field.shape)));
    if (fallback == null) {
      sentences.add("Required.");
    } else if (plain != null && !(field.shape instanceof FieldShape.RecordOf)) {
      // A record's members show their own defaults.
      schema.put("default", plain);
      sentences.add("Default: " + JsonNodes.print(plain).replaceAll("\n *", " ") + ".");
    }
    sentences.removeIf(String::isEmpty);
    schema.put("description", String.join(" ", sentences));
    return schema;
  }

  private static String range(FieldShape shape) {
    if (shape instanceof FieldShape.Real real) {
      return range(real.min(), real.max(), Double.MAX_VALUE);
    }
    if (shape instanceof FieldShape.Whole whole) {
      return range(whole.min(), whole.max(), Integer.MAX_VALUE);
    }
    if (shape instanceof FieldShape.WholeOrReal either) {
      return range(either.bounds());
    }
    return shape instanceof FieldShape.Span span
        ? "One number, or [min, max]. " + range(span.bounds())
        : "";
  }

  private static String range(double min, double max, double unbounded) {
    String low = JsonNodes.print(min);
    String high = JsonNodes.print(max);
    if (max >= unbounded) {
      return min <= -unbounded ? "" : "At least " + low + ".";
    }
    return min <= -unbounded ? "At most " + high + "." : "From " + low + " to " + high + ".";
  }
}
