package dev.bestir.engine.internal;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.RecordLayout;
import dev.bestir.tree.internal.Slot;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The engine's own slots in the zone's record, which begins as an agent's does. */
final class ZoneSlots {
  static final RecordLayout LAYOUT = AgentSlots.LAYOUT.copy();

  static final Slot ENGINE_SEED = number("engine_seed");
  static final Slot NOW = number("now");
  static final Slot SPARE_NANOS = number("spare_nanos");

  /** A moving average of the ticks' lengths, by which a stall is told from an uneven rate. */
  static final Slot USUAL_ELAPSED = number("usual_elapsed");

  static final Slot DAY = number("day");
  static final Slot HOUR = LAYOUT.add("hour", ValueType.REAL);

  /**
   * The search budget, and the share of it kept for agents below FULL, in thousandths of a step.
   */
  static final Slot SEARCH_BALANCE = number("search_balance");

  static final Slot SEARCH_RESERVE = number("search_reserve");

  /** A moving average of the turns in a tick, in thousandths. */
  static final Slot USUAL_TURNS = number("usual_turns");

  /** Where each lane stopped. */
  static final List<Slot> CURSORS =
      Arrays.stream(DueQueue.values())
          .map(queue -> number("cursor_" + queue.name().toLowerCase(Locale.ROOT)))
          .toList();

  private ZoneSlots() {}

  private static Slot number(String name) {
    return LAYOUT.add(name, ValueType.LONG);
  }
}
