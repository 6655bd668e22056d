package dev.bestir.engine.internal.snapshot;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.bestir.engine.Engine;
import java.io.IOException;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Replaces a file by writing a temporary one beside it, syncing that, and renaming it.
 *
 * <p>It uses no FileChannel, because an interrupt closes one. Each write has a temporary file of
 * its own, so two that overlap can't mix their bytes.
 */
public final class FileReplacer {
  private static final Logger LOG = LoggerFactory.getLogger(Engine.class);
  private static final int MOST_LINKS = 40;

  private final Path target;
  private final Path folder;
  private final boolean isPosix;

  /** How the target's temporary files start. Its own name might leave no room for the rest. */
  private final String prefix;

  public FileReplacer(Path file) throws IOException {
    target = followLinks(file.toAbsolutePath());
    Path parent = target.getParent();
    if (parent == null || (Files.exists(target) && !Files.isRegularFile(target))) {
      throw new FileSystemException(target.toString(), null, "not an ordinary file");
    }
    folder = parent;
    isPosix = target.getFileSystem().supportedFileAttributeViews().contains("posix");
    prefix = ".bestir-%08x-".formatted(target.getFileName().toString().hashCode());
  }

  /** Unlike toRealPath, this also follows a link whose target doesn't exist. */
  private static Path followLinks(Path file) throws IOException {
    Path path = file;
    for (int links = 0; Files.isSymbolicLink(path); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(file.toString(), null, "too many symbolic links");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  public void write(byte[] data) throws IOException {
    try {
      boolean replaced;
      do {
        replaced = tryToReplace(data);
      } while (!replaced);
    } finally {
      deleteTemporaryFiles();
    }
    syncFolder();
  }

  /** Returns false if an overlapping write finished first, and deleted our temporary file. */
  private boolean tryToReplace(byte[] data) throws IOException {
    Path temporary = folder.resolve(prefix + UUID.randomUUID() + ".tmp");
    PosixFileAttributes old =
        isPosix && Files.exists(target)
            ? Files.readAttributes(target, PosixFileAttributes.class)
            : null;
    if (old == null) {
      Files.createFile(temporary);
    } else {
      // Private until it has the old file's permissions, which may be private too.
      Files.createFile(
          temporary,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }
    try {
      Files.write(temporary, data, WRITE);
      if (old != null) {
        copyAccess(old, Files.getFileAttributeView(temporary, PosixFileAttributeView.class));
      }
      sync(temporary, Files.isWritable(temporary) ? WRITE : READ);
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
      return true;
    } catch (NoSuchFileException e) {
      if (Files.exists(temporary)) {
        throw e;
      }
      return false;
    }
  }

  private void copyAccess(PosixFileAttributes old, PosixFileAttributeView view) throws IOException {
    try {
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (FileSystemException e) {
      // Only root may give a file away.
      LOG.debug("{} can't keep its owner or group", target, e);
    }
    // Some file systems have fixed permissions, and refuse even to set the same ones.
    if (!view.readAttributes().permissions().equals(old.permissions())) {
      view.setPermissions(old.permissions());
    }
  }

  private void deleteTemporaryFiles() {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, prefix + "*.tmp")) {
      for (Path file : files) {
        Files.deleteIfExists(file);
      }
    } catch (IOException | DirectoryIteratorException e) {
      LOG.debug("Can't delete the temporary files of {}", target, e);
    }
  }

  /** Windows can't open a folder. The file has been replaced by now, so a failure isn't thrown. */
  private void syncFolder() {
    try {
      if (isPosix) {
        sync(folder, READ);
      }
    } catch (IOException e) {
      LOG.warn(
          "Can't sync the folder of {}, so a power cut may bring the old file back", target, e);
    }
  }

  /** This kind of channel ignores interrupts, and forces on the calling thread. */
  private static void sync(Path path, OpenOption access) throws IOException {
    if (path.getFileSystem().equals(FileSystems.getDefault())) {
      try (AsynchronousFileChannel channel = AsynchronousFileChannel.open(path, access)) {
        channel.force(true);
      }
    }
  }
}
