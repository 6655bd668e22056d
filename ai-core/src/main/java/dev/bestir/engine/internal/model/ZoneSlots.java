package dev.bestir.engine.internal.model;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;

/**
 * The engine's own slots in the zone's record, which begins as an agent's does. Their names are
 * part of the save format.
 */
public final class ZoneSlots {
  static final RecordLayout LAYOUT = AgentSlots.LAYOUT.copy();

  public static final Slot ENGINE_SEED = number("engine_seed");
  public static final Slot NOW = number("now");
  public static final Slot SPARE_NANOS = number("spare_nanos");

  /** A moving average of the ticks' lengths, by which a stall is told from an uneven rate. */
  public static final Slot USUAL_ELAPSED = number("usual_elapsed");

  public static final Slot DAY = number("day");
  public static final Slot HOUR = LAYOUT.add("hour", ValueType.REAL);

  /**
   * The search budget, and the share of it kept for agents below FULL, in thousandths of a step.
   */
  public static final Slot SEARCH_BALANCE = number("search_balance");

  public static final Slot SEARCH_RESERVE = number("search_reserve");

  /** A moving average of the turns in a tick, in thousandths. */
  public static final Slot USUAL_TURNS = number("usual_turns");

  /** The agent index at which each due queue stopped being served. */
  public static final Slot URGENT_SEARCH_CURSOR = number("cursor_urgent_search");

  public static final Slot URGENT_CURSOR = number("cursor_urgent");
  public static final Slot FULL_SEARCH_CURSOR = number("cursor_near_search");
  public static final Slot FULL_CURSOR = number("cursor_near");
  public static final Slot BELOW_FULL_SEARCH_CURSOR = number("cursor_far_search");
  public static final Slot BELOW_FULL_CURSOR = number("cursor_far");
  public static final Slot POLL_CURSOR = number("cursor_poll");

  /** The hours nearest to the present one that triggers have named, and on which day. */
  public static final Slot PASSED_HOUR = LAYOUT.add("passed_hour", ValueType.REAL);

  public static final Slot NEXT_HOUR = LAYOUT.add("next_hour", ValueType.REAL);
  public static final Slot TRIGGER_DAY = number("trigger_day");

  /** Every agent is to be roused, from the next tick on. */
  public static final Slot ROUSE_ALL = LAYOUT.addCount("rouse_all", 0);

  /** The agent index that the rousing of all has reached, where it wraps, and how many are left. */
  public static final Slot SWEEP_CURSOR = number("sweep_cursor");

  public static final Slot SWEEP_END = number("sweep_end");
  public static final Slot SWEEP_LEFT = number("sweep_left");

  /** As those, for a crowd above BACKGROUND that is too large to be roused in one tick. */
  public static final Slot NEAR_SWEEP_CURSOR = number("near_sweep_cursor");

  public static final Slot NEAR_SWEEP_LEFT = number("near_sweep_left");

  /** A hash of what the agents' triggers were worked out from. Set only in a snapshot. */
  public static final Slot SETUP_HASH = number("setup_hash");

  /** The usual length of a tick, until there has been one. */
  public static final long FIRST_TICK_MILLIS = 50;

  private ZoneSlots() {}

  private static Slot number(String name) {
    return LAYOUT.add(name, ValueType.LONG);
  }
}
