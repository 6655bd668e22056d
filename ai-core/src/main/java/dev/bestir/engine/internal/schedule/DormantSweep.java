package dev.bestir.engine.internal.schedule;

import static dev.bestir.engine.internal.model.ZoneSlots.NEAR_SWEEP_CURSOR;
import static dev.bestir.engine.internal.model.ZoneSlots.NEAR_SWEEP_LEFT;
import static dev.bestir.engine.internal.model.ZoneSlots.NEXT_HOUR;
import static dev.bestir.engine.internal.model.ZoneSlots.PASSED_HOUR;
import static dev.bestir.engine.internal.model.ZoneSlots.ROUSE_ALL;
import static dev.bestir.engine.internal.model.ZoneSlots.SWEEP_CURSOR;
import static dev.bestir.engine.internal.model.ZoneSlots.SWEEP_END;
import static dev.bestir.engine.internal.model.ZoneSlots.SWEEP_LEFT;
import static dev.bestir.engine.internal.model.ZoneSlots.TRIGGER_DAY;

import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.engine.internal.util.IndexSet;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.store.Slot;

/**
 * Rouses every dormant agent when the calendar passes an hour that some trigger named, or when the
 * whole zone is told to sense again.
 *
 * <p>The calendar may jump, so an hour can't be put on the timing wheel. The zone keeps the nearest
 * named hour on each side of the present one instead. When the calendar leaves that window, agents
 * above BACKGROUND are roused at once, and the rest over one of their intervals, which costs what
 * one round of polling would. So are those above BACKGROUND, over a FULL interval, if there are
 * many. Their triggers then name the next window.
 */
public final class DormantSweep {
  private static final int MOST_AT_ONCE = 1_000;

  private final ZoneState zone;
  private final EngineSettings settings;
  private final AgentRegistry registry;
  private final IndexSet aboveBackground;

  public DormantSweep(
      ZoneState zone, EngineSettings settings, AgentRegistry registry, IndexSet aboveBackground) {
    this.zone = zone;
    this.settings = settings;
    this.registry = registry;
    this.aboveBackground = aboveBackground;
  }

  void watchHour(double hour) {
    long[] record = zone.zoneAgent.record;
    if (!TRIGGER_DAY.isSet(record)) {
      TRIGGER_DAY.set(record, zone.day);
    }
    // A sense may test with > or with >=, so its answer can change on either side of the hour.
    addEdge(record, hour);
    addEdge(record, Math.nextUp(hour));
  }

  private void addEdge(long[] record, double hour) {
    long raw = Raw.ofReal(hour);
    if (hour <= zone.hour) {
      PASSED_HOUR.set(record, Math.max(raw, PASSED_HOUR.get(record)));
    } else {
      NEXT_HOUR.set(record, Math.min(raw, NEXT_HOUR.orElse(record, Long.MAX_VALUE)));
    }
  }

  boolean isUnderWay() {
    long[] record = zone.zoneAgent.record;
    return isDue() || SWEEP_LEFT.orElse(record, 0) > 0;
  }

  /** Returns whether an agent of any tier may be about to be roused. */
  boolean concernsAll() {
    return isDue() || NEAR_SWEEP_LEFT.orElse(zone.zoneAgent.record, 0) > 0;
  }

  private boolean isDue() {
    long[] record = zone.zoneAgent.record;
    return hasLeftWindow(record) || ROUSE_ALL.isSet(record);
  }

  /** Does the share of a tick whose budgets are for this long. */
  public void run(long millis) {
    long[] record = zone.zoneAgent.record;
    if (isDue()) {
      begin(record);
    }
    long interval = settings.perceiveMillis();
    sweep(NEAR_SWEEP_CURSOR, NEAR_SWEEP_LEFT, millis, interval, true);
    sweep(SWEEP_CURSOR, SWEEP_LEFT, millis, interval * settings.backgroundStretch(), false);
  }

  /** Goes on with a lap of the indexes, which is to take one interval. */
  private void sweep(Slot cursor, Slot indexesLeft, long millis, long interval, boolean nearOnly) {
    long[] record = zone.zoneAgent.record;
    long left = indexesLeft.orElse(record, 0);
    if (left <= 0) {
      return;
    }
    aboveBackground.makeRoom(registry.capacity());
    long end = Math.max(1, SWEEP_END.get(record));
    long index = Math.max(0, cursor.get(record));
    long share = Math.min(left, (end * millis + interval - 1) / interval);
    for (long done = 0; done < share; done++, index++) {
      index = index < end ? index : 0;
      AgentState agent = index < registry.end() ? registry.orNull((int) index) : null;
      if (agent != null && (!nearOnly || aboveBackground.contains((int) index))) {
        zone.dormancy.rouseAtOnce(agent);
      }
    }
    cursor.set(record, index);
    indexesLeft.set(record, left - share);
  }

  private boolean hasLeftWindow(long[] record) {
    long hour = Raw.ofReal(zone.hour);
    return TRIGGER_DAY.isSet(record)
        && (TRIGGER_DAY.get(record) != zone.day
            || hour < PASSED_HOUR.get(record)
            || hour >= NEXT_HOUR.orElse(record, Long.MAX_VALUE));
  }

  private void begin(long[] record) {
    ROUSE_ALL.clear(record);
    TRIGGER_DAY.clear(record);
    PASSED_HOUR.clear(record);
    NEXT_HOUR.clear(record);
    int end = registry.occupiedEnd();
    // The cursor stays, so that sweeps which keep being begun still reach everyone.
    SWEEP_END.set(record, end);
    SWEEP_LEFT.set(record, end);
    if (aboveBackground.size() > MOST_AT_ONCE) {
      NEAR_SWEEP_LEFT.set(record, end);
      return;
    }
    for (int i = 0, index = -1; i < aboveBackground.size(); i++) {
      index = aboveBackground.nextFrom(index + 1);
      zone.dormancy.rouse(registry.at(index));
    }
  }
}
