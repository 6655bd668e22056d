package example.zones;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.cbor.databind.CBORMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Keeps each zone's latest snapshot in a folder that the nodes share. It outlasts a killed process;
 * to outlast a machine, use a database row with a conditional update.
 */
record FolderStore(Path folder) implements Snapshot.Store {
  private static final ObjectMapper CBOR = new CBORMapper();

  @Override
  public Optional<Snapshot> latest(int zone) {
    Path file = folder.resolve(zone + ".zone");
    try {
      return Files.exists(file)
          ? Optional.of(CBOR.readValue(Files.readAllBytes(file), Snapshot.class))
          : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException("Can't read " + file, e);
    }
  }

  @Override
  public void append(int zone, Snapshot snapshot) {
    try (FileChannel guard = FileChannel.open(folder.resolve(zone + ".lock"), CREATE, WRITE)) {
      if (guard.tryLock() == null
          || latest(zone).map(Snapshot::version).orElse(0L) != snapshot.version() - 1) {
        throw new IllegalStateException("Another node is writing zone " + zone);
      }
      Path draft = Files.write(folder.resolve(zone + ".draft"), CBOR.writeValueAsBytes(snapshot));
      Files.move(draft, folder.resolve(zone + ".zone"), ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UncheckedIOException("Can't write zone " + zone + " in " + folder, e);
    }
  }
}
