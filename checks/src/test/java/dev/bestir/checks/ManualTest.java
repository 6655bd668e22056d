package dev.bestir.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each Java block is a whole source file. A YAML block that opens with a comment naming a file
 * becomes that resource, and a block that follows "It prints:" is what the program before it
 * prints.
 */
class ManualTest {
  private static final Pattern PACKAGE = Pattern.compile("^package ([\\w.]+);", Pattern.MULTILINE);
  private static final Pattern TYPE =
      Pattern.compile(
          "^(?:public )?(?:final )?(?:class|interface|record|enum) (\\w+)", Pattern.MULTILINE);
  private static final Pattern RESOURCE = Pattern.compile("\\A# ([\\w-]+\\.yaml)\\n");
  private static final Pattern LINK = Pattern.compile("]\\(([^)\\s]+)\\)");

  static Stream<Page> pages() throws IOException {
    return Page.all();
  }

  /** The Minestom page starts a server on JDK 25, so {@code minestom-demo} runs it. */
  static Stream<Page> pagesWithJava() throws IOException {
    return Page.all()
        .filter(page -> page.text().contains("```java") && !page.file().endsWith("minestom.md"));
  }

  @ParameterizedTest
  @MethodSource("pagesWithJava")
  void itsJavaCompilesAndPrintsWhatThePageSays(Page page, @TempDir Path folder) throws Exception {
    compile(page, folder);

    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      String printed = null;
      for (Page.Block block : page.blocks()) {
        if (block.language().equals("java") && block.code().contains("void main(")) {
          printed = run(loader.loadClass(className(block)));
        } else if (block.lead().endsWith("It prints:")) {
          assertThat(printed).isEqualToIgnoringNewLines(block.code());
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void itsLinksResolve(Page page) {
    List<String> broken =
        LINK.matcher(page.prose())
            .results()
            .map(link -> link.group(1))
            .filter(link -> !link.contains("://") && !resolves(page, link))
            .toList();

    assertThat(broken).isEmpty();
  }

  @Test
  void aDungeonPackTakesUnder40LinesOfYaml() {
    assertThat(
            Page.read(Path.of("docs/combat.md")).blocks().stream()
                .filter(block -> RESOURCE.matcher(block.code()).find())
                .flatMap(block -> block.code().lines()))
        .hasSizeBetween(20, 39);
  }

  @Test
  void theReadmeLinksToEveryPage() throws IOException {
    String readme = Page.read(Path.of("README.md")).text();

    assertThat(Page.all().skip(1).map(page -> page.toString().replace('\\', '/')))
        .allSatisfy(file -> assertThat(readme).contains("(" + file));
  }

  @ParameterizedTest
  @CsvSource({
    "README.md, first-agent, java",
    "docs/tutorial.md, starship, java",
    "docs/kotlin.md, kotlin, kotlin"
  })
  void itsCodeIsThatOfItsExample(Path file, String example, String language) throws IOException {
    List<String> sources;
    try (Stream<Path> files = Files.walk(Path.of("examples", example, "src"))) {
      sources = files.filter(Files::isRegularFile).map(source -> Page.read(source).text()).toList();
    }

    assertThat(Page.read(file).blocks())
        .filteredOn(
            block -> block.language().equals(language) || RESOURCE.matcher(block.code()).find())
        .isNotEmpty()
        .allSatisfy(
            block ->
                assertThat(sources)
                    .anyMatch(source -> withoutHeader(source).equals(withoutHeader(block.code()))));
  }

  private static String withoutHeader(String source) {
    return source.replaceAll("(?m)^(package|import) .*\\n", "").strip();
  }

  static void compile(Page page, Path folder) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-encoding",
                "UTF-8",
                "-d",
                folder.toString(),
                "-cp",
                System.getProperty("java.class.path")));
    Path directory = folder;
    for (Page.Block block : page.blocks()) {
      Matcher resource = RESOURCE.matcher(block.code());
      if (block.language().equals("java")) {
        Path source = folder.resolve(className(block).replace('.', '/') + ".java");
        directory = Files.createDirectories(source.getParent());
        arguments.add(Files.writeString(source, block.code()).toString());
      } else if (resource.find()) {
        Files.writeString(directory.resolve(resource.group(1)), block.code());
      }
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertThat(status).as(errors.toString(UTF_8)).isZero();
  }

  private static String className(Page.Block block) {
    Matcher type = TYPE.matcher(block.code());
    assertThat(type.find()).as("a whole source file:%n%s", block.code()).isTrue();
    Matcher home = PACKAGE.matcher(block.code());
    return (home.find() ? home.group(1) + "." : "") + type.group(1);
  }

  private static String run(Class<?> program) throws ReflectiveOperationException {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      Method main = program.getMethod("main", String[].class);
      main.invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(console);
    }
    return printed.toString(UTF_8);
  }

  private static boolean resolves(Page page, String link) {
    String[] parts = link.split("#", 2);
    Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
    return Files.exists(target)
        && (parts.length == 1
            || Page.read(target)
                .prose()
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(ManualTest::anchor)
                .anyMatch(parts[1]::equals));
  }

  private static String anchor(String heading) {
    return heading
        .replaceFirst("#+ *", "")
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\w -]", "")
        .replace(' ', '-');
  }
}
