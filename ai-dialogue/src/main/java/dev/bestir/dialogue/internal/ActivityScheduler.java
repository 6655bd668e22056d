package dev.bestir.dialogue.internal;

import dev.bestir.dialogue.Activity;
import dev.bestir.dialogue.Dialogue;
import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.internal.state.ReviewSchedule;
import dev.bestir.dialogue.internal.support.DeferredFault;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import java.util.List;

/**
 * Offers the domains' activities to idle NPCs. Once a second it takes the next few of the engine's
 * slots, round robin.
 */
final class ActivityScheduler {
  private static final int NPCS_A_ROUND = 64;
  private static final int STARTS_A_ROUND = 4;
  private static final long ROUND_MILLIS = 1000;
  private static final Cooldown RESTING = Cooldown.of("dialogue_initiative");
  static final Cell.OfInt CURSOR = Cell.ofInt("initiative_cursor").perZone();
  static final Cell.OfLong NEXT_ROUND = Cell.ofTime("initiative_round").perZone();

  private final List<Activity> activities;
  private final Dialogue dialogue;
  private final Engine engine;
  private final NpcLookup npcs;
  private final DialogueHost host;
  private final DeferredFault faults;

  ActivityScheduler(
      List<Activity> activities,
      Dialogue dialogue,
      Engine engine,
      NpcLookup npcs,
      DialogueHost host,
      DeferredFault faults) {
    this.activities = activities;
    this.dialogue = dialogue;
    this.engine = engine;
    this.npcs = npcs;
    this.host = host;
    this.faults = faults;
  }

  void tick(Context zone) {
    if (activities.isEmpty() || zone.now() < NEXT_ROUND.get(zone)) {
      return;
    }
    NEXT_ROUND.set(zone, zone.now() + ROUND_MILLIS);
    int slots = engine.slotCount();
    int slot = CURSOR.get(zone) < slots ? Math.max(0, CURSOR.get(zone)) : 0;
    int end = Math.min(slots, slot + NPCS_A_ROUND);
    for (int starts = 0; slot < end && starts < STARTS_A_ROUND; slot++) {
      try {
        starts += offer(zone, engine.entityInSlot(slot)) ? 1 : 0;
      } catch (RuntimeException fault) {
        faults.keepIfFirst(fault);
      }
    }
    CURSOR.set(zone, slot < slots ? slot : 0);
  }

  private boolean offer(Context zone, long entity) {
    Context context = entity == Key.NONE ? null : zone.other(entity);
    if (context == null || ReviewSchedule.ENGAGED.get(context) || !RESTING.isReady(context)) {
      return false;
    }
    // Each round leads with another activity, so that the first doesn't get everyone.
    int lead = (int) (zone.now() / ROUND_MILLIS % activities.size());
    for (int i = 0; i < activities.size(); i++) {
      Activity activity = activities.get((lead + i) % activities.size());
      Agent npc = activity.matches(context) ? npcs.active(entity) : null;
      long choice = npc != null && host.isIdle(npc) ? activity.choose(context) : Key.NONE;
      if (npc != null && choice != Key.NONE) {
        RESTING.start(context, activity.rest().toMillis());
        activity.start(dialogue, npc, choice);
        return true;
      }
    }
    return false;
  }
}
