package dev.bestir.profile;

import dev.bestir.profile.internal.ProfileSources;
import java.nio.file.Path;
import java.util.List;

/**
 * Where profiles come from. This is only an immutable description: the files are read anew each
 * time that an engine loads or reloads it, and whatever is wrong with them, a missing file
 * included, is then reported in a {@link SetupException}.
 */
public sealed interface Profiles permits ProfileSources {

  /**
   * Returns one file, or every {@code .yaml} and {@code .yml} file in a folder and the folders
   * below it. Hidden files and folders, and editors' backups, are left out.
   */
  static Profiles at(Path fileOrFolder) {
    return ProfileSources.at(fileOrFolder);
  }

  /**
   * Returns files or folders that ship with a class, on the class path or the module path.
   *
   * <p>A name is looked for beside {@code anchor} and then from the root; one that starts with '/'
   * only from the root. The anchor's own jar or module comes before the rest of its class loader.
   *
   * @throws IllegalArgumentException if no resource is named
   */
  static Profiles onClasspath(Class<?> anchor, String... resources) {
    return ProfileSources.onClasspath(anchor, List.of(resources));
  }

  /** Returns one profile held in a string. Messages give {@code name} as its file. */
  static Profiles ofText(String name, String yaml) {
    return ProfileSources.ofText(name, yaml);
  }

  /** Returns no profiles. */
  static Profiles none() {
    return new ProfileSources(List.of());
  }

  /** Returns these profiles and the others. Any of them may extend any other. */
  Profiles and(Profiles others);
}
