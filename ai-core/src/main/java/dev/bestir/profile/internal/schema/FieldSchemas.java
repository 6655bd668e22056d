package dev.bestir.profile.internal.schema;

import static dev.bestir.profile.internal.schema.JsonNodes.object;

import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.FieldShape;
import dev.bestir.fact.internal.Names;
import dev.bestir.profile.internal.ValueBinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Turns the fields of one kind of file into schemas, as {@link ValueBinder} turns them into values.
 */
final class FieldSchemas {
  /** A map may be left blank where another map could be merged with it. */
  static final List<String> MAP_OR_BLANK = List.of("object", "null");

  private final MapSchema file;
  private final Map<String, Object> definitions;

  /**
   * Where a value is in a file.
   *
   * @param name its name among the definitions
   * @param dotted matches its dotted key at the top level, or is null if no such key reaches it
   * @param mapType the JSON type of a map there
   */
  private record Location(String name, @Nullable String dotted, Object mapType) {
    Location member(String key) {
      return below(key, NamePatterns.anyCase(key));
    }

    Location anyMember() {
      return below("entry", "[^.]+");
    }

    Location undotted(String part) {
      return new Location(name + "." + part, null, mapType);
    }

    /** Nothing is merged into a list. */
    Location item() {
      return new Location(name + ".item", null, "object");
    }

    private Location below(String part, String pattern) {
      return dotted == null
          ? undotted(part)
          : new Location(
              name + "." + part, dotted + (dotted.isEmpty() ? "" : "\\.") + pattern, mapType);
    }
  }

  FieldSchemas(MapSchema file, Map<String, Object> definitions) {
    this.file = file;
    this.definitions = definitions;
  }

  /** Adds a profile's fields, and returns the schema that asks for their required members. */
  Map<String, Object> addFields(List<FieldDef<?>> fields) {
    return group(file, fields, 0, new Location("profile", "", MAP_OR_BLANK));
  }

  /** Adds a kind of named data, and returns the schema that asks for its required members. */
  Map<String, Object> addSection(FieldDef<?> kind) {
    Location at = new Location("data", "", MAP_OR_BLANK).member(kind.name());
    Map<String, Object> schema = keyed(kind, at);
    schema.put("type", MAP_OR_BLANK);
    schema.put("propertyNames", ScalarSchemas.entryName());
    file.with(kind.name(), define(at, described(kind, schema)));
    return RequiredMembers.of(new FieldShape.KeyedBy(kind.name(), kind));
  }

  /** Stores a schema among the definitions, and returns a reference to it. */
  Map<String, Object> define(String name, Map<String, Object> schema) {
    String key = name.replaceAll("[^\\w.-]", "_");
    while (definitions.putIfAbsent(key, schema) != null) {
      key += "_";
    }
    return object("$ref", "#/definitions/" + key);
  }

  private Map<String, Object> define(Location at, Map<String, Object> schema) {
    Map<String, Object> reference = define(at.name(), schema);
    if (at.dotted() != null && at.dotted().contains("\\.")) {
      file.matching("^" + at.dotted() + "$", reference);
    }
    return reference;
  }

  /** Adds fields whose names agree in their first {@code depth} parts. */
  private Map<String, Object> group(
      MapSchema map, List<FieldDef<?>> fields, int depth, Location parent) {
    Map<String, List<FieldDef<?>>> byKey = new TreeMap<>();
    for (FieldDef<?> field : fields) {
      byKey.computeIfAbsent(Names.fold(field.path.get(depth)), key -> new ArrayList<>()).add(field);
    }
    Map<String, Object> required = object();
    for (List<FieldDef<?>> named : byKey.values()) {
      String key = named.get(0).path.get(depth);
      Location at = parent.member(key);
      List<FieldDef<?>> here =
          named.stream().filter(field -> field.path.size() == depth + 1).toList();
      List<FieldDef<?>> below =
          named.stream().filter(field -> field.path.size() > depth + 1).toList();
      Map<String, Object> schema;
      if (here.isEmpty()) {
        MapSchema inner = new MapSchema();
        required.putAll(RequiredMembers.member(key, group(inner, below, depth + 1, at)));
        schema = inner.toSchema(MAP_OR_BLANK);
      } else if (named.size() == 1) {
        required.putAll(RequiredMembers.member(key, RequiredMembers.of(here.get(0).shape)));
        schema = field(here.get(0), at);
      } else {
        schema = shared(here, below, depth, at);
      }
      map.with(key, define(at, schema));
    }
    return RequiredMembers.inMap(required);
  }

