package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * Changes each value of the shipped files in many ways, and compares the verdicts of the schema and
 * the loader. The ranges come from the loader's messages, so nothing here trusts the schema.
 */
class SchemaMutationTest {
  private static final Path ROOT = Path.of(System.getProperty("bestir.root"));
  private static final Pattern RANGE =
      Pattern.compile("must be (?:from|at least) ([-\\d.]+)(?: to ([-\\d.]+))?, not");

  /**
   * What the manual says that a schema can't check: other files, domains' code, and whole profiles.
   */
  private static final Pattern BEYOND_A_SCHEMA =
      Pattern.compile(
          "^'[^']*': |which no file has|runs backwards|is ambiguous|belongs to the domain|the required field '\\w+' is missing");

  private static final String MORE_DATA =
      """
      timetables:
        watch: [{from: 8, to: 9, days: [monday], at: [1, 2, 3], activity: stand}, {from: 9, to: 10, route: hall}]
      spawns:
        gate: {route: hall, timetable: watch, home: [1, 2, 3], leash: 5}
      """;

  private final List<JsonNode> data = new ArrayList<>();
  private final Map<String, Site> sites = new TreeMap<>();

  /** One value in a file that has a single profile or a single entry. */
  private record Site(ObjectNode file, JsonPointer at) {
    JsonNode value() {
      return file.at(at);
    }

    Mutant with(Object value) {
      ObjectNode copy = file.deepCopy();
      JsonNode node = EditorCheck.JSON.valueToTree(value);
      if (copy.at(at.head()) instanceof ArrayNode list) {
        list.set(at.last().getMatchingIndex(), node);
      } else {
        ((ObjectNode) copy.at(at.head())).set(key(), node);
      }
      return new Mutant(copy, at + " = " + node);
    }

    Mutant renamed(@Nullable String key) {
      ObjectNode copy = file.deepCopy();
      ObjectNode parent = (ObjectNode) copy.at(at.head());
      JsonNode value = parent.remove(key());
      if (key != null) {
        parent.set(key, value);
      }
      return new Mutant(copy, at + " renamed to " + key);
    }

    String key() {
      return at.last().getMatchingProperty();
    }
  }

  private record Mutant(ObjectNode file, String change) {}

  @Test
  void theSchemaAndTheLoaderAgreeOnEveryMutant() throws IOException {
    findSites();
    List<Mutant> mutants = new ArrayList<>();
    sites.values().forEach(site -> mutants.addAll(misspeltAndMistyped(site)));
    List<Mutant> edges = edgesOfRanges();
    mutants.addAll(edges);
    EditorCheck editor = new EditorCheck(Domains.builder().jsonSchema());

    List<List<String>> messages = load(mutants);
    List<String> disagreements = new ArrayList<>();
    int passed = 0;
    for (int i = 0; i < mutants.size(); i++) {
      List<String> schema = editor.faults(mutants.get(i).file());
      List<String> loader = messages.get(i);
      boolean agree =
          schema.isEmpty()
              ? loader.stream().allMatch(BEYOND_A_SCHEMA.asPredicate())
              : !loader.isEmpty();
      if (!agree) {
        disagreements.add(mutants.get(i).change() + ": " + loader + " but " + schema);
      }
      passed += schema.isEmpty() && loader.isEmpty() ? 1 : 0;
    }

    assertThat(disagreements).isEmpty();
    assertThat(edges).hasSizeGreaterThan(400);
    assertThat(passed).isBetween(mutants.size() / 4, mutants.size() / 2);
  }

