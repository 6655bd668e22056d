package dev.bestir.sandbox.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bestir.engine.AtomicFile;
import dev.bestir.sandbox.UnusableInputException;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UTFDataFormatException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;

/** What {@code --save} writes: the run's settings, the scenario's three parts, and a checksum. */
record SaveFile(String scenario, long seed, String detail, double tickRate, Saved saved) {
  /** "BESTIRUN". */
  private static final long MAGIC = 0x424553544952554EL;

  private static final int VERSION = 1;

  /** Refuses now a file that couldn't be written after a long run. */
  static void requireWritable(Path file) {
    Path folder = file.toAbsolutePath().getParent();
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new UnusableInputException(file + ": can't save there: it is not an ordinary file");
    }
    if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new UnusableInputException(
          file + ": can't save there: its folder is missing or read-only");
    }
  }

  /** Returns whether two paths name one file, which needn't exist yet. */
  static boolean isSame(Path file, @Nullable Path other) {
    try {
      return other != null && resolved(file).equals(resolved(other));
    } catch (IOException e) {
      return false; // Reading or writing it reports the cause.
    }
  }

  private static Path resolved(Path file) throws IOException {
    return Files.exists(file)
        ? file.toRealPath()
        : requireNonNull(file.toAbsolutePath().getParent())
            .toRealPath()
            .resolve(file.getFileName());
  }

  static SaveFile read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new UnusableInputException(
          file + (Files.exists(file) ? ": not an ordinary file" : ": no such file"));
    }
    CRC32C sum = new CRC32C();
    try (DataInputStream in =
        new DataInputStream(
            new CheckedInputStream(new BufferedInputStream(Files.newInputStream(file)), sum))) {
      long size = Files.size(file);
      if (size < Long.BYTES || in.readLong() != MAGIC) {
        throw new UnusableInputException(file + ": not a file that 'run --save' wrote");
      }
      int version = in.readInt();
      if (version != VERSION) {
        throw new UnusableInputException(
            "%s: a save of version %d, and this program reads version %d"
                .formatted(file, version, VERSION));
      }
      SaveFile read =
          new SaveFile(
              in.readUTF(),
              in.readLong(),
              in.readUTF(),
              in.readDouble(),
              new Saved(part(in, size), part(in, size), part(in, size)));
      if (sum.getValue() != in.readLong() || in.read() >= 0) {
        throw new UnusableInputException(file + ": the save is damaged: its checksum is wrong");
      }
      return read;
    } catch (EOFException | UTFDataFormatException e) {
      throw new UnusableInputException(file + ": the save is damaged or cut short");
    } catch (IOException e) {
      throw new UnusableInputException(file + ": can't be read: " + e);
    }
  }

  /** Replaces the file in one step, so that a failure leaves an earlier save whole. */
  void write(Path file) {
    try {
      AtomicFile.write(file, bytes());
    } catch (IOException | UncheckedIOException e) {
      throw new UnusableInputException(
          file + ": can't be written: " + requireNonNullElse(e.getCause(), e));
    }
  }

  private byte[] bytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    CRC32C sum = new CRC32C();
    DataOutputStream out = new DataOutputStream(new CheckedOutputStream(bytes, sum));
    out.writeLong(MAGIC);
    out.writeInt(VERSION);
    out.writeUTF(scenario);
    out.writeLong(seed);
    out.writeUTF(detail);
    out.writeDouble(tickRate);
    for (byte[] part : List.of(saved.world(), saved.engine(), saved.own())) {
      out.writeInt(part.length);
      out.write(part);
    }
    out.writeLong(sum.getValue());
    return bytes.toByteArray();
  }

  private static byte[] part(DataInputStream in, long fileSize) throws IOException {
    int length = in.readInt();
    if (length < 0 || length > fileSize) {
      throw new EOFException();
    }
    byte[] part = new byte[length];
    in.readFully(part);
    return part;
  }
}
