package dev.bestir.engine.internal.snapshot;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The growing buffer that a snapshot is written to. {@link ByteSource} reads it back. */
final class ByteSink {
  private static final int MOST_BYTES = Integer.MAX_VALUE - 16;
  private static final int LONGEST_NUMBER = 10;

  private byte[] bytes;
  private int size;

  ByteSink(long expected) {
    bytes = new byte[(int) Math.min(expected, MOST_BYTES)];
  }

  int size() {
    return size;
  }

  /** Returns a view of what has been written. */
  ByteBuffer view() {
    return ByteBuffer.wrap(bytes, 0, size);
  }

  byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }

  /** Leaves zero bytes to be filled in later, and returns where they start. */
  int reserve(int length) {
    makeRoom(length);
    size += length;
    return size - length;
  }

  /** Drops what was written after it had this size. */
  void truncate(int length) {
    Arrays.fill(bytes, length, size, (byte) 0);
    size = length;
  }

  void setBit(int start, int bit) {
    bytes[start + (bit >>> 3)] |= (byte) (1 << (bit & 7));
  }

  void unsigned(long value) {
    makeRoom(LONGEST_NUMBER);
    long rest = value;
    for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
      bytes[size++] = (byte) (rest | 0x80);
    }
    bytes[size++] = (byte) rest;
  }

  void signed(long value) {
    unsigned((value << 1) ^ (value >> 63));
  }

  /** Writes a mask of the bytes that aren't zero, and then those. */
  void sparse(long value) {
    makeRoom(LONGEST_NUMBER);
    int mask = size++;
    for (int i = 0; i < Long.BYTES; i++) {
      byte part = (byte) (value >>> (i * Byte.SIZE));
      if (part != 0) {
        setBit(mask, i);
        bytes[size++] = part;
      }
    }
  }

  void text(String text) {
    byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
    unsigned(encoded.length);
    int start = reserve(encoded.length);
    System.arraycopy(encoded, 0, bytes, start, encoded.length);
  }

  private void makeRoom(int more) {
    if (bytes.length - size < more) {
      if (MOST_BYTES - size < more) {
        throw new IllegalStateException("A snapshot holds 2 GB at most");
      }
      bytes = Arrays.copyOf(bytes, (int) Math.min(size * 2L + more, MOST_BYTES));
    }
  }
}
