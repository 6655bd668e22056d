package dev.bestir.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** What Kotlin needs of the exported API. {@code examples/kotlin} compiles against it. */
class KotlinApiTest {
  private static final Set<String> KEYWORDS =
      Set.of("as", "fun", "in", "is", "object", "typealias", "typeof", "val", "var", "when");
  private static final Map<String, List<String>> ALIASES =
      Map.of("is", List.of("isEqualTo", "isTrue"), "in", List.of("inScene"));
  private static final List<JavaClass> EXPORTED =
      new ClassFileImporter()
              .withImportOption(new ImportOption.DoNotIncludeTests())
              .importPackages("dev.bestir")
              .stream()
              .filter(ArchitectureTest::isExported)
              .filter(type -> !type.getPackageName().matches("dev\\.bestir\\.(bench|sandbox).*"))
              .toList();

  @Test
  void aMemberNamedByAKeywordHasAnAlias() {
    assertThat(EXPORTED.stream().flatMap(type -> type.getMembers().stream()))
        .filteredOn(
            member ->
                member.getModifiers().contains(JavaModifier.PUBLIC)
                    && KEYWORDS.contains(member.getName()))
        .isNotEmpty()
        .allMatch(KotlinApiTest::hasAlias);
  }

  /** Kotlin doesn't read a module's annotations from the class path. */
  @Test
  void everyPackageSaysThatItsTypesAreNotNull() {
    assertThat(EXPORTED.stream().map(JavaClass::getPackage).distinct())
        .isNotEmpty()
        .filteredOn(exported -> !exported.isAnnotatedWith(NullMarked.class))
        .extracting(JavaPackage::getName)
        .isEmpty();
  }

  private static boolean hasAlias(JavaMember member) {
    return member instanceof JavaMethod method
        && method.getOwner().getMethods().stream()
            .anyMatch(
                other ->
                    ALIASES.getOrDefault(method.getName(), List.of()).contains(other.getName())
                        && other.getRawParameterTypes().equals(method.getRawParameterTypes()));
  }
}
