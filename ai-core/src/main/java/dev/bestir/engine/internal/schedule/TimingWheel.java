package dev.bestir.engine.internal.schedule;

import java.util.Arrays;

/**
 * A hashed timing wheel (Varghese and Lauck) of agents' indexes, with buckets of 16 ms.
 *
 * <p>A bucket is a chain of pages that are only appended to, so setting a time touches no other
 * agent's memory. Removal is lazy: when an agent's time changes, its index stays in the old bucket,
 * and is dropped when that bucket comes round. An agent that is more than one revolution away is
 * appended to its bucket again.
 */
final class TimingWheel {
  private static final int BUCKET_BITS = 4;
  private static final int BUCKETS = 2048;
  private static final int QUEUE_BITS = 3;

  /** A page is the last place in the page before it, and then indexes. Page 0 stands for none. */
  private static final int PAGE = 16;

  /** For each bucket, the last place that is filled in its last page. */
  private final int[] bucketTails = new int[BUCKETS];

  private final int[] reading = new int[PAGE];

  /** For each agent its time and queue, or 0 while it is off the wheel. */
  private long[] entries = new long[0];

  private int[] pages = new int[0];
  private int freePage;

  /**
   * Takes enough pages to list every agent once, and half of them twice, however they fall into
   * buckets.
   */
  void makeRoom(int indexes) {
    entries = Arrays.copyOf(entries, indexes);
    pages = new int[indexes + indexes / 2 + (Math.min(indexes, BUCKETS) + 2) * PAGE];
    rebuild();
  }

  /** Puts the agent on the wheel for a time that is still to come, in place of any other. */
  void set(int index, long time, DueQueue queue) {
    long before = entries[index];
    long entry = (time << QUEUE_BITS) | queue.ordinal();
    entries[index] = entry;
    if (before == 0 || bucketOf(before) != bucketOf(entry)) {
      append(index, bucketOf(entry));
    }
  }

  void remove(int index) {
    entries[index] = 0;
  }

  long touch(int index) {
    return entries[index];
  }

  /** Moves those that fell due between the two times into their queues. */
  void expire(long from, long to, DueQueues queues) {
    long first = from >>> BUCKET_BITS;
    long last = Math.min(to >>> BUCKET_BITS, first + BUCKETS - 1);
    for (long turn = first; turn <= last; turn++) {
      expireBucket((int) turn & (BUCKETS - 1), to, queues);
    }
  }

  private void expireBucket(int bucket, long to, DueQueues queues) {
    int last = bucketTails[bucket];
    bucketTails[bucket] = 0;
    while (last != 0) {
      int page = last & -PAGE;
      System.arraycopy(pages, page, reading, 0, PAGE);
      // Freed first, so that there is room for those of its agents that stay.
      free(page);
      for (int place = last - page; place > 0; place--) {
        int index = reading[place];
        long entry = entries[index];
        if (entry != 0 && entry >>> QUEUE_BITS <= to) {
          entries[index] = 0;
          queues.addDue((int) entry & ((1 << QUEUE_BITS) - 1), index);
        } else if (entry != 0 && bucketOf(entry) == bucket) {
          append(index, bucket);
        }
      }
      last = reading[0];
    }
  }

  private void append(int index, int bucket) {
    int last = bucketTails[bucket];
    if (last == 0 || last % PAGE == PAGE - 1) {
      if (freePage == 0) {
        rebuild();
        return;
      }
      int page = freePage;
      freePage = pages[page];
      pages[page] = last;
      last = page;
    }
    pages[last + 1] = index;
    bucketTails[bucket] = last + 1;
  }

  /** Lists every agent exactly once, which frees the pages of stale indexes. */
  private void rebuild() {
    Arrays.fill(bucketTails, 0);
    freePage = 0;
    for (int page = (pages.length - PAGE) & -PAGE; page > 0; page -= PAGE) {
      free(page);
    }
    for (int index = 0; index < entries.length; index++) {
      if (entries[index] != 0) {
        append(index, bucketOf(entries[index]));
      }
    }
  }

  private void free(int page) {
    pages[page] = freePage;
    freePage = page;
  }

  private static int bucketOf(long entry) {
    return (int) (entry >>> (QUEUE_BITS + BUCKET_BITS)) & (BUCKETS - 1);
  }
}
