package dev.bestir.engine.internal.schedule;

import dev.bestir.engine.internal.util.IndexSet;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The agents that are due in this tick, and those that fell due during it and wait for the next.
 * Queues are sets, served in index order, so that a run doesn't depend on the order in which agents
 * came onto the wheel, and memory is read from front to back.
 */
final class DueQueues {
  static final int ALL = -1;

  private final IndexSet[] due = sets();
  private final IndexSet[] waiting = sets();

  /** For each agent the queues that it may be in, as bits, so that leaving them all is quick. */
  private byte[] membership = new byte[0];

  private static IndexSet[] sets() {
    return Stream.generate(IndexSet::new).limit(DueQueue.values().length).toArray(IndexSet[]::new);
  }

  void makeRoom(int indexes) {
    membership = Arrays.copyOf(membership, indexes);
    Stream.concat(Arrays.stream(due), Arrays.stream(waiting))
        .forEach(queue -> queue.makeRoom(indexes));
  }

  /** Makes those that waited due. */
  void beginTick() {
    for (int queue = 0; queue < due.length; queue++) {
      waiting[queue].drainTo(due[queue]);
    }
  }

  IndexSet due(DueQueue queue) {
    return due[queue.ordinal()];
  }

  void addDue(int queue, int index) {
    due[queue].add(index);
    membership[index] |= (byte) (1 << queue);
  }

  void addForNextTick(DueQueue queue, int index) {
    if (!due[queue.ordinal()].contains(index)) {
      waiting[queue.ordinal()].add(index);
      membership[index] |= (byte) queue.bit();
    }
  }

  /** Takes an agent out of the queues with these bits. */
  void leave(int queues, int index) {
    for (int left = membership[index] & queues; left != 0; left &= left - 1) {
      int queue = Integer.numberOfTrailingZeros(left);
      due[queue].remove(index);
      waiting[queue].remove(index);
    }
    membership[index] &= (byte) ~queues;
  }

  int touch(int index) {
    return membership[index];
  }

  int backlog() {
    int size =
        waiting[DueQueue.URGENT_SEARCH.ordinal()].size()
            + waiting[DueQueue.FULL_SEARCH.ordinal()].size()
            + waiting[DueQueue.BELOW_FULL_SEARCH.ordinal()].size();
    for (IndexSet queue : due) {
      size += queue.size();
    }
    return size;
  }
}
