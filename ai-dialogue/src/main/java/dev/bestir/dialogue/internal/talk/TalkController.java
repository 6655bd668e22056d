package dev.bestir.dialogue.internal.talk;

import dev.bestir.dialogue.internal.state.ConversationTable;
import dev.bestir.dialogue.internal.state.ReviewSchedule;
import dev.bestir.dialogue.internal.state.WorkflowTable;
import dev.bestir.dialogue.internal.support.DialogueSettings;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.domain.Rank;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;

/**
 * Starts, prolongs and ends an NPC's talks. It keeps the NPC standing by ordering it to converse,
 * so an emergency still takes over. An NPC that already has an order keeps it, and talks as it
 * works.
 */
public final class TalkController {
  /** Dialogue's own goal, in which an NPC stands still. The name is saved. */
  public static final String CONVERSE_GOAL = "Converse";

  /** The number of the order that holds the NPC, or 0. */
  public static final Cell.OfInt HOLD = Cell.ofInt("talk_order").perAgent();

  /** What the NPC says it was doing before it was held. */
  public static final Cell.OfText INTERRUPTED = Cell.ofText("talk_interrupted").perAgent();

  private final NpcLookup npcs;
  private final GoalNarrator narrator;
  private final DialogueSettings settings;
  private final ReviewSchedule reviews;

  public TalkController(
      NpcLookup npcs, GoalNarrator narrator, DialogueSettings settings, ReviewSchedule reviews) {
    this.npcs = npcs;
    this.narrator = narrator;
    this.settings = settings;
    this.reviews = reviews;
  }

  /** Starts or prolongs a talk, or returns false if the NPC is in danger. */
  public boolean open(Agent npc, long partner) {
    Context context = npcs.contextOf(npc);
    if (npc.rank() == Rank.EMERGENCY) {
      return false;
    }
    if (!npc.hasOrder() && !WorkflowTable.has(context)) {
      INTERRUPTED.set(context, PlainText.clean(narrator.describe(npc, true)));
      HOLD.set(context, npc.order(Order.pursue("dialogue:" + CONVERSE_GOAL)));
    }
    setEnd(context, partner, 0);
    return true;
  }

  /**
   * Makes a talk that is still going end after the linger time plus this much, counted from now.
   */
  public void extend(Agent npc, long partner, long millis) {
    if (npc.state() == Agent.State.ACTIVE
        && ConversationTable.isTalking(npcs.contextOf(npc), partner)) {
      setEnd(npcs.contextOf(npc), partner, millis);
    }
  }

  private void setEnd(Context context, long partner, long extraMillis) {
    long end = context.now() + settings.lingerMillis() + extraMillis;
    ConversationTable.setTalkEnds(context, partner, end);
    reviews.dueBy(context, end);
  }

  /** Cancels whatever other order the NPC has, and holds it for a talk. */
  public void standStill(Agent npc, long partner) {
    if (!isHeld(npc)) {
      npc.cancelOrder();
    }
    if (npc.state() == Agent.State.ACTIVE && open(npc, partner)) {
      INTERRUPTED.set(npcs.contextOf(npc), "I'm standing here, because I was told to stop.");
    }
  }

  public void close(Agent npc, long partner) {
    Context context = npcs.contextOf(npc);
    if (ConversationTable.isTalking(context, partner)) {
      ConversationTable.setTalkEnds(context, partner, Key.NONE);
      reviews.dueBy(context, context.now());
    }
  }

  public boolean isHeld(Agent npc) {
    int order = HOLD.get(npcs.contextOf(npc));
    return order != 0 && npc.orderOutcome(order) == null;
  }

  /** Returns what the NPC says it is doing, or was doing until a talk held it. */
  public String describeGoal(Agent npc) {
    return isHeld(npc) ? INTERRUPTED.get(npcs.contextOf(npc)) : narrator.describe(npc, false);
  }

  public boolean canKeepTalking(Agent npc) {
    return npc.state() == Agent.State.ACTIVE && npc.rank() != Rank.EMERGENCY;
  }

  /** Ends all the NPC's talks, and lets it go back to its own goals. */
  public void release(Agent npc) {
    Context context = npcs.contextOf(npc);
    ConversationTable.endTalks(context);
    if (isHeld(npc)) {
      npc.cancelOrder();
    }
    HOLD.set(context, 0);
    INTERRUPTED.set(context, "");
  }
}
