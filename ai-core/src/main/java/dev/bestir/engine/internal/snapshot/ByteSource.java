package dev.bestir.engine.internal.snapshot;

import dev.bestir.engine.SnapshotException;
import java.nio.charset.StandardCharsets;

/** Reads what a {@link ByteSink} wrote, and refuses any size that the bytes left can't back. */
final class ByteSource {
  private static final int LONGEST_TEXT = 4096;

  private final byte[] bytes;
  private final int end;
  private int position;

  ByteSource(byte[] bytes, int start, int end) {
    this.bytes = bytes;
    this.position = start;
    this.end = end;
  }

  void require(boolean holds, String fault) {
    if (!holds) {
      throw damaged(fault);
    }
  }

  SnapshotException damaged(String fault) {
    return new SnapshotException("The data is damaged near byte " + position + ": " + fault);
  }

  boolean atEnd() {
    return position == end;
  }

  void requireEnd() {
    require(atEnd(), "there is more after the last record");
  }

  /** Passes over a bitmap of this many bits, and returns where it starts. */
  int bitmap(long bits) {
    require(bits >= 0 && bits <= (long) (end - position) * Byte.SIZE, "a record is cut short");
    int start = position;
    position += (int) ((bits + 7) >>> 3);
    return start;
  }

  boolean bit(int start, int bit) {
    return (bytes[start + (bit >>> 3)] & (1 << (bit & 7))) != 0;
  }

  long unsigned() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      byte part = next();
      value |= (part & 0x7fL) << shift;
      if (part >= 0) {
        return value;
      }
    }
    throw damaged("a number is too long");
  }

  /** Reads a number from 0 to the limit. */
  int upTo(int limit, String fault) {
    long value = unsigned();
    require(value >= 0 && value <= limit, fault);
    return (int) value;
  }

  /** Reads how many items follow, each of which takes a byte at least. */
  int count() {
    return upTo(end - position - 1, "a count is larger than the data");
  }

  long signed() {
    long folded = unsigned();
    return (folded >>> 1) ^ -(folded & 1);
  }

  long sparse() {
    long value = 0;
    for (int mask = next() & 0xff; mask != 0; mask &= mask - 1) {
      value |= (next() & 0xffL) << (Integer.numberOfTrailingZeros(mask) * Byte.SIZE);
    }
    return value;
  }

  String text() {
    int length = upTo(LONGEST_TEXT, "a name is too long");
    int start = bitmap((long) length * Byte.SIZE);
    return new String(bytes, start, length, StandardCharsets.UTF_8);
  }

  private byte next() {
    require(position < end, "a record is cut short");
    return bytes[position++];
  }
}
