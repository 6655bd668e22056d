package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** The benchmark maps and planning tasks, which are kept outside the project. */
final class OutsideData {
  private OutsideData() {}

  /** Returns the file or folder. Where it is absent the test is skipped, or fails if required. */
  static Path at(String relativePath) {
    Path path = Path.of(System.getProperty("bestir.data", "absent"), relativePath);
    if (Boolean.getBoolean("bestir.data.required")) {
      assertThat(path).exists();
    }
    assumeTrue(Files.exists(path), () -> path + " is absent");
    return path;
  }
}
