package dev.bestir.world.query;

import static dev.bestir.world.query.PositionQuery.MOST_CRITERIA;

import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The scores of an engine's latest queries, for explanations. No decision reads them, so they
 * aren't saved, and take no room in an agent.
 */
final class QueryLog {
  static final Service<QueryLog> SERVICE = Service.of(QueryLog.class);
  static final int KEPT_SPOTS = 4;

  private static final int ENTRIES = 1024;

  /** A ring, which is empty until the first query so that an engine without any pays nothing. */
  private Entry[] ring = new Entry[0];

  private int next;

  /** One run of a query. */
  static final class Entry {
    /** Compared by identity, so that an entity id's next owner doesn't inherit the entry. */
    @Nullable Context agent;

    @Nullable PositionQuery query;
    long time;
    int tried;

    /** For each test, how many spots it dropped. */
    final byte[] dropped = new byte[MOST_CRITERIA];

    /** How many spots the arrays below hold, the best first. */
    int kept;

    final long[] spots = new long[KEPT_SPOTS];
    final float[] scores = new float[KEPT_SPOTS];
    final byte[] testsTaken = new byte[KEPT_SPOTS];
    final float[] measures = new float[KEPT_SPOTS * MOST_CRITERIA];

    void keep(long spot, double score, float[] measured, int from, int tests) {
      spots[kept] = spot;
      scores[kept] = (float) score;
      testsTaken[kept] = (byte) tests;
      System.arraycopy(measured, from, measures, kept * MOST_CRITERIA, tests);
      kept++;
    }
  }

  Entry begin(Context agent, PositionQuery query, int tried) {
    if (ring.length == 0) {
      Entry[] entries = new Entry[ENTRIES];
      Arrays.setAll(entries, index -> new Entry());
      ring = entries;
    }
    Entry entry = ring[next];
    next = (next + 1) % ENTRIES;
    entry.agent = agent;
    entry.query = query;
    entry.time = agent.now();
    entry.tried = tried;
    entry.kept = 0;
    Arrays.fill(entry.dropped, (byte) 0);
    return entry;
  }

  @Nullable Entry latestOf(Context agent) {
    for (int age = 1; age <= ring.length; age++) {
      Entry entry = ring[Math.floorMod(next - age, ENTRIES)];
      if (agent.equals(entry.agent)) {
        return entry;
      }
    }
    return null;
  }
}
