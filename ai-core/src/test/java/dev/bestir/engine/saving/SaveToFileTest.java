package dev.bestir.engine.saving;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.AtomicFile;
import dev.bestir.engine.Engine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchService;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class SaveToFileTest {
  private static final byte[] OLD = {1, 2, 3};

  private final Engine engine = new Smithy().workshop();
  @TempDir private Path folder;
  private Path file;

  @BeforeEach
  void nameTheFile() {
    file = folder.resolve("zone.bin");
  }

  @Test
  void anInterruptedThreadSavesAndStaysInterrupted() {
    Thread.currentThread().interrupt();
    try {
      engine.save(file);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }

    assertThat(file).hasBinaryContent(engine.save());
  }

  @Test
  void interruptsDuringASaveDoNotStopIt() throws Exception {
    byte[] data = new byte[1 << 20];
    FutureTask<Void> save = new FutureTask<>(() -> AtomicFile.write(file, data), null);
    Thread saver = new Thread(save);

    saver.start();
    while (saver.isAlive()) {
      saver.interrupt();
      Thread.yield();
    }

    save.get();
    assertThat(file).hasSize(data.length);
  }

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rw-rw-rw-", "r--r-----"})
  void theFileKeepsItsPermissions(String mode) throws IOException {
    Files.setPosixFilePermissions(Files.write(file, OLD), PosixFilePermissions.fromString(mode));

    engine.save(file);

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file))).isEqualTo(mode);
    assertThat(file).hasBinaryContent(engine.save());
  }

  @Test
  void aNewFileHasTheUsualPermissions() throws IOException {
    engine.save(file);

    assertThat(Files.getPosixFilePermissions(file))
        .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("usual"))));
  }

  @Test
  void symbolicLinksAreFollowedWhetherOrNotTheTargetExists() throws IOException {
    Path links = Files.createDirectory(folder.resolve("links"));
    Path inner = Files.createSymbolicLink(links.resolve("inner"), Path.of("../zone.bin"));
    Path outer = Files.createSymbolicLink(folder.resolve("outer"), Path.of("links/inner"));

    for (int round = 0; round < 2; round++) {
      Smithy.ticked(engine, 1).save(outer);

      assertThat(outer).isSymbolicLink();
      assertThat(inner).isSymbolicLink();
      assertThat(file).hasBinaryContent(engine.save());
    }
  }

  @Test
  void aLoopOfLinksAndAMissingFolderAreRefused() throws IOException {
    Files.createSymbolicLink(file, file);

    assertThatThrownBy(() -> engine.save(file)).hasMessageContaining("too many symbolic links");
    assertThatThrownBy(() -> engine.save(folder.resolve("missing/zone.bin")))
        .isInstanceOf(UncheckedIOException.class);
    assertThat(folder.toFile().list()).containsExactly("zone.bin");
  }

  @Test
  void anotherHardLinkKeepsTheOldContents() throws IOException {
    Path backup = Files.createLink(folder.resolve("backup"), Files.write(file, OLD));

    engine.save(file);

    assertThat(backup).hasBinaryContent(OLD);
  }

  @Test
  @EnabledOnOs(OS.LINUX) // Elsewhere a watcher polls, and would miss the temporary file.
  void whatACrashLeftIsDeletedByTheNextSaveOfThatFile() throws Exception {
    Path leftover = leftoverOfSaving(file);
    Path anothers = leftoverOfSaving(folder.resolve("other.bin"));

    engine.save(file);

    assertThat(leftover).doesNotExist();
    assertThat(anothers).exists();
  }

  /** Saves, and puts the temporary file back, as if the process had died before renaming it. */
  private Path leftoverOfSaving(Path target) throws Exception {
    try (WatchService watcher = folder.getFileSystem().newWatchService()) {
      folder.register(watcher, ENTRY_CREATE);
      engine.save(target);
      return Files.write(folder.resolve((Path) watcher.take().pollEvents().get(0).context()), OLD);
    }
  }

  @Test
  void overlappingWritesAllSucceedAndNeverMix() throws IOException {
    IntStream.range(0, 20)
        .parallel()
        .forEach(
            number -> {
              byte[] data = new byte[50_000];
              Arrays.fill(data, (byte) number);
              AtomicFile.write(file, data);
            });

    byte[] last = Files.readAllBytes(file);
    assertThat(last).hasSize(50_000).containsOnly(last[0]);
    assertThat(folder.toFile().list()).containsExactly("zone.bin");
  }

  @Test
  void theLongestNameAndAnotherKindOfFileSystemWork() throws IOException {
    engine.save(folder.resolve("n".repeat(255)));
    try (FileSystem zip = FileSystems.newFileSystem(file, Map.of("create", true))) {
      engine.save(zip.getPath("zone.bin"));

      assertThat(Files.readAllBytes(zip.getPath("zone.bin"))).isEqualTo(engine.save());
    }
  }
}
