package dev.bestir.bench.peer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A list of creatures for each of the coming ticks, up to 12 s ahead. */
final class PeerTimers {
  private static final int TICKS = 256;

  private final List<List<PeerCreature>> lists =
      Stream.<List<PeerCreature>>generate(ArrayList::new).limit(TICKS).toList();
  private long nextTick = 1;

  /**
   * Lists a creature for the first coming tick at or after a time, and returns that tick's time.
   */
  long add(PeerCreature creature, long millis) {
    long tick = Math.max(nextTick, (millis + PeerZone.TICK_MILLIS - 1) / PeerZone.TICK_MILLIS);
    lists.get((int) (tick % TICKS)).add(creature);
    return tick * PeerZone.TICK_MILLIS;
  }

  /** Visits the next tick's creatures. Call it once on every tick. */
  void runNext(Consumer<PeerCreature> visitor) {
    List<PeerCreature> due = lists.get((int) (nextTick++ % TICKS));
    for (int i = 0; i < due.size(); i++) {
      visitor.accept(due.get(i));
    }
    due.clear();
  }
}
