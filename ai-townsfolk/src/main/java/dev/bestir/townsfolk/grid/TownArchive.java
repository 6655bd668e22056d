package dev.bestir.townsfolk.grid;

import dev.bestir.engine.SnapshotException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/** A town as bytes: a tag with the version, the contents, and a checksum of both. */
final class TownArchive {
  private static final int TAG = 0x544F_5701;

  private TownArchive() {}

  static byte[] write(Register register, Nature nature) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeInt(TAG);
      nature.write(out);
      register.write(out);
      out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static void read(byte[] saved, Register register, Nature nature) {
    int end = saved.length - Integer.BYTES;
    if (end < Integer.BYTES || ByteBuffer.wrap(saved).getInt() != TAG) {
      throw new SnapshotException("These bytes are not a saved town of this version");
    }
    if (ByteBuffer.wrap(saved).getInt(end) != checksum(saved, end)) {
      throw new SnapshotException("The saved town is damaged or cut short: its checksum is wrong");
    }
    try (DataInputStream in =
        new DataInputStream(new ByteArrayInputStream(saved, Integer.BYTES, end - Integer.BYTES))) {
      nature.read(in);
      register.read(in);
    } catch (IOException | IllegalArgumentException e) {
      throw new SnapshotException("The saved town is damaged: " + e);
    }
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }
}
