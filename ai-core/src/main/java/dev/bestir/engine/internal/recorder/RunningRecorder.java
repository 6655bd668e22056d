package dev.bestir.engine.internal.recorder;

import dev.bestir.engine.Lens;
import dev.bestir.engine.Recording;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.EventRing;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.engine.internal.util.IndexSet;
import dev.bestir.tree.Detail;

/**
 * A recorder that is on. Each game second it goes once through the agents' indexes, a share on each
 * tick, and notes where the FULL ones are.
 */
public final class RunningRecorder {
  private static final long ROUND_MILLIS = 1000;

  public final EventRing events;

  private final ZoneState zone;
  private final AgentRegistry registry;
  private final IndexSet aboveBackground;
  private final Lens lens;
  private final PositionRing positions;
  private long startedAt;
  private long roundBegan;
  private int nextIndex;
  private boolean lensThrew;

  public RunningRecorder(
      ZoneState zone, AgentRegistry registry, IndexSet aboveBackground, Lens lens, long bytes) {
    this.zone = zone;
    this.registry = registry;
    this.aboveBackground = aboveBackground;
    this.lens = lens;
    events = new EventRing((int) (bytes / 2 / EventRing.ENTRY_BYTES));
    positions = new PositionRing(zone, (int) (bytes / 2 / PositionRing.ENTRY_BYTES));
    clear();
  }

  public void clear() {
    events.clear();
    positions.clear();
    startedAt = zone.now;
    beginRound();
  }

  public void afterTick() {
    long elapsed = Math.min(ROUND_MILLIS, zone.now - roundBegan);
    int end = (int) (registry.end() * elapsed / ROUND_MILLIS);
    while (nextIndex < end && !lensThrew) {
      int index = aboveBackground.nextFrom(nextIndex);
      if (index < nextIndex || index >= end) {
        break;
      }
      sample(registry.at(index));
      nextIndex = index + 1;
    }
    nextIndex = end;
    if (elapsed == ROUND_MILLIS) {
      beginRound();
    }
  }

  private void beginRound() {
    roundBegan = zone.now;
    nextIndex = 0;
    positions.addCalendar();
  }

  private void sample(AgentState agent) {
    try {
      if (agent.detail() == Detail.FULL) {
        lens.visit(zone.zoneAgent, agent.entity, positions);
      }
    } catch (Throwable fault) {
      // Reporting it as the engine's fault would change the run.
      lensThrew = true;
      events.add(
          agent,
          Recording.Kind.FAULT,
          "a lens, so positions are no longer recorded",
          fault.getClass().getName(),
          0);
    }
  }

  public long since() {
    return events.completeSince(startedAt);
  }

  public Recording recording() {
    return new RecordingBuilder(zone, registry, lens).build(events, positions, since());
  }
}
