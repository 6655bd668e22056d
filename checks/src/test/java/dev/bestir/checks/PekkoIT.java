package dev.bestir.checks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Pekko's Scala module accepts one minor version of Jackson, which we must not displace. */
class PekkoIT {
  static final List<String> PROJECTS =
      List.of(
          "dialogue-first",
          "pekko-first",
          "dialogue-first-with-bom",
          "pekko-first-with-bom",
          "model-provider");

  /** Projects that resolve to the same jars need only one start between them. */
  private static final Set<Set<Path>> STARTED = new HashSet<>();

  @ParameterizedTest
  @FieldSource("PROJECTS")
  void dialogueAndPekkoStartTogether(String project, @TempDir Path folder) throws Exception {
    List<Path> jars = libraries(project);
    if (!STARTED.contains(Set.copyOf(jars))) {
      String program = "checks/src/it/pekko/StartBoth.java";

      assertThat(UserProject.java(folder, "--class-path", UserProject.joined(jars), program))
          .contains("The bridge is down.");
      STARTED.add(Set.copyOf(jars));
    }
  }

  @ParameterizedTest
  @FieldSource("PROJECTS")
  void allOfJacksonHasOneMinorVersion(String project) throws IOException {
    assertThat(
            libraries(project).stream()
                .filter(jar -> jar.getFileName().toString().startsWith("jackson-"))
                .map(jar -> jar.getParent().getFileName().toString())
                .map(version -> version.replaceFirst("^(\\d+\\.\\d+).*", "$1"))
                .distinct())
        .hasSize(1);
  }

  private static List<Path> libraries(String project) throws IOException {
    return UserProject.libraries(Path.of("checks/target/it/pekko", project, "target/project.jar"));
  }
}
