package dev.bestir.engine.internal;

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
    checksum = sum;
  }
}
