package dev.bestir.world.grid;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * The bytes of a saved world: a magic number, a version, big-endian fields, and a CRC-32C of all
 * that.
 */
final class GridSaveFormat {
  private static final int MAGIC = 0x42475244;
  private static final int VERSION = 1;

  private GridSaveFormat() {}

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalArgumentException("Not a whole saved world: " + otherwise);
    }
  }

  private static int checksum(byte[] bytes, int length) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, 0, length);
    return (int) crc.getValue();
  }

  static final class Writer {
    private ByteBuffer out = ByteBuffer.allocate(1024).putInt(MAGIC).putInt(VERSION);

    void writeInt(int value) {
      room(Integer.BYTES).putInt(value);
    }

    void writeLong(long value) {
      room(Long.BYTES).putLong(value);
    }

    void writeDouble(double value) {
      room(Double.BYTES).putDouble(value);
    }

    void writeText(String value) {
      writeBytes(value.getBytes(StandardCharsets.UTF_8));
    }

    void writeBytes(byte[] values) {
      room(Integer.BYTES + values.length).putInt(values.length).put(values);
    }

    void writeInts(int[] values, int count) {
      room(Integer.BYTES * (count + 1)).putInt(count).asIntBuffer().put(values, 0, count);
      out.position(out.position() + Integer.BYTES * count);
    }

    void writeLongs(long[] values) {
      room(Long.BYTES * (values.length + 1)).putInt(values.length).asLongBuffer().put(values);
      out.position(out.position() + Long.BYTES * values.length);
    }

    byte[] finish() {
      writeInt(checksum(out.array(), out.position()));
      return Arrays.copyOf(out.array(), out.position());
    }

    private ByteBuffer room(int length) {
      if (out.remaining() < length) {
        int needed = Math.addExact(out.position(), length);
        out = ByteBuffer.allocate(Math.max(needed, needed + needed / 4)).put(out.flip());
      }
      return out;
    }
  }

  /** Checks each size against the bytes that are left before it allocates. */
  static final class Reader {
    private final ByteBuffer in;

    Reader(byte[] bytes) {
      in = ByteBuffer.wrap(bytes);
      require(bytes.length >= 3 * Integer.BYTES && in.getInt() == MAGIC, "it doesn't start as one");
      int version = in.getInt();
      require(
          version == VERSION, "it has version " + version + ", and this library reads " + VERSION);
      int length = bytes.length - Integer.BYTES;
      require(in.getInt(length) == checksum(bytes, length), "it is cut short or damaged");
      in.limit(length);
    }

    int readInt() {
      return requireRemaining(Integer.BYTES).getInt();
    }

    long readLong() {
      return requireRemaining(Long.BYTES).getLong();
    }

    double readDouble() {
      return requireRemaining(Double.BYTES).getDouble();
    }

    String readText() {
      return new String(readBytes(), StandardCharsets.UTF_8);
    }

    /** Reads the number of items that follow, each of at least this many bytes. */
    int readCount(int bytesEach) {
      int count = readInt();
      require(count >= 0 && count <= in.remaining() / bytesEach, "a count is larger than the data");
      return count;
    }

    byte[] readBytes() {
      byte[] values = new byte[readCount(1)];
      in.get(values);
      return values;
    }

    int[] readInts() {
      int[] values = new int[readCount(Integer.BYTES)];
      in.asIntBuffer().get(values);
      in.position(in.position() + Integer.BYTES * values.length);
      return values;
    }

    long[] readLongs() {
      long[] values = new long[readCount(Long.BYTES)];
      in.asLongBuffer().get(values);
      in.position(in.position() + Long.BYTES * values.length);
      return values;
    }

    void finish() {
      require(!in.hasRemaining(), "bytes follow its end");
    }

    private ByteBuffer requireRemaining(int length) {
      require(in.remaining() >= length, "it ends early");
      return in;
    }
  }
}
