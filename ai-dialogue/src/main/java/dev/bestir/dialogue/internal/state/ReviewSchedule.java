package dev.bestir.dialogue.internal.state;

import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Listener;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lists the NPCs that are in a talk or a workflow, and when each is next due for review: at a time
 * that was asked for, or on the tick after its goal or its order changed. Other agents aren't
 * listed, so they cost nothing here.
 */
public final class ReviewSchedule implements Listener {
  private static final Cell.OfLong NPC = Cell.ofEntity("npc");
  private static final Cell.OfLong DUE = Cell.ofTime("due");
  public static final Table ROWS = Table.of("engaged_npcs", 1_000_000, NPC, DUE).perZone();

  /** Whether the agent has a row, so that the events of other agents don't search the table. */
  public static final Cell.OfBool ENGAGED = Cell.ofBool("engaged").perAgent();

  private final NpcLookup npcs;
  private long dueAt;

  public ReviewSchedule(NpcLookup npcs) {
    this.npcs = npcs;
  }

  @Override
  public void goalChanged(
      long entity, String archetype, @Nullable String from, @Nullable String to) {
    changed(entity);
  }

  @Override
  public void orderEnded(long entity, int order, Reason reason) {
    changed(entity);
  }

  private void changed(long entity) {
    Context npc = npcs.zone().other(entity);
    if (npc != null && ENGAGED.get(npc)) {
      dueBy(npc, npcs.now());
    }
  }

  /** Has the NPC reviewed at this time, unless it is due earlier already. */
  public void dueBy(Context npc, long time) {
    Context zone = npcs.zone();
    int row = ROWS.find(zone, NPC, npc.entity());
    if (row < 0) {
      row = ROWS.add(zone);
      ROWS.set(zone, row, NPC, npc.entity());
    }
    long before = ROWS.get(zone, row, DUE);
    ROWS.set(zone, row, DUE, before == Key.NONE ? time : Math.min(before, time));
    ENGAGED.set(npc, true);
    dueAt = Math.min(dueAt, time);
  }

  public void remove(Context npc) {
    int row = ENGAGED.get(npc) ? ROWS.find(npcs.zone(), NPC, npc.entity()) : -1;
    if (row >= 0) {
      ROWS.remove(npcs.zone(), row);
    }
    ENGAGED.set(npc, false);
  }

  /** Forgets the cached time of the next review, after a load has replaced the table. */
  public void forgetDueTime() {
    dueAt = 0;
  }

  public void forEach(Consumer<Agent> code) {
    Context zone = npcs.zone();
    IntStream.range(0, ROWS.size(zone))
        .mapToObj(row -> npcs.agent(ROWS.get(zone, row, NPC)))
        .filter(Objects::nonNull)
        .toList()
        .forEach(code);
  }

  public boolean isDue(long now) {
    return now >= dueAt;
  }

  /** Returns the NPCs that are due. The caller removes each, and schedules it again if need be. */
  public List<Long> collectDue(Context zone) {
    dueAt = Long.MAX_VALUE;
    List<Long> due = new ArrayList<>();
    for (int row = 0; row < ROWS.size(zone); row++) {
      long time = ROWS.get(zone, row, DUE);
      if (time <= zone.now()) {
        due.add(ROWS.get(zone, row, NPC));
      } else {
        dueAt = Math.min(dueAt, time);
      }
    }
    return due;
  }
}
