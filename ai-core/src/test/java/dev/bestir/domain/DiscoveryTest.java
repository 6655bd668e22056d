package dev.bestir.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Service;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiscoveryTest {
  private static final Service<String> MARKS = Service.of(String.class);

  @TempDir Path folder;

  public static final class Alpha implements Domain {
    private final String mark;

    public Alpha() {
      this("alpha");
    }

    Alpha(String mark) {
      this.mark = mark;
    }

    @Override
    public void declare(Vocabulary words) {
      words.contributes(MARKS, mark);
    }
  }

  public static final class Beta implements Domain {
    @Override
    public void declare(Vocabulary words) {
      words.contributes(MARKS, "beta");
    }
  }

  public static final class Broken implements Domain {
    public Broken() {
      throw new IllegalStateException("no licence");
    }

    @Override
    public void declare(Vocabulary words) {}
  }

  @Test
  void domainsComeInTheOrderOfTheirNames() throws IOException {
    try (URLClassLoader beta = providing(Beta.class.getName());
        URLClassLoader both = providing(Beta.class.getName(), Alpha.class.getName())) {
      assertThat(marks(Engine.builder().discoverDomains(both))).containsExactly("alpha", "beta");
      assertThat(marks(Engine.builder().discoverDomains(beta).discoverDomains(both).copy()))
          .containsExactly("alpha", "beta");
    }
  }

  @Test
  void nothingIsDiscoveredUnlessTheHostAsks() throws IOException {
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (URLClassLoader loader = providing(Alpha.class.getName())) {
      thread.setContextClassLoader(loader);
      assertThat(marks(Engine.builder())).isEmpty();
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  @Test
  void anInstanceAddedByHandWinsWhicheverComesFirst() throws IOException {
    try (URLClassLoader loader = providing(Alpha.class.getName())) {
      assertThat(marks(Engine.builder().domain(new Alpha("mine")).discoverDomains(loader)))
          .containsExactly("mine");
      assertThat(marks(Engine.builder().discoverDomains(loader).domain(new Alpha("mine"))))
          .containsExactly("mine");
    }
  }

  @Test
  void anotherClassOfTheSameNameIsAFault() throws IOException {
    try (URLClassLoader loader = providing(Alpha.class.getName())) {
      EngineBuilder builder =
          Engine.builder().domain(Domain.of("alpha", new Beta())).discoverDomains(loader);

      assertThatThrownBy(builder::build)
          .isInstanceOf(SetupException.class)
          .hasMessageContaining("Two domains are named 'alpha'");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "dev.bestir.domain.DiscoveryTest$Broken, no licence",
    "no.such.Domain, not found",
    "dev.bestir.domain.DiscoveryTest, not a subtype"
  })
  void aBrokenProviderIsNamedAndAddsNothing(String provider, String cause) throws IOException {
    EngineBuilder builder = Engine.builder();
    try (URLClassLoader loader = providing(Alpha.class.getName(), provider)) {
      assertThatThrownBy(() -> builder.discoverDomains(loader))
          .isInstanceOf(SetupException.class)
          .hasMessageContainingAll(provider, cause);
    }
    assertThat(marks(builder)).isEmpty();
  }

  private static List<String> marks(EngineBuilder builder) {
    return builder.build().contributions(MARKS);
  }

  private URLClassLoader providing(String... classes) throws IOException {
    Path root = Files.createTempDirectory(folder, "classes");
    Path services = Files.createDirectories(root.resolve("META-INF/services"));
    Files.write(services.resolve(Domain.class.getName()), List.of(classes));
    return new URLClassLoader(new URL[] {root.toUri().toURL()}, getClass().getClassLoader());
  }
}
