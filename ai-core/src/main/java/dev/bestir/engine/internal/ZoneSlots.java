package dev.bestir.engine.internal;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.RecordLayout;
import dev.bestir.tree.internal.Slot;

/**
 * The engine's own slots in the zone's record, which begins as an agent's does. Their names and
 * order are part of the save format.
 */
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

  /** The agent index at which each due queue stopped being served. */
  static final Slot URGENT_SEARCH_CURSOR = number("cursor_urgent_search");

  static final Slot URGENT_CURSOR = number("cursor_urgent");
  static final Slot FULL_SEARCH_CURSOR = number("cursor_near_search");
  static final Slot FULL_CURSOR = number("cursor_near");
  static final Slot BELOW_FULL_SEARCH_CURSOR = number("cursor_far_search");
  static final Slot BELOW_FULL_CURSOR = number("cursor_far");
  static final Slot POLL_CURSOR = number("cursor_poll");

  private ZoneSlots() {}

  private static Slot number(String name) {
    return LAYOUT.add(name, ValueType.LONG);
  }
}
