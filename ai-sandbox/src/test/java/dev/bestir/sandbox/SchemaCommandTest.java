package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bestir.dialogue.Dialogue;
import dev.bestir.domain.Domain;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.towntalk.TownTalkDomain;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaCommandTest {
  private static final Path ROOT = Path.of(System.getProperty("bestir.root"));
  private static final String SCHEMA = Invocation.of("schema").out();

  private static final EditorCheck EDITOR = new EditorCheck(SCHEMA);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "profiles",
        "profiles-dungeon",
        "towns",
        "adapters/minestom-demo/src",
        "checks/src/it"
      })
  void everyShippedFilePasses(String path) throws IOException {
    assertAllPass(EDITOR, ROOT.resolve(path));
  }

  @Test
  void theExamplesPassWithTheirOwnDomainsAndNotWithout() throws Exception {
    Map<String, String> examples =
        Map.of(
            "starship.Watches",
            "starship",
            "starship.Repairs",
            "starship",
            "example.wolves.Boss",
            "wolves",
            "example.wolves.Flanking",
            "wolves",
            "example.zones.Travellers",
            "zones");
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                folder.toString()));
    examples.forEach(
        (name, example) ->
            arguments.add(
                ROOT.resolve(
                        "examples/%s/src/main/java/%s.java"
                            .formatted(example, name.replace('.', '/')))
                    .toString()));
    arguments.add(ROOT.resolve("examples/starship/src/main/java/starship/Ship.java").toString());
    arguments.add(ROOT.resolve("examples/zones/src/main/java/example/zones/Plain.java").toString());
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
    EngineBuilder builder = Domains.builder();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      for (String name : examples.keySet()) {
        Constructor<?> constructor = loader.loadClass(name).getDeclaredConstructor();
        constructor.setAccessible(true);
        builder.domain((Domain) constructor.newInstance());
      }
      assertAllPass(new EditorCheck(builder.jsonSchema()), ROOT.resolve("examples"));
    }
    String engineer =
        Files.readString(
            ROOT.resolve("examples/starship/src/main/resources/starship/engineer.yaml"));
    assertThat(EDITOR.faults(EditorCheck.parse(engineer))).isNotEmpty();
  }

  @Test
  void aJarsDomainsAreInTheSchema() throws IOException {
    UserJars jars =
        new UserJars(
            folder,
            Map.of(
                "Rites",
                """
      implements Domain {
        public void declare(Vocabulary words) {
          words.goal("Pray").runs(waitFor(ofSeconds(1)));
          words.fields(dev.bestir.fact.Field.ofInt("candles", 0, 7));
        }
      }
      """));
    EditorCheck editor =
        new EditorCheck(Invocation.of("schema", "--jar", jars.write(jars.domains("Rites"))).out());

    assertThat(editor.faults(EditorCheck.parse("{identifier: monk, goals: [Pray], candles: 7}")))
        .isEmpty();
    assertThat(editor.faults(EditorCheck.parse("{identifier: monk, goals: [Pray], candles: 8}")))
        .isNotEmpty();
  }

  @Test
  void everyShippedFieldIsDescribed() throws IOException {
    String schema =
        Domains.builder().domain(Dialogue.domain()).domain(new TownTalkDomain()).jsonSchema();
    JsonNode definitions = EditorCheck.JSON.readTree(schema).get("definitions");

    // Without a description of its own, a field's starts with its range or its default.
    assertThat(definitions.properties())
        .filteredOn(field -> field.getValue().has("description"))
        .hasSizeGreaterThan(150)
        .filteredOn(
            field ->
                field
                    .getValue()
                    .get("description")
                    .asText()
                    .matches("|(From|Default|Required|At least|At most|One number).*"))
        .extracting(Map.Entry::getKey)
        .isEmpty();
  }

  @Test
  void aFileGetsTheSameTextAsStandardOutput() throws IOException {
    Path file = Files.writeString(folder.resolve("bestir.schema.json"), "an older schema");

    assertThat(Invocation.of("schema", "--output", file)).isEqualTo(new Invocation(0, "", ""));
    assertThat(Files.readString(file))
        .isEqualTo(SCHEMA)
        .isEqualTo(Invocation.of("schema", "--json").out());
  }

  @Test
  void unusableInputIsExplained() {
    Invocation noFolder =
        Invocation.of("schema", "--output", folder.resolve("missing/schema.json"));
    Invocation noJar = Invocation.of("schema", "--jar", folder.resolve("game.jar"));

    assertThat(noFolder.exitCode()).isEqualTo(2);
    assertThat(noFolder.err()).contains("schema.json: can't be written: its folder doesn't exist");
    assertThat(noJar.exitCode()).isEqualTo(2);
    assertThat(noJar.err()).contains("game.jar: no such file");
  }

  private static void assertAllPass(EditorCheck editor, Path path) throws IOException {
    try (Stream<Path> all = Files.walk(path)) {
      List<Path> files = all.filter(file -> file.toString().endsWith(".yaml")).toList();
      assertThat(files).isNotEmpty();
      for (Path file : files) {
        assertThat(editor.faults(EditorCheck.parse(Files.readString(file))))
            .as("%s", file)
            .isEmpty();
      }
    }
  }
}
