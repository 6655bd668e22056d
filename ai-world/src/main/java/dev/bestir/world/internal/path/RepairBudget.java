package dev.bestir.world.internal.path;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.route.RouteMap;
import org.jspecify.annotations.Nullable;

/**
 * Spreads the repair of a changed route map over ticks, and says when the map is too far behind to
 * be asked what is connected.
 *
 * <p>The real work depends on what the map has cached, which a save doesn't hold, so no decision
 * may depend on it. Each change instead adds an estimate to a saved debt of search steps. A tick
 * that pays a share of the debt does that share of the real work, and both end together.
 */
public final class RepairBudget {
  public static final Service<RepairBudget> SERVICE = Service.of(RepairBudget.class);

  static final Cell.OfInt OWED = Cell.ofInt("routes_repair_owed").perZone();
  static final Cell.OfInt BEHIND_MILLIS = Cell.ofInt("routes_repair_behind").perZone();

  /** A question may do this much repair itself, so a few doors hold nothing up. */
  private static final int ON_DEMAND_STEPS = 2_048;

  /** Changes overlap, so a debt that kept growing would outlast the work. */
  private static final int MOST_OWED = 1 << 21;

  /** If changes outrun the budget for this long, nobody waits for the repair any more. */
  private static final int OVERDUE_MILLIS = 30_000;

  private final @Nullable RouteMap map;

  public RepairBudget(@Nullable RouteMap map) {
    this.map = map;
  }

  /** Returns the budget of the context's engine. */
  public static RepairBudget of(Context context) {
    return context.service(SERVICE);
  }

  static void add(Context zone, int steps) {
    OWED.set(zone, (int) Math.min(MOST_OWED, (long) OWED.get(zone) + steps));
  }

  static boolean isBehind(Context context) {
    return OWED.get(context) > ON_DEMAND_STEPS;
  }

  static boolean isWorthWaitingFor(Context context) {
    return isBehind(context) && BEHIND_MILLIS.get(context) < OVERDUE_MILLIS;
  }

  static void passTime(Context zone, int millis) {
    int before = BEHIND_MILLIS.get(zone);
    int after = isBehind(zone) ? Math.min(OVERDUE_MILLIS, before + millis) : 0;
    if (after != before) {
      BEHIND_MILLIS.set(zone, after);
    }
  }

  /** Spends up to so many steps on repair, and returns how many it spent. */
  int pay(Context zone, int steps) {
    int owed = OWED.get(zone);
    int paid = Math.min(owed, steps);
    if (paid <= 0) {
      return 0;
    }
    OWED.set(zone, owed - paid);
    if (map != null) {
      map.repair((double) paid / owed);
    }
    return paid;
  }
}
