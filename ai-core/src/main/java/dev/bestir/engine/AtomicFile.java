package dev.bestir.engine;

import dev.bestir.engine.internal.snapshot.FileReplacer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/**
 * Writes a file as {@link Engine#save(Path)} does, for what a host saves beside a snapshot. Safe
 * from any thread.
 */
public final class AtomicFile {
  private AtomicFile() {}

  /**
   * Replaces or creates a file, so that a crash or a power cut leaves either the old one or the new
   * one, whole. An interrupt doesn't stop it, and stays set.
   *
   * <p>The file keeps its POSIX permissions, and its owner and group where the process may set
   * those. A symbolic link is followed, even if its target doesn't exist yet. Other hard links keep
   * the old contents. Temporary files that a crash left while writing this file are deleted.
   *
   * @throws UncheckedIOException if it can't be written, or the path is a folder or a device; an
   *     older file is still there then
   */
  public static void write(Path file, byte[] data) {
    try {
      new FileReplacer(file).write(data);
    } catch (IOException e) {
      throw new UncheckedIOException("Can't write " + file + ": " + e, e);
    }
  }
}