  /** Resolved profiles have their defaults filled in, so they name fields that no file does. */
  private void findSites() throws IOException {
    EngineBuilder shipped =
        Domains.builder()
            .profiles(ROOT.resolve("profiles"))
            .profiles(ROOT.resolve("profiles-dungeon"));
    for (Map<String, Object> profile : shipped.validate().values()) {
      ObjectNode whole = EditorCheck.JSON.valueToTree(profile);
      for (String key : profile.keySet()) {
        // A file with only what the key needs is much quicker to check.
        List<String> kept =
            new ArrayList<>(List.of(key, "identifier", "domains", "schedule", "needs"));
        if (key.matches("goals|actions|domains")) {
          kept.addAll(List.of("goals", "actions"));
        }
        if (!key.equals("identifier")) {
          visit(whole.deepCopy().retain(kept), "/" + key, key);
        }
      }
    }
    for (String path : List.of("towns/port.yaml", "profiles-dungeon/layout.yaml")) {
      data.add(EditorCheck.parse(Files.readString(ROOT.resolve(path))));
    }
    data.add(EditorCheck.parse(MORE_DATA));
    for (JsonNode whole : data) {
      for (Map.Entry<String, JsonNode> section : whole.properties()) {
        for (JsonNode entry : section.getValue()) {
          ObjectNode file = EditorCheck.JSON.createObjectNode();
          file.putObject(section.getKey()).set("mutant", entry);
          visitChildren(file, "/" + section.getKey() + "/mutant", section.getKey());
        }
      }
    }
  }

  /** Keeps the first site of each field. */
  private void visit(ObjectNode file, String pointer, String field) {
    sites.putIfAbsent(field, new Site(file, JsonPointer.compile(pointer)));
    visitChildren(file, pointer, field);
  }

  private void visitChildren(ObjectNode file, String pointer, String field) {
    JsonNode node = file.at(pointer);
    boolean keyed = field.matches("recipes.needs|recipes.makes|places.stock|towns.people");
    node.fieldNames()
        .forEachRemaining(
            key -> visit(file, pointer + "/" + key, field + "." + (keyed ? "*" : key)));
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      visit(file, pointer + "/" + i, field + "[]");
    }
  }

  private static List<Mutant> misspeltAndMistyped(Site site) {
    List<Mutant> mutants = new ArrayList<>();
    Stream.of("nonsense", true, List.of(List.of()), Map.of("nonsense", List.of()))
        .map(site::with)
        .forEach(mutants::add);
    if (site.value().isValueNode()) {
      mutants.add(site.with(site.value().asText().toUpperCase(Locale.ROOT)));
      mutants.add(site.with(EditorCheck.JSON.nullNode()));
      mutants.add(site.with(0.5));
    }
    if (site.file().at(site.at().head()).isObject()) {
      mutants.add(site.renamed(site.key() + "x"));
      mutants.add(site.renamed(site.key().toUpperCase(Locale.ROOT)));
      if (!site.key().matches("goals|actions")) { // Without one, the other has no use.
        mutants.add(site.renamed(null));
      }
    }
    return mutants;
  }

  private List<Mutant> edgesOfRanges() {
    List<Site> numbers = sites.values().stream().filter(site -> site.value().isNumber()).toList();
    List<List<String>> messages = load(numbers.stream().map(site -> site.with(-1e9)).toList());
    List<Mutant> mutants = new ArrayList<>();
    for (int i = 0; i < numbers.size(); i++) {
      Matcher range = RANGE.matcher(messages.get(i).toString());
      for (String end :
          range.find() ? Arrays.asList(range.group(1), range.group(2)) : List.<String>of()) {
        if (end != null) {
          double edge = Double.parseDouble(end);
          double outward = end.equals(range.group(1)) ? -1 : 1;
          Stream.of(edge, edge + outward * 1e-6, edge + outward)
              .map(numbers.get(i)::with)
              .forEach(mutants::add);
        }
      }
    }
    return mutants;
  }

  /** Loads them all at once, each under a name of its own, and returns the messages for each. */
  private List<List<String>> load(List<Mutant> mutants) {
    List<List<String>> messages = new ArrayList<>();
    EngineBuilder builder = Domains.builder();
    data.forEach(
        file -> builder.profiles(Profiles.ofText("data" + data.indexOf(file), file.toString())));
    for (Mutant mutant : mutants) {
      String name = Integer.toString(messages.size());
      ObjectNode file = mutant.file().deepCopy();
      if (file.has("identifier")) {
        file.put("identifier", name);
      }
      builder.profiles(
          Profiles.ofText(name, file.toString().replace("\"mutant\"", "\"" + name + "\"")));
      messages.add(new ArrayList<>());
    }
    for (SetupException.Problem problem :
        catchThrowableOfType(SetupException.class, builder::validate).problems()) {
      messages.get(Integer.parseInt(problem.file())).add(problem.message());
    }
    return messages;
  }
}
