package dev.bestir.engine.internal.schedule;

import dev.bestir.engine.internal.model.AgentSlots;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.util.IndexSet;
import dev.bestir.tree.internal.store.Slot;

/**
 * A software prefetch: it reads the records of the next few agents in a queue before their visits,
 * and the tables of those that are engaged. In a large zone nearly every record misses the cache,
 * and independent loads wait for memory together instead of in turn. It changes nothing in the run.
 */
public final class RecordPrefetcher {
  /** Fewer than this stay in the cache anyway. */
  private static final int FEWEST_AGENTS = 1024;

  private static final int BATCH = 32;
  private static final int WORDS_A_LINE = 8;

  private final AgentRegistry registry;
  private final Scheduler scheduler;
  private final int[] batch = new int[BATCH];

  private int left;

  /** Keeps the compiler from dropping the loads. */
  private long checksum;

  public RecordPrefetcher(AgentRegistry registry, Scheduler scheduler) {
    this.registry = registry;
    this.scheduler = scheduler;
  }

  /** Is called before each visit, while the queue still holds the index. */
  public void before(IndexSet queue, int index) {
    if (registry.size() < FEWEST_AGENTS || --left > 0) {
      return;
    }
    left = Math.min(BATCH, queue.size());
    batch[0] = index;
    for (int i = 1; i < left; i++) {
      batch[i] = queue.nextFrom(batch[i - 1] + 1);
    }

    long sum = checksum;
    for (int i = 0; i < left; i++) {
      sum += registry.at(batch[i]).record.length + scheduler.touch(batch[i]);
    }
    for (int i = 0; i < left; i++) {
      long[] record = registry.at(batch[i]).record;
      for (int word = record.length - 1; word >= 0; word -= WORDS_A_LINE) {
        sum += record[word];
      }
    }
    for (int i = 0; i < left; i++) {
      AgentState agent = registry.at(batch[i]);
      // One that is engaged has several tables in use. For others, finding theirs costs more.
      if (agent.now() < AgentSlots.ENGAGED_UNTIL.get(agent.record)) {
        sum += touchTables(agent);
      }
    }
    checksum = sum;
  }

  private static long touchTables(AgentState agent) {
    long sum = 0;
    for (Slot slot : agent.archetype.schema.tableSlots) {
      if (slot.isSet(agent.record)) {
        sum += agent.arena().touch(slot.index(agent.record));
      }
    }
    return sum;
  }
}
