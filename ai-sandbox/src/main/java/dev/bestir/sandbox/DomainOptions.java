package dev.bestir.sandbox;

import dev.bestir.dialogue.Dialogue;
import dev.bestir.domain.Domain;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.profile.SetupException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --jar}, by which a command gets the user's own domains. */
public final class DomainOptions {
  private static final String PROVIDERS = "META-INF/services/" + Domain.class.getName();

  @Option(
      names = "--jar",
      paramLabel = "FILE",
      description =
          "A jar of your own domains, or one that they need. Its code is executed. Repeatable.")
  private List<Path> jars = new ArrayList<>();

  private @Nullable EngineBuilder loaded;

  /**
   * Returns a new builder with Bestir's domains and those in the jars, and no profiles.
   *
   * @throws UnusableInputException if a jar, or a domain in one, can't be used
   */
  public EngineBuilder builder() {
    if (loaded == null) {
      loaded = jars.isEmpty() ? Domains.builder() : load();
    }
    return loaded.copy();
  }

  /** As {@link #builder}, with dialogue too, which no scenario runs. */
  EngineBuilder builderForChecks() {
    return builder().domain(Dialogue.domain());
  }

  private EngineBuilder load() {
    List<URL> urls = new ArrayList<>();
    boolean provides = false;
    for (Path jar : jars) {
      if (!Files.exists(jar)) {
        throw new UnusableInputException(jar + ": no such file");
      }
      try (JarFile file = new JarFile(jar.toFile())) {
        provides |= namesAProvider(file);
        urls.add(jar.toUri().toURL());
      } catch (IOException e) {
        throw new UnusableInputException(
            jar + (Files.isReadable(jar) ? ": not a jar" : ": can't be read"));
      }
    }
    if (!provides) {
      throw refusal(
          "no domain is registered; add the file "
              + PROVIDERS
              + ", with the full name of one domain class on each line");
    }
    // The parent is asked first, so a copy of Bestir in a jar is ignored. The loader stays open,
    // because a domain may load a class at any time.
    ClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), DomainOptions.class.getClassLoader());
    try {
      EngineBuilder builder = Domains.builder().discoverDomains(loader);
      builder.validate(); // With no profiles, any fault is the jars'.
      return builder;
    } catch (SetupException faults) {
      throw refusal(String.valueOf(faults.getMessage()));
    } catch (RuntimeException | Error e) {
      throw refusal("a domain can't be declared: " + describe(e));
    }
  }

  private static boolean namesAProvider(JarFile jar) throws IOException {
    ZipEntry entry = jar.getEntry(PROVIDERS);
    return entry != null
        && new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8)
            .lines()
            .map(String::strip)
            .anyMatch(line -> !line.isEmpty() && !line.startsWith("#"));
  }

  /** Describes a failure of a jar's code in one line. */
  static String describe(Throwable failure) {
    Throwable cause = failure.getCause();
    if (cause instanceof ClassNotFoundException) {
      return "the class " + cause.getMessage() + " is missing; give its jar with another --jar";
    }
    Throwable shown =
        failure instanceof ExceptionInInitializerError && cause != null ? cause : failure;
    // Only the jars' loader has no name.
    return shown
        + Arrays.stream(shown.getStackTrace())
            .filter(frame -> frame.getClassLoaderName() == null && frame.getModuleName() == null)
            .findFirst()
            .map(frame -> ", in " + frame)
            .orElse("");
  }

  private UnusableInputException refusal(String cause) {
    return new UnusableInputException(
        jars.stream().map(Path::toString).collect(Collectors.joining(", ")) + ": " + cause);
  }
}
