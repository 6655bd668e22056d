package dev.bestir.sandbox.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Notices edits to the YAML in a folder, or to one file. It polls, which works on every file system
 * and however an editor saves, and waits until two looks agree, so as not to read half a file.
 */
final class FolderWatch {
  private static final long EVERY_NANOS = 250_000_000;
  private static final int MOST_ENTRIES = 20_000;

  private final Path folder;
  private List<String> reported;
  private List<String> seen;
  private long lookedAt = System.nanoTime();

  FolderWatch(Path folder) {
    this.folder = folder;
    this.seen = look();
    this.reported = seen;
  }

  boolean hasChanged(long nanoTime) {
    if (nanoTime - lookedAt < EVERY_NANOS) {
      return false;
    }
    lookedAt = nanoTime;
    List<String> before = seen;
    seen = look();
    if (!seen.equals(before) || seen.equals(reported)) {
      return false;
    }
    reported = seen;
    return true;
  }

  private List<String> look() {
    try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return paths
          .limit(MOST_ENTRIES)
          .filter(
              path ->
                  path.equals(folder)
                      ? !Files.isDirectory(path)
                      : path.toString().matches("(?is).*\\.ya?ml"))
          .map(Path::toFile)
          .map(file -> file + " " + file.length() + " " + file.lastModified())
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      // That is a change too, and the reload will say what is wrong.
      return List.of(e.toString());
    }
  }
}
