package dev.bestir.profile.internal;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A file, or a folder that is searched through symbolic links. */
record PathSource(Path path) implements ProfileSources.Source {

  @Override
  public void readInto(FileCollector intake) {
    search(intake);
  }

  /** Reads the files, and returns false for a folder that holds none. */
  boolean search(FileCollector intake) {
    if (!Files.isDirectory(path)) {
      read(path, intake);
      return true;
    }
    try {
      Search search = new Search(path, intake);
      Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, search);
      search.found.values().forEach(file -> read(file, intake));
      return !search.found.isEmpty();
    } catch (IOException e) {
      intake.unreadable(toString(), e);
      return true;
    }
  }

  @Override
  public String toString() {
    return path.toString().isEmpty() ? "." : path.toString();
  }

  private static void read(Path file, FileCollector intake) {
    try {
      // A pipe can be read, but has no real path.
      Path identity = Files.isRegularFile(file) ? file.toRealPath() : file;
      intake.read(file.toString(), identity, () -> Files.newInputStream(file));
    } catch (IOException e) {
      intake.unreadable(file.toString(), e);
    }
  }

  private static final class Search extends SimpleFileVisitor<Path> {
    /** Keyed by text, because paths sort differently from one system to another. */
    final Map<String, Path> found = new TreeMap<>();

    private final Path root;
    private final FileCollector intake;
    private int entries;

    Search(Path root, FileCollector intake) {
      this.root = root;
      this.intake = intake;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
        throws IOException {
      count();
      return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
      count();
      String name = root.relativize(file).toString().replace('\\', '/');
      if (FileCollector.isProfile(name)) {
        if (attributes.isOther()) {
          intake.refuse(file.toString(), "it is not an ordinary file");
        } else {
          found.put(name, file);
        }
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException cause) throws IOException {
      count();
      if (!(cause instanceof FileSystemLoopException) && !isHidden(file)) {
        intake.unreadable(file.toString(), cause);
      }
      return FileVisitResult.CONTINUE;
    }

    private boolean isHidden(Path entry) {
      return !entry.equals(root) && FileCollector.isHidden(String.valueOf(entry.getFileName()));
    }

    private void count() throws IOException {
      if (++entries > LoadLimits.FOLDER_ENTRIES) {
        throw new IOException("it holds more than the limit of 100,000 files and folders");
      }
    }
  }
}
