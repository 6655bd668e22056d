package dev.bestir.bench;

import dev.bestir.sandbox.meadow.Meadow;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Zones of one seed, which do the very same work, and are timed side by side in changing order. */
final class TwinZones {
  static final long TICK_NANOS = 50_000_000;

  private final List<Scenario> zones = new ArrayList<>();
  private final List<Integer> turns = new ArrayList<>();
  private final Random order = new Random(1);

  TwinZones(int count, int agents) {
    for (int zone = 0; zone < count; zone++) {
      zones.add(Meadow.zone(Setup.of(1, agents, agents / 1000, null)));
      turns.add(zone);
    }
  }

  Scenario get(int zone) {
    return zones.get(zone);
  }

  /** Ticks each zone once, and adds the time that it took to its place in the array. */
  void tick(long[] nanos) {
    Collections.shuffle(turns, order);
    for (int zone : turns) {
      long began = System.nanoTime();
      zones.get(zone).step(TICK_NANOS);
      nanos[zone] += System.nanoTime() - began;
    }
  }
}
