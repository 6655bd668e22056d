package dev.bestir.checks;

import static dev.bestir.checks.UserProject.java;
import static dev.bestir.checks.UserProject.joined;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The jars, and the project in {@code src/it/plugin} that was built against them. */
class PackagingIT {
  private static final String VERSION = System.getProperty("bestir.version");
  private static final Path PLAIN = Path.of("checks/target/it/plugin/target/plugin.jar");
  private static final Path SHADED = PLAIN.resolveSibling("shaded.jar");

  /** What the plugin reports on the class path, and so should in any other setting. */
  private static List<String> expected;

  @TempDir static Path folder;

  @BeforeAll
  static void runOnTheClassPath() throws Exception {
    expected = java(folder, "--class-path", joined(jars()), "plugin.Plugin");
  }

  @Test
  void itWorksOnTheClassPath() {
    assertThat(expected)
        .contains(
            "wood was stored: true",
            "loaded exactly: true",
            "page: true",
            "events: true",
            "said: Coming up.");
  }

  @Test
  void itWorksOnTheModulePath() throws Exception {
    assertThat(java(folder, "--module-path", joined(jars()), "--module", "plugin/plugin.Plugin"))
        .isEqualTo(expected);
  }

  @Test
  void itWorksUnderALoaderOfItsOwn() throws Exception {
    assertThat(asPlugin(jars())).isEqualTo(expected);
  }

  @Test
  void itWorksShadedAndRelocated() throws Exception {
    assertThat(entries(SHADED))
        .extracting(JarEntry::getName)
        .noneMatch(name -> name.matches("(dev/bestir|org/(eclipse|snakeyaml|slf4j))/.*[^/]"));
    assertThat(asPlugin(List.of(SHADED))).isEqualTo(expected);
  }

  @Test
  void usersGetTheseLibrariesAndSoNoLoggingBackEndOrTestFramework() throws IOException {
    assertThat(resolved())
        .extracting(jar -> jar.getParent().getParent().getFileName().toString())
        .filteredOn(artifact -> !artifact.startsWith("ai-"))
        .containsExactlyInAnyOrder(
            "eclipse-collections",
            "eclipse-collections-api",
            "jspecify",
            "slf4j-api",
            "snakeyaml-engine",
            "jackson-core",
            "jackson-annotations",
            "jackson-databind",
            "commons-lang3",
            "commons-text",
            "langchain4j-core");
  }

  static Stream<String> libraries() throws IOException {
    try (Stream<Path> modules = Files.list(Path.of(""))) {
      return modules
          .filter(module -> Files.exists(module.resolve("src/main/java/module-info.java")))
          .map(Path::toString)
          .toList()
          .stream();
    }
  }

  @ParameterizedTest
  @MethodSource("libraries")
  void aLibraryComesThroughTheBomWithItsSourcesAndJavadoc(String library) throws IOException {
    assertThat(resolved()).extracting(Path::getFileName).contains(built(library, "").getFileName());
    assertThat(entries(built(library, "-sources")))
        .extracting(JarEntry::getName)
        .contains("module-info.java");
    if (Boolean.getBoolean("bestir.javadoc")) {
      assertThat(entries(built(library, "-javadoc")))
          .anyMatch(entry -> entry.getName().endsWith("/package-summary.html"));
    }
  }

  @ParameterizedTest
  @MethodSource("libraries")
  void aJarDoesNotSayWhenItWasBuilt(String library) throws IOException {
    LocalDateTime fixed =
        OffsetDateTime.parse(System.getProperty("bestir.built")).toLocalDateTime();

    assertThat(entries(built(library, ""))).extracting(JarEntry::getTimeLocal).containsOnly(fixed);
  }

  @Test
  void theReadmeNamesThisVersionForMavenAndGradle() {
    assertThat(Page.read(Path.of("README.md")).text())
        .containsIgnoringWhitespaces(
            "<groupId>dev.bestir</groupId><artifactId>ai-core</artifactId>"
                + ("<version>" + VERSION + "</version>"))
        .contains("implementation(\"dev.bestir:ai-core:" + VERSION + "\")");
  }

  /** As in a game server: neither the loader's parent nor the thread's loader sees the plugin. */
  private static Object asPlugin(List<Path> jars) throws Exception {
    List<URL> urls = new ArrayList<>();
    for (Path jar : jars) {
      urls.add(jar.toUri().toURL());
    }
    ClassLoader server = ClassLoader.getPlatformClassLoader();
    assertThatThrownBy(() -> server.loadClass("dev.bestir.engine.Engine"))
        .isInstanceOf(ClassNotFoundException.class);
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    thread.setContextClassLoader(server);
    try (URLClassLoader loader = new URLClassLoader(urls.toArray(URL[]::new), server)) {
      return ((Callable<?>) loader.loadClass("plugin.Plugin").getConstructor().newInstance())
          .call();
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  private static List<Path> jars() throws IOException {
    return Stream.concat(Stream.of(PLAIN), resolved().stream()).toList();
  }

  private static List<Path> resolved() throws IOException {
    return UserProject.libraries(PLAIN);
  }

  private static Path built(String library, String classifier) {
    return Path.of(library, "target", library + "-" + VERSION + classifier + ".jar");
  }

  private static List<JarEntry> entries(Path file) throws IOException {
    try (JarFile jar = new JarFile(file.toFile())) {
      return jar.stream().toList();
    }
  }
}
