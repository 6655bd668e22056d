package dev.bestir.engine.internal.snapshot;

import dev.bestir.engine.SnapshotException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;

/**
 * What surrounds saved data: a mark, the version, the kind and the length, and at the end a
 * checksum. This part is the same in every version, so damage is never taken for a newer format.
 */
enum SnapshotEnvelope {
  ENGINE('E', "an engine's snapshot, for load"),
  AGENT('A', "an exported agent, for importAgent"),
  BATCH('B', "a batch of exported agents, for importAgents"),
  RECORDING('R', "a flight recording");

  private static final byte[] MARK = {'B', 'S', 'T', 'R'};
  private static final int VERSION = 1;
  private static final int VERSION_AT = 4;
  private static final int KIND_AT = 6;
  private static final int LENGTH_AT = 7;
  private static final int HEADER = 11;

  private final byte code;
  private final String description;

  SnapshotEnvelope(char code, String description) {
    this.code = (byte) code;
    this.description = description;
  }

  static ByteSink begin(long expectedBytes) {
    ByteSink out = new ByteSink(expectedBytes);
    out.reserve(HEADER);
    return out;
  }

  /** Returns how many bytes there would be if the data were sealed now. */
  static long sealedSize(ByteSink out) {
    return (long) out.size() + Integer.BYTES;
  }

  byte[] seal(ByteSink out) {
    int end = out.reserve(Integer.BYTES);
    byte[] data = out.toArray();
    ByteBuffer buffer = ByteBuffer.wrap(data);
    buffer.put(MARK).putShort((short) VERSION).put(code).putInt(data.length);
    buffer.putInt(end, checksum(data, end));
    return data;
  }

  /** Returns the body, or throws a SnapshotException. */
  ByteSource open(byte[] data) {
    int marked = Math.min(data.length, MARK.length);
    if (!Arrays.equals(data, 0, marked, MARK, 0, marked)) {
      throw new SnapshotException(
          "The data is not "
              + (this == RECORDING ? description : "a snapshot")
              + ": it doesn't start with BSTR");
    }
    int end = data.length - Integer.BYTES;
    if (end < HEADER) {
      throw new SnapshotException("The data is truncated: it has only " + data.length + " bytes");
    }
    ByteBuffer buffer = ByteBuffer.wrap(data);
    long length = Integer.toUnsignedLong(buffer.getInt(LENGTH_AT));
    if (length != data.length) {
      String fault = length > data.length ? "truncated" : "too long";
      throw new SnapshotException(
          "The data is " + fault + ": it has " + data.length + " bytes, and should have " + length);
    }
    if (buffer.getInt(end) != checksum(data, end)) {
      throw new SnapshotException("The data is damaged: its checksum doesn't match");
    }
    int version = buffer.getChar(VERSION_AT);
    if (version > VERSION) {
      throw new SnapshotException(
          "The data is from a newer release: its format is " + version + ", and ours " + VERSION);
    }
    for (SnapshotEnvelope kind : values()) {
      if (kind != this && kind.code == data[KIND_AT]) {
        throw new SnapshotException("The data is " + kind.description + ", not " + description);
      }
    }
    ByteSource body = new ByteSource(data, HEADER, end);
    body.require(version > 0 && data[KIND_AT] == code, "the header is wrong");
    return body;
  }

  private static int checksum(byte[] data, int length) {
    CRC32C crc = new CRC32C();
    crc.update(data, 0, length);
    return (int) crc.getValue();
  }
}
