package dev.bestir.tree.internal.runtime;

import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import java.util.List;

/** An agent's cooldowns and daily marks, by the hashes of their names. */
public final class AgentTimers {
  private static final Cell.OfLong NAME = Cell.ofLong("name");
  private static final Cell.OfLong END = Cell.ofTime("end");
  private static final Cell.OfInt DAY = Cell.ofInt("day");
  private static final Table COOLDOWNS = Table.of("cooldowns", 64, NAME, END).perAgent();
  private static final Table DAILY = Table.of("done_on_day", 1024, NAME, DAY).perAgent();

  /** The cells that every agent needs for these. */
  public static final List<Cell> CELLS = List.of(COOLDOWNS, DAILY);

  private AgentTimers() {}

  /** Returns when the cooldown ends, which a step that fails in this tick may be waiting for. */
  public static long end(Context context, long name) {
    int row = COOLDOWNS.find(context, NAME, name);
    long end = row < 0 ? Raw.UNKNOWN : COOLDOWNS.get(context, row, END);
    TickState tickState = ((TreeAgent) context).tickState;
    if (end > tickState.now) {
      tickState.readyAt = Math.min(tickState.readyAt, end);
    }
    return end;
  }

  public static void start(Context context, long name, long end) {
    int row = COOLDOWNS.find(context, NAME, name);
    if (row < 0) {
      row = spareRow(context);
      COOLDOWNS.set(context, row, NAME, name);
    } else if (COOLDOWNS.get(context, row, END) > Math.max(end, context.now())) {
      ((TreeAgent) context).cooldownShortened();
    }
    COOLDOWNS.set(context, row, END, end);
    ((TreeAgent) context).cooldownStarted();
  }

  public static void clear(Context context, long name) {
    int row = COOLDOWNS.find(context, NAME, name);
    if (row >= 0) {
      COOLDOWNS.remove(context, row);
      ((TreeAgent) context).cooldownShortened();
    }
  }

  public static void clearCooldowns(TreeAgent agent) {
    COOLDOWNS.clear(agent);
    agent.cooldownShortened();
  }

  private static int spareRow(Context context) {
    int size = COOLDOWNS.size(context);
    int first = 0;
    for (int row = 1; row < size; row++) {
      if (COOLDOWNS.get(context, row, END) < COOLDOWNS.get(context, first, END)) {
        first = row;
      }
    }
    boolean over = size > 0 && COOLDOWNS.get(context, first, END) <= context.now();
    return over || size == COOLDOWNS.capacity() ? first : COOLDOWNS.add(context);
  }

  public static boolean isDoneToday(Context context, long name) {
    int row = DAILY.find(context, NAME, name);
    return row >= 0 && DAILY.get(context, row, DAY) >= context.day();
  }

  public static void markDoneToday(Context context, long name) {
    if (isDoneToday(context, name)) {
      return;
    }
    int row = DAILY.find(context, NAME, name);
    if (row < 0) {
      row = DAILY.add(context);
      DAILY.set(context, row, NAME, name);
    }
    DAILY.set(context, row, DAY, context.day());
  }
}
