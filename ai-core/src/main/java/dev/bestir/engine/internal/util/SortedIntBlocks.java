package dev.bestir.engine.internal.util;

import java.util.Arrays;

/**
 * The values of a long {@link SortedIntList}. Adding or removing one shifts the rest of its block
 * and a count for each later block, and not every later value. A full block is split in two, and an
 * emptied one is kept for the next split.
 */
final class SortedIntBlocks {
  static final int BLOCK = 1024;

  private int[][] blocks;

  /** For each block, the position after its last value. */
  private int[] ends = {BLOCK};

  private int blocksInUse = 1;

  /** Takes over one full block. */
  SortedIntBlocks(int[] full) {
    blocks = new int[][] {full};
  }

  int get(int position) {
    int found = Arrays.binarySearch(ends, 0, blocksInUse, position);
    int block = found < 0 ? -found - 1 : found + 1;
    return blocks[block][position - start(block)];
  }

  int indexOf(int value) {
    int block = blockFor(value);
    int at = search(block, value);
    return at < 0 ? -1 : start(block) + at;
  }

  void add(int value) {
    int block = blockFor(value);
    if (length(block) == BLOCK) {
      split(block);
      block = blockFor(value);
    }
    int at = -search(block, value) - 1;
    System.arraycopy(blocks[block], at, blocks[block], at + 1, length(block) - at);
    blocks[block][at] = value;
    resize(block, 1);
  }

  void remove(int value) {
    int block = blockFor(value);
    int at = search(block, value);
    System.arraycopy(blocks[block], at + 1, blocks[block], at, length(block) - at - 1);
    resize(block, -1);
    if (length(block) == 0 && blocksInUse > 1) {
      retire(block);
    }
  }

  /** Returns the last block that starts at or below the value, or else the first. */
  private int blockFor(int value) {
    int low = 0;
    int high = blocksInUse - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (blocks[middle][0] <= value) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  private int search(int block, int value) {
    return Arrays.binarySearch(blocks[block], 0, length(block), value);
  }

  private int start(int block) {
    return block == 0 ? 0 : ends[block - 1];
  }

  private int length(int block) {
    return ends[block] - start(block);
  }

  private void resize(int block, int change) {
    for (int later = block; later < blocksInUse; later++) {
      ends[later] += change;
    }
  }

  private void split(int block) {
    if (blocksInUse == blocks.length) {
      blocks = Arrays.copyOf(blocks, blocksInUse * 2);
      ends = Arrays.copyOf(ends, blocksInUse * 2);
    }
    int[] upper = blocks[blocksInUse] == null ? new int[BLOCK] : blocks[blocksInUse];
    System.arraycopy(blocks, block, blocks, block + 1, blocksInUse - block);
    System.arraycopy(ends, block, ends, block + 1, blocksInUse - block);
    blocksInUse++;
    System.arraycopy(blocks[block], BLOCK / 2, upper, 0, BLOCK / 2);
    blocks[block + 1] = upper;
    ends[block] -= BLOCK / 2;
  }

  private void retire(int block) {
    int[] spare = blocks[block];
    blocksInUse--;
    System.arraycopy(blocks, block + 1, blocks, block, blocksInUse - block);
    System.arraycopy(ends, block + 1, ends, block, blocksInUse - block);
    blocks[blocksInUse] = spare;
  }
}
