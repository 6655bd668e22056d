package dev.bestir.world.internal.path;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;

/** How often and when the terrain has changed. The map's own count isn't saved. */
public final class TerrainChanges {
  static final Cell.OfLong COUNT = Cell.ofLong("terrain_changes").perZone();
  static final Cell.OfLong LATEST = Cell.ofTime("terrain_changed_at").perZone();

  private TerrainChanges() {}

  static void note(Context zone) {
    COUNT.set(zone, COUNT.get(zone) + 1);
    LATEST.set(zone, zone.now());
  }

  /** Whether there was a change in the time that the calling sense's turn stands for. */
  public static boolean sinceLastLook(Context agent) {
    long latest = LATEST.get(agent);
    return latest != Key.NONE && latest >= agent.now() - agent.elapsedMillis();
  }
}
