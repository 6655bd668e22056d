package dev.bestir.profile.internal.schema;

import static dev.bestir.profile.internal.schema.JsonNodes.object;

import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.Names;
import dev.bestir.profile.internal.CoreFields;
import dev.bestir.profile.internal.ListableNames;
import dev.bestir.profile.internal.ProfileSchema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Writes a JSON Schema from the declarations that the loader reads.
 *
 * <p>The schema must pass every file that the loader accepts. So where the verdict depends on
 * another file, on the profile's domains or on a domain's code, it passes the file. It is draft-07,
 * which editors support best.
 */
public final class JsonSchemaWriter {
  private final ProfileSchema declared;
  private final Map<String, Object> definitions = new TreeMap<>();

  private JsonSchemaWriter(ProfileSchema declared) {
    this.declared = declared;
  }

  public static String write(ProfileSchema declared) {
    return JsonNodes.print(new JsonSchemaWriter(declared).root()) + "\n";
  }

  private Map<String, Object> root() {
    Map<String, Object> profile = profile();
    List<Object> kindsOfFile = new ArrayList<>(List.of(profile));
    // Until a key tells which kind of file it is, an editor offers the keys of both.
    Map<String, Object> otherwise =
        object("required", List.of(CoreFields.IDENTIFIER), "anyOf", kindsOfFile);
    if (!declared.data().isEmpty()) {
      Map<String, Object> data = data();
      kindsOfFile.add(data);
      String sections = NamePatterns.anyOf(declared.data().stream().map(FieldDef::name).toList());
      otherwise =
          object("if", hasKey("^" + sections + "(?:\\.|$)"), "then", data, "else", otherwise);
    }
    Map<String, Object> root = object("$schema", "http://json-schema.org/draft-07/schema#");
    root.put("title", "Bestir profile or data file");
    root.put("if", hasKey("^" + NamePatterns.anyCase(CoreFields.IDENTIFIER) + "$"));
    root.put("then", profile);
    root.put("else", otherwise);
    root.put("definitions", definitions);
    return root;
  }

  private Map<String, Object> profile() {
    MapSchema file = newFile();
    FieldSchemas schemas = new FieldSchemas(file, definitions);
    coreFields(schemas)
        .forEach((key, schema) -> file.with(key, schemas.define("profile." + key, schema)));
    List<FieldDef<?>> fields =
        new TreeMap<>(declared.fieldsByDomain())
            .values().stream().flatMap(List::stream).distinct().toList();
    Map<String, Object> required = schemas.addFields(fields);
    String inheritance = NamePatterns.anyOf(List.of(CoreFields.EXTENDS, CoreFields.ABSTRACT));
    return schemas.define("profile", withRequired(file, required, "\\.|^" + inheritance + "$"));
  }

  private Map<String, Object> data() {
    MapSchema file = newFile();
    FieldSchemas schemas = new FieldSchemas(file, definitions);
    Map<String, Object> required = object();
    declared.data().stream()
        .sorted(Comparator.comparing(FieldDef::name))
        .forEach(
            kind -> required.putAll(RequiredMembers.member(kind.name(), schemas.addSection(kind))));
    return schemas.define("data", withRequired(file, RequiredMembers.inMap(required), "\\."));
  }

  private Map<String, Map<String, Object>> coreFields(FieldSchemas schemas) {
    Map<String, Map<String, Object>> core = new LinkedHashMap<>();
    core.put(
        CoreFields.IDENTIFIER,
        described(ScalarSchemas.identifier(), "The archetype's name. Required."));
    core.put(
        CoreFields.EXTENDS,
        described(
            ScalarSchemas.identifier(),
            "The identifier of a profile to inherit from. Maps are merged, and lists are replaced."));
    core.put(
        CoreFields.ABSTRACT,
        described(
            ScalarSchemas.flag(),
            "Whether the profile exists only to be extended. Default: false."));
    core.put(
        CoreFields.MIN_DETAIL,
        described(
            ScalarSchemas.choice(CoreFields.DETAILS),
            "The lowest tier that the archetype may fall to. Default: background."));
    core.put(
        CoreFields.DOMAINS,
        described(
            object("type", "array", "items", ScalarSchemas.choice(declared.domainNames())),
            "Domains to use, beyond those of its goals and actions."));
    core.put(
        CoreFields.GOALS,
        described(
            listOf(
                ListableNames.ofGoals(declared.goals(), declared.implicitGoals()),
                "Replaces the goal's own priority, from 0 to 100.",
                schemas),
            "The goals that the archetype may choose."));
    core.put(
        CoreFields.ACTIONS,
        described(
            listOf(
                ListableNames.ofActions(declared.actions()),
                "Multiplies the action's cost. At least 0.",
                schemas),
            "The actions that its plans may use."));
    return core;
  }

  /** Each item is a short or qualified name, or a map of that and a number. */
  private static Map<String, Object> listOf(
      ListableNames listable, String numberHelp, FieldSchemas schemas) {
    List<String> names =
        Stream.concat(
                listable.names.stream().map(Names::unqualified).sorted(),
                listable.names.stream().sorted())
            .toList();
    Map<String, Object> choice = ScalarSchemas.choice(names, "Unknown " + listable.noun + ".");
    Object name =
        schemas.define(
            listable.noun,
            described(choice, "The " + listable.noun + "'s name, with or without its domain."));
    Map<String, Object> map =
        new MapSchema()
            .with("name", name)
            .with(
                listable.numberName,
                described(ScalarSchemas.real(0, listable.numberMax), numberHelp))
            .toSchema("object");
    map.putAll(RequiredMembers.among(List.of("name", listable.numberName), List.of("name")));
    return object("type", "array", "items", object("anyOf", List.of(name, map)));
  }

  private static MapSchema newFile() {
    return new MapSchema().matching("^" + NamePatterns.anyCase(CoreFields.SCRATCH), true);
  }

  /** Asks for required members, unless the file has a key that matches {@code excuse}. */
  private static Map<String, Object> withRequired(
      MapSchema file, Map<String, Object> required, String excuse) {
    // The loader skips a blank document, such as follows a last "---".
    Map<String, Object> schema = file.toSchema(FieldSchemas.MAP_OR_BLANK);
    schema.putAll(object("if", lacksKey(excuse), "then", required));
    return schema;
  }

  private static Map<String, Object> hasKey(String pattern) {
    return object("not", lacksKey(pattern));
  }

  private static Map<String, Object> lacksKey(String pattern) {
    return object("propertyNames", object("not", object("pattern", pattern)));
  }

  private static Map<String, Object> described(Map<String, Object> schema, String description) {
    schema.put("description", description);
    return schema;
  }
}
