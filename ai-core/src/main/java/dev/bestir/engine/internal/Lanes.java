package dev.bestir.engine.internal;

import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The agents that are due in this tick, and those that fell due during it and wait for the next.
 * Lanes are sets, served in index order, so that a run doesn't depend on the order in which agents
 * came onto the wheel, and memory is read from front to back.
 */
final class Lanes {
  static final int ALL = -1;

  private final IndexSet[] due = sets();
  private final IndexSet[] waiting = sets();

  /** For each agent the lanes that it may be in, as bits, so that leaving them all is quick. */
  private byte[] joined = new byte[0];

  private static IndexSet[] sets() {
    return Stream.generate(IndexSet::new).limit(Lane.values().length).toArray(IndexSet[]::new);
  }

  void makeRoom(int indexes) {
    joined = Arrays.copyOf(joined, indexes);
    Stream.concat(Arrays.stream(due), Arrays.stream(waiting))
        .forEach(lane -> lane.makeRoom(indexes));
  }

  /** Makes those that waited due. */
  void open() {
    for (int lane = 0; lane < due.length; lane++) {
      waiting[lane].drainTo(due[lane]);
    }
  }

  IndexSet due(Lane lane) {
    return due[lane.ordinal()];
  }

  void addDue(int lane, int index) {
    due[lane].add(index);
    joined[index] |= (byte) (1 << lane);
  }

  void addForNextTick(Lane lane, int index) {
    if (!due[lane.ordinal()].contains(index)) {
      waiting[lane.ordinal()].add(index);
      joined[index] |= (byte) lane.bit();
    }
  }

  /** Takes an agent out of the lanes with these bits. */
  void leave(int lanes, int index) {
    for (int left = joined[index] & lanes; left != 0; left &= left - 1) {
      int lane = Integer.numberOfTrailingZeros(left);
      due[lane].remove(index);
      waiting[lane].remove(index);
    }
    joined[index] &= (byte) ~lanes;
  }

  int touch(int index) {
    return joined[index];
  }

  int backlog() {
    int size =
        waiting[Lane.URGENT_SEARCH.ordinal()].size()
            + waiting[Lane.NEAR_SEARCH.ordinal()].size()
            + waiting[Lane.FAR_SEARCH.ordinal()].size();
    for (IndexSet lane : due) {
      size += lane.size();
    }
    return size;
  }
}
