package dev.bestir.dialogue.internal.capability;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;

/**
 * When each actor may next use each capability. The table is the zone's, because an actor needn't
 * be an agent.
 */
public final class CapabilityCooldowns {
  private static final Cell.OfLong ACTOR = Cell.ofEntity("actor");
  private static final Cell.OfLong CAPABILITY = Cell.ofLong("capability");
  private static final Cell.OfLong READY_AT = Cell.ofTime("ready_at");
  public static final Table ROWS =
      Table.of("capability_cooldowns", 100_000, ACTOR, CAPABILITY, READY_AT).perZone();

  private CapabilityCooldowns() {}

  static long millisLeft(Context zone, long actor, CapabilitySpec capability) {
    for (int row = capability.cooldownMillis() == 0 ? -1 : ROWS.size(zone) - 1; row >= 0; row--) {
      if (ROWS.get(zone, row, ACTOR) == actor
          && ROWS.get(zone, row, CAPABILITY) == id(capability)) {
        return ROWS.get(zone, row, READY_AT) - zone.now();
      }
    }
    return 0;
  }

  static void start(Context zone, long actor, CapabilitySpec capability) {
    if (capability.cooldownMillis() == 0) {
      return;
    }
    for (int row = ROWS.size(zone) - 1; row >= 0; row--) {
      if (ROWS.get(zone, row, READY_AT) <= zone.now()
          || (row == 0 && ROWS.size(zone) == ROWS.capacity())) {
        ROWS.remove(zone, row);
      }
    }
    int row = ROWS.add(zone);
    ROWS.set(zone, row, ACTOR, actor);
    ROWS.set(zone, row, CAPABILITY, id(capability));
    ROWS.set(zone, row, READY_AT, zone.now() + capability.cooldownMillis());
  }

  /** The id is saved, so this hash must not change. */
  private static long id(CapabilitySpec capability) {
    return capability
            .name()
            .chars()
            .asLongStream()
            .reduce(0, (hash, letter) -> hash * 1_000_003 + letter)
        >>> 1;
  }
}
