package dev.bestir.dialogue.internal.respond;

import dev.bestir.dialogue.internal.state.ConversationTable;
import dev.bestir.dialogue.internal.state.ReviewSchedule;
import dev.bestir.dialogue.internal.support.DeferredFault;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.talk.TalkController;
import dev.bestir.dialogue.internal.workflow.WorkflowRunner;
import dev.bestir.engine.Agent;
import dev.bestir.tree.Context;

/** Visits the NPCs that are due: ends the talks that are over, and advances the workflows. */
public final class NpcReviewer {
  private final ReviewSchedule reviews;
  private final NpcLookup npcs;
  private final TalkController talks;
  private final WorkflowRunner workflows;
  private final Interruptions interruptions;
  private final DeferredFault faults;

  public NpcReviewer(
      ReviewSchedule reviews,
      NpcLookup npcs,
      TalkController talks,
      WorkflowRunner workflows,
      Interruptions interruptions,
      DeferredFault faults) {
    this.reviews = reviews;
    this.npcs = npcs;
    this.talks = talks;
    this.workflows = workflows;
    this.interruptions = interruptions;
    this.faults = faults;
  }

  public void tick(Context zone) {
    if (!reviews.isDue(zone.now())) {
      return;
    }
    for (long entity : reviews.collectDue(zone)) {
      Agent npc = npcs.agent(entity);
      try {
        if (npc != null) {
          review(npc);
        }
      } catch (RuntimeException fault) {
        faults.keepIfFirst(fault);
      }
    }
  }

  private void review(Agent npc) {
    Context context = npcs.contextOf(npc);
    reviews.remove(context);
    long next = Math.min(reviewTalks(npc), workflows.review(npc));
    if (next != Long.MAX_VALUE && npc.state() != Agent.State.DETACHED) {
      reviews.dueBy(context, next);
    }
  }

  /** Returns when the NPC's talks are next due for review, or {@link Long#MAX_VALUE}. */
  private long reviewTalks(Agent npc) {
    Context context = npcs.contextOf(npc);
    long end = ConversationTable.lastTalkEnds(context);
    if (end > context.now()) {
      if (talks.canKeepTalking(npc)) {
        return end;
      }
      interruptions.breakOffTalks(npc);
    }
    talks.release(npc);
    return Long.MAX_VALUE;
  }
}
