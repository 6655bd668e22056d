package dev.bestir.checks;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  private static final JavaClasses ALL =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.bestir");
  private static final List<String> CORE =
      List.of("fact", "plan", "tree", "domain", "profile", "engine");
  private static final String[] CORE_PACKAGES =
      CORE.stream().map(part -> "dev.bestir." + part + "..").toArray(String[]::new);

  @ParameterizedTest
  @CsvSource({
    "fact, ''",
    "plan, fact",
    "tree, fact",
    "domain, fact plan tree",
    "profile, fact plan tree domain",
    "engine, fact plan tree domain profile",
    "world, core",
    "combat, core world",
    "creatures, core world combat",
    "townsfolk, core world combat",
    "recast, core world",
    "dialogue, core",
    "towntalk, core world townsfolk dialogue",
    "inspector, core",
    "testkit, core",
    "testkit.host, core world"
  })
  void arrowsPointInward(String part, String allowed) {
    Set<String> mayUse =
        new HashSet<>(List.of(allowed.replace("core", String.join(" ", CORE)).split(" ")));
    mayUse.add(part);

    assertThat(usedBy(part).map(ArchitectureTest::partOf).distinct())
        .isNotEmpty()
        .isSubsetOf(mayUse);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "world",
        "combat",
        "creatures",
        "townsfolk",
        "dialogue",
        "towntalk",
        "inspector",
        "testkit",
        "testkit.host",
        "recast"
      })
  void aModuleUsesOnlyWhatAStrangerCould(String part) {
    assertThat(
            usedBy(part)
                .filter(used -> !partOf(used).equals(part))
                .map(JavaClass::getPackageName)
                .distinct())
        .isNotEmpty()
        .noneMatch(name -> name.contains(".internal"));
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void theMinestomAdapterKnowsNoDomainButCombatAndNoInternals() {
    arrowsPointInward("minestom", "core world combat");
    aModuleUsesOnlyWhatAStrangerCould("minestom");
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("dev.bestir.(*)..").should().beFreeOfCycles().check(ALL);
  }

  @Test
  void theApiShowsNoInternalsAndNoneOfTheCoresLibraries() {
    List<String> leaks = new ArrayList<>();
    for (JavaClass type : ALL) {
      for (JavaMember member : isExported(type) ? type.getMembers() : Set.<JavaMember>of()) {
        boolean leaky =
            member.getAllInvolvedRawTypes().stream()
                .anyMatch(
                    used ->
                        used.getName()
                            .matches(
                                "(org\\.eclipse|org\\.snakeyaml|org\\.slf4j|dev\\.bestir.*\\.internal)\\..*"));
        if (leaky && member.getModifiers().contains(JavaModifier.PUBLIC)) {
          leaks.add(member.getFullName());
        }
      }
    }

    assertThat(leaks).isEmpty();
  }

  @Test
  void theCoreExportsAtMostSeventyTypes() {
    assertThat(
            ALL.stream()
                .filter(
                    type ->
                        isExported(type) && type.isTopLevelClass() && CORE.contains(partOf(type))))
        .hasSizeBetween(1, 70);
  }

  @Test
  void theCoreKeepsNoStaticVariableAndStartsNoThread() {
    noFields()
        .that()
        .areDeclaredInClassesThat()
        .resideInAnyPackage(CORE_PACKAGES)
        .and()
        .areStatic()
        .should()
        .notBeFinal()
        .check(ALL);
    noClasses()
        .that()
        .resideInAnyPackage(CORE_PACKAGES)
        .should()
        .callMethod(Thread.class, "start")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(Executors.class, Random.class, java.time.Clock.class)
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .check(ALL);
  }

  private static Stream<JavaClass> usedBy(String part) {
    return ALL.stream()
        .filter(type -> partOf(type).equals(part))
        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
        .map(dependency -> dependency.getTargetClass().getBaseComponentType())
        .filter(used -> used.getPackageName().startsWith("dev.bestir."));
  }

  private static String partOf(JavaClass type) {
    return type.getPackageName().equals("dev.bestir.testkit.host")
        ? "testkit.host"
        : type.getPackageName().split("\\.", -1)[2];
  }

  static boolean isExported(JavaClass type) {
    return !type.getPackageName().contains(".internal")
        && type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(ArchitectureTest::isExported).orElse(true);
  }
}