  /** Which meaning a shared name has depends on the profile's domains, so any of them passes. */
  private Map<String, Object> shared(
      List<FieldDef<?>> here, List<FieldDef<?>> below, int depth, Location at) {
    if (at.dotted() != null) {
      file.matching("^" + at.dotted() + "\\.", true);
    }
    List<Object> meanings = new ArrayList<>();
    here.forEach(field -> meanings.add(field(field, at.undotted("shared"))));
    if (!below.isEmpty()) {
      MapSchema inner = new MapSchema();
      group(inner, below, depth + 1, at.undotted("shared"));
      meanings.add(inner.toSchema(MAP_OR_BLANK));
    }
    return object("anyOf", meanings);
  }

  private Map<String, Object> field(FieldDef<?> field, Location at) {
    return FieldHelp.annotate(field, shape(field.shape, at));
  }

  private Map<String, Object> shape(FieldShape shape, Location at) {
    if (shape instanceof FieldShape.ListOf list) {
      return object(
          "type", "array", "items", described(list.item(), shape(list.item().shape, at.item())));
    }
    if (shape instanceof FieldShape.RecordOf record) {
      return members(record.members(), at);
    }
    if (shape instanceof FieldShape.KeyedBy keyed) {
      return keyed(keyed.value(), at);
    }
    if (shape instanceof FieldShape.Span span) {
      return span(span.bounds(), at);
    }
    if (shape instanceof FieldShape.Real real) {
      return ScalarSchemas.real(real.min(), real.max());
    }
    if (shape instanceof FieldShape.WholeOrReal either) {
      return shape(either.bounds(), at);
    }
    if (shape instanceof FieldShape.Whole whole) {
      return ScalarSchemas.whole(whole.min(), whole.max());
    }
    if (shape instanceof FieldShape.Choice choice) {
      return ScalarSchemas.choice(
          choice.constants().stream().map(constant -> Names.fold(constant.name())).toList());
    }
    return shape instanceof FieldShape.Flag ? ScalarSchemas.flag() : ScalarSchemas.text();
  }

  private Map<String, Object> members(List<FieldDef<?>> members, Location at) {
    MapSchema map = new MapSchema();
    for (FieldDef<?> member : members) {
      Location inner = at.member(member.name());
      map.with(member.name(), define(inner, field(member, inner)));
    }
    return map.toSchema(at.mapType());
  }

  private Map<String, Object> keyed(FieldDef<?> value, Location at) {
    Location entry = at.anyMember();
    return object(
        "type",
        at.mapType(),
        "additionalProperties",
        define(entry, described(value, shape(value.shape, entry))));
  }

  private Map<String, Object> span(FieldShape.Real bounds, Location at) {
    Map<String, Object> pair =
        object("type", "array", "items", shape(bounds, at), "minItems", 2, "maxItems", 2);
    List<FieldDef<?>> ends =
        List.of(
            FieldDef.required("min", bounds).describedAs("The low end of the range."),
            FieldDef.required("max", bounds).describedAs("The high end of the range."));
    return object("anyOf", List.of(shape(bounds, at), pair, members(ends, at)));
  }

  /** For an item or an entry, which has no use for a default. */
  private static Map<String, Object> described(FieldDef<?> field, Map<String, Object> schema) {
    if (!field.description.isEmpty()) {
      schema.put("description", field.description);
    }
    return schema;
  }
}
