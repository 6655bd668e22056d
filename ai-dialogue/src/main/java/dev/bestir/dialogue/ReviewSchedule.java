package dev.bestir.dialogue;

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
 * The NPCs that are talking or working, and when each must next be looked at: at a time that it
 * named, or on the tick after its goal or its order changed. The rest of the population costs
 * nothing here.
 */
final class ReviewSchedule implements Listener {
  private static final Cell.OfLong NPC = Cell.ofEntity("npc");
  private static final Cell.OfLong DUE = Cell.ofTime("due");
  static final Table ROWS = Table.of("engaged_npcs", 1_000_000, NPC, DUE).perZone();

  /** Spares a search of the rows for each event of an agent that has none. */
  static final Cell.OfBool ENGAGED = Cell.ofBool("engaged").perAgent();

  private final DialogueWiring desk;
  private long dueAt;

  ReviewSchedule(DialogueWiring desk) {
    this.desk = desk;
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
    Context npc = desk.zone().other(entity);
    if (npc != null && ENGAGED.get(npc)) {
      dueBy(npc, desk.engine.now());
    }
  }

  void dueBy(Context npc, long time) {
    Context zone = desk.zone();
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

  void remove(Context npc) {
    int row = ENGAGED.get(npc) ? ROWS.find(desk.zone(), NPC, npc.entity()) : -1;
    if (row >= 0) {
      ROWS.remove(desk.zone(), row);
    }
    ENGAGED.set(npc, false);
  }

  void lookAgain() {
    dueAt = 0;
  }

  void forEach(Consumer<Agent> code) {
    Context zone = desk.zone();
    IntStream.range(0, ROWS.size(zone))
        .mapToObj(row -> desk.engine.agent(ROWS.get(zone, row, NPC)))
        .filter(Objects::nonNull)
        .toList()
        .forEach(code);
  }

  void tick(Context zone) {
    if (zone.now() < dueAt) {
      return;
    }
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
    for (long entity : due) {
      Agent npc = desk.engine.agent(entity);
      try {
        if (npc != null) {
          review(npc);
        }
      } catch (RuntimeException fault) {
        desk.report(fault);
      }
    }
  }

  private void review(Agent npc) {
    Context context = desk.mind(npc);
    remove(context);
    long next = Math.min(desk.talks.review(npc), desk.jobs.review(npc));
    if (next != Long.MAX_VALUE && npc.state() != Agent.State.DETACHED) {
      dueBy(context, next);
    }
  }
}
