package dev.bestir.checks;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameEndingWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The layout inside each module. {@link ArchitectureTest} has the rules between them. */
class PackageLayoutTest {
  private static final Path ROOT = Path.of(System.getProperty("bestir.root"));
  private static final int MOST_FILES = 30;
  private static final JavaClasses INTERNALS =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.bestir")
          .that(resideInAPackage("..internal.."));

  /** A package may use only those before it. The parent package comes last, and may use all. */
  @ParameterizedTest
  @CsvSource({
    "plan.internal, util count",
    "tree.internal, store runtime node",
    "engine.internal, util model state monitor schedule lifecycle turn snapshot explain recorder",
    "combat.internal, state ability sense action",
    "townsfolk.internal, state town action work needs social",
    "townsfolk.town.internal, data state behaviour",
    "world.route.internal, cell shape move graph search voxel",
    "world.internal, body frame detail perception path destination movement lens",
    "dialogue.internal, text support state capability parse talk game workflow model respond"
  })
  void layersPointOneWay(String parent, String lowestFirst) {
    String prefix = "dev.bestir." + parent;
    List<String> layers =
        Stream.concat(
                Stream.of(lowestFirst.split(" ")).map(layer -> prefix + "." + layer),
                Stream.of(prefix))
            .toList();
    List<JavaClass> classes =
        INTERNALS.stream().filter(type -> type.getPackageName().startsWith(prefix)).toList();

    assertThat(classes.stream().map(JavaClass::getPackageName).distinct())
        .containsAll(layers.subList(0, layers.size() - 1))
        .isSubsetOf(layers);
    assertThat(
            classes.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(
                    use ->
                        layers.indexOf(use.getTargetClass().getBaseComponentType().getPackageName())
                            > layers.indexOf(use.getOriginClass().getPackageName()))
                .map(Dependency::getDescription))
        .isEmpty();
  }

  @Test
  void internalPackagesHaveNoCycles() {
    slices().matching("dev.bestir.(**)").should().beFreeOfCycles().check(INTERNALS);
  }

  @Test
  void noPartKeepsTheClassThatWiredIt() {
    noFields().should().haveRawType(simpleNameEndingWith("Wiring")).check(INTERNALS);
  }

  @Test
  void aPackageIsSmallAndSaysWhatItHolds() throws IOException {
    Map<Path, List<Path>> packages = mainSources().stream().collect(groupingBy(Path::getParent));

    assertThat(packages)
        .isNotEmpty()
        .allSatisfy(
            (folder, files) ->
                assertThat(files)
                    .as("%s", folder)
                    .hasSizeLessThanOrEqualTo(MOST_FILES)
                    .contains(folder.resolve("package-info.java")));
  }

  @Test
  void noTwoClassesShareAName() throws IOException {
    assertThat(
            mainSources().stream()
                .map(file -> file.getFileName().toString())
                .filter(name -> !name.equals("package-info.java")))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }

  private static List<Path> mainSources() throws IOException {
    try (Stream<Path> files = Files.walk(ROOT)) {
      return files
          .filter(
              file ->
                  ROOT.relativize(file)
                      .toString()
                      .replace('\\', '/')
                      .matches("(ai-|adapters/)[^/]+/src/main/java/dev/.*\\.java"))
          .toList();
    }
  }
}
