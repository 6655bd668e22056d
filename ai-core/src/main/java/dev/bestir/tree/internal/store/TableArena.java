package dev.bestir.tree.internal.store;

import java.util.Arrays;

/**
 * The memory of one engine's tables. A block is a header word, which holds its length and its row
 * count, and then the rows. Blocks are cut from chunks, so growing never copies, and freed blocks
 * are reused by length. Nothing observable depends on an address.
 */
public final class TableArena {
  private static final int CHUNK_BITS = 12;
  private static final int CHUNK = 1 << CHUNK_BITS;
  private static final int LONGEST_EXACT = 32;

  private final int[] freeByLength = new int[LONGEST_EXACT + Integer.SIZE];
  private long[][] chunks = new long[8][];
  private int chunkCount;
  private int current = -1;
  private int used = CHUNK;

  public TableArena() {
    Arrays.fill(freeByLength, -1);
  }

  public long[] chunk(int address) {
    return chunks[address >>> CHUNK_BITS];
  }

  /** Returns where the block's first row starts in its chunk. */
  public static int start(int address) {
    return (address & (CHUNK - 1)) + 1;
  }

  public int rows(int address) {
    return (int) chunk(address)[start(address) - 1];
  }

  /** Loads a block's first three cache lines, and returns a number that means nothing. */
  public long touch(int address) {
    long[] chunk = chunk(address);
    int header = start(address) - 1;
    int last = chunk.length - 1;
    return chunk[header] + chunk[Math.min(header + 8, last)] + chunk[Math.min(header + 16, last)];
  }

  void setRows(int address, int rows) {
    chunk(address)[start(address) - 1] = ((long) room(address) << Integer.SIZE) | rows;
  }

  /** Returns how many words the block has for rows. */
  int room(int address) {
    return (int) (chunk(address)[start(address) - 1] >>> Integer.SIZE);
  }

  /** Takes memory now, while allocating is allowed, for tables that fill up during later ticks. */
  public void reserve(long wordCount) {
    while ((long) chunkCount * CHUNK < wordCount) {
      addChunk(CHUNK);
    }
  }

  int allocate(int wordCount) {
    int room = wordCount <= LONGEST_EXACT ? wordCount : Integer.highestOneBit(wordCount) * 2 - 1;
    int address = freeByLength[sizeClass(room)];
    if (address >= 0) {
      freeByLength[sizeClass(room)] = rows(address);
    } else {
      address = cut(room + 1);
    }
    chunk(address)[start(address) - 1] = (long) room << Integer.SIZE;
    return address;
  }

  void free(int address) {
    int room = room(address);
    chunk(address)[start(address) - 1] =
        ((long) room << Integer.SIZE) | Integer.toUnsignedLong(freeByLength[sizeClass(room)]);
    freeByLength[sizeClass(room)] = address;
  }

  private int cut(int length) {
    if (length > CHUNK) {
      return addChunk(length) << CHUNK_BITS;
    }
    if (used + length > CHUNK) {
      do {
        current++;
      } while (current < chunkCount && chunks[current].length > CHUNK);
      if (current == chunkCount) {
        addChunk(CHUNK);
      }
      used = 0;
    }
    used += length;
    return (current << CHUNK_BITS) + used - length;
  }

  private int addChunk(int length) {
    if (chunkCount == chunks.length) {
      chunks = Arrays.copyOf(chunks, chunkCount * 2);
    }
    chunks[chunkCount] = new long[length];
    return chunkCount++;
  }

  private static int sizeClass(int room) {
    return room <= LONGEST_EXACT ? room : LONGEST_EXACT + Integer.bitCount(room);
  }
}
