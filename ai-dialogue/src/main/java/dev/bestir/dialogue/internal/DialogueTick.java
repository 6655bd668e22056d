package dev.bestir.dialogue.internal;

import dev.bestir.dialogue.internal.game.MatchRunner;
import dev.bestir.dialogue.internal.respond.NpcReviewer;
import dev.bestir.dialogue.internal.respond.SpeechDispatcher;
import dev.bestir.dialogue.internal.support.DeferredFault;
import dev.bestir.tree.Context;

/**
 * The order of dialogue's work in one tick. Each part remembers when it is next due, so a tick in
 * which nobody speaks costs a few comparisons.
 */
final class DialogueTick {
  private final SpeechDispatcher dispatcher;
  private final NpcReviewer reviewer;
  private final MatchRunner matches;
  private final ActivityScheduler activities;
  private final DeferredFault faults;

  DialogueTick(
      SpeechDispatcher dispatcher,
      NpcReviewer reviewer,
      MatchRunner matches,
      ActivityScheduler activities,
      DeferredFault faults) {
    this.dispatcher = dispatcher;
    this.reviewer = reviewer;
    this.matches = matches;
    this.activities = activities;
    this.faults = faults;
  }

  /**
   * Stops come first, so that a stopped workflow takes no further step. The reviews come before the
   * lines, so that the model's reply is dropped if the NPC has met danger in the meantime.
   */
  void run(Context zone) {
    dispatcher.deliverStops();
    reviewer.tick(zone);
    dispatcher.tick(zone.now());
    matches.tick(zone);
    activities.tick(zone);
    faults.rethrow();
  }
}
