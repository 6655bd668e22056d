package dev.bestir.engine.internal;

import dev.bestir.tree.internal.Slot;

/**
 * Reads the records of the next few agents in a lane before their visits. In a large zone nearly
 * every record is out of the cache, and loads that don't depend on each other wait for memory
 * together instead of in turn. It changes nothing in the run.
 */
final class Lookahead {
  /** Fewer than this stay in the cache anyway. */
  private static final int FEWEST_AGENTS = 4096;

  private static final int BATCH = 32;
  private static final int WORDS_A_LINE = 8;

  private final int[] batch = new int[BATCH];
  private final int[] addresses = new int[8 * BATCH];
  private int left;

  /** Keeps the compiler from dropping the loads. */
  private long checksum;

  /** Is called before each visit, while the lane still holds the index. */
  void before(Realm realm, IndexSet lane, int index) {
    if (realm.roster.size() < FEWEST_AGENTS || --left > 0) {
      return;
    }
    left = Math.min(BATCH, lane.size());
    batch[0] = index;
    for (int i = 1; i < left; i++) {
      batch[i] = lane.nextFrom(batch[i - 1] + 1);
    }
    Roster roster = realm.roster;
    long sum = checksum;
    for (int i = 0; i < left; i++) {
      sum += roster.at(batch[i]).words.length + realm.schedule.touch(batch[i]);
    }
    for (int i = 0; i < left; i++) {
      long[] words = roster.at(batch[i]).words;
      for (int word = words.length - 1; word >= 0; word -= WORDS_A_LINE) {
        sum += words[word];
      }
    }
    checksum = sum + touchTables(realm) + touchHost(realm);
  }

  private long touchHost(Realm realm) {
    long sum = 0;
    try {
      for (int i = 0; i < left; i++) {
        Mind mind = realm.roster.at(batch[i]);
        sum += mind.archetype.readAhead.applyAsLong(mind);
      }
    } catch (RuntimeException fault) {
      realm.faults.report(realm.zone, "reading ahead", fault);
    }
    return sum;
  }

  private long touchTables(Realm realm) {
    int found = 0;
    for (int i = 0; i < left; i++) {
      Mind mind = realm.roster.at(batch[i]);
      for (Slot table : mind.archetype.record.tableSlots) {
        // No branch, since which tables are in use can't be predicted.
        int address = table.index(mind.words);
        addresses[found & (addresses.length - 1)] = address;
        found += ~address >>> 31;
      }
    }
    long sum = 0;
    for (int i = Math.min(found, addresses.length) - 1; i >= 0; i--) {
      sum += addresses[i] < 0 ? 0 : realm.arena.rows(addresses[i]);
    }
    return sum;
  }
}
