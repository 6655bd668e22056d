package dev.bestir.profile.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestir.profile.Profiles;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The implementation of {@link Profiles}. */
public record ProfileSources(List<Source> parts) implements Profiles {

  /** One file, folder, resource or string. Its {@code toString} names it in messages. */
  public interface Source {
    void readInto(FileCollector intake);
  }

  public static ProfileSources at(Path path) {
    return new ProfileSources(List.of(new PathSource(Objects.requireNonNull(path, "path"))));
  }

  public static ProfileSources onClasspath(Class<?> anchor, List<String> resources) {
    Objects.requireNonNull(anchor, "anchor");
    if (resources.isEmpty()) {
      throw new IllegalArgumentException("Name at least one file or folder of profiles");
    }
    return new ProfileSources(
        resources.stream().<Source>map(r -> new ResourceSource(anchor, r)).toList());
  }

  public static ProfileSources ofText(String name, String yaml) {
    Objects.requireNonNull(name, "name");
    Objects.requireNonNull(yaml, "yaml");
    return new ProfileSources(List.of(new TextSource(name, yaml)));
  }

  @Override
  public Profiles and(Profiles others) {
    return new ProfileSources(
        Stream.concat(parts.stream(), ((ProfileSources) others).parts.stream()).toList());
  }

  private record TextSource(String name, String yaml) implements Source {
    @Override
    public void readInto(FileCollector intake) {
      intake.read(name, this, () -> new ByteArrayInputStream(yaml.getBytes(UTF_8)));
    }

    @Override
    public String toString() {
      return name;
    }
  }
}
