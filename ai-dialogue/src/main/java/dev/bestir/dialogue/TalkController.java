package dev.bestir.dialogue;

import dev.bestir.domain.Rank;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import java.util.List;

/**
 * Keeps an NPC standing while it is talked to, by an order, which an emergency outranks. One that
 * has an order already talks as it works.
 */
final class TalkController {
  /** The number of the order that holds the NPC, or 0. */
  static final Cell.OfInt HOLD = Cell.ofInt("talk_order").perAgent();

  /** What it was doing until then, as it would tell it. */
  static final Cell.OfText INTERRUPTED = Cell.ofText("talk_interrupted").perAgent();

  private final DialogueWiring desk;

  TalkController(DialogueWiring desk) {
    this.desk = desk;
  }

  /** Starts or prolongs a talk, or returns false if the NPC is in danger. */
  boolean open(Agent npc, long partner) {
    Context context = desk.mind(npc);
    if (!isFollowingOrder(npc)) {
      Explanation why = npc.explain();
      if (isInDanger(why)) {
        return false;
      }
      if (why.order().isEmpty() && !WorkflowRunner.has(context)) {
        INTERRUPTED.set(context, PlainText.clean(GoalNarrator.of(desk.host, npc, why, true)));
        HOLD.set(context, npc.order(Order.pursue(DialogueDomain.CONVERSE)));
      }
    }
    setEnd(context, partner, 0);
    return true;
  }

  /** Has a talk that is still going last this much longer than an NPC lingers. */
  void extend(Agent npc, long partner, long millis) {
    if (npc.state() == Agent.State.ACTIVE && ConversationTable.isTalking(desk.mind(npc), partner)) {
      setEnd(desk.mind(npc), partner, millis);
    }
  }

  private void setEnd(Context context, long partner, long extraMillis) {
    long end = context.now() + desk.settings.lingerMillis() + extraMillis;
    ConversationTable.setTalkEnds(context, partner, end);
    desk.agenda.dueBy(context, end);
  }

  void standStill(Agent npc, long partner) {
    if (!isHeld(npc)) {
      npc.cancelOrder();
    }
    if (npc.state() == Agent.State.ACTIVE && open(npc, partner)) {
      INTERRUPTED.set(desk.mind(npc), "I'm standing here, because I was told to stop.");
    }
  }

  void close(Agent npc, long partner) {
    Context context = desk.mind(npc);
    if (ConversationTable.isTalking(context, partner)) {
      ConversationTable.setTalkEnds(context, partner, Key.NONE);
      desk.agenda.dueBy(context, context.now());
    }
  }

  boolean isHeld(Agent npc) {
    int order = HOLD.get(desk.mind(npc));
    return order != 0 && npc.orderOutcome(order) == null;
  }

  /** Spares an explanation in the usual case: the NPC stands here, or runs its job's steps. */
  private boolean isFollowingOrder(Agent npc) {
    String goal = npc.goal();
    return "Converse".equals(goal)
        ? isHeld(npc)
        : "Obey".equals(goal) && WorkflowRunner.has(desk.mind(npc));
  }

  String doing(Agent npc) {
    Context context = desk.mind(npc);
    if (WorkflowRunner.has(context)) {
      return desk.jobs.describe(npc);
    }
    return isHeld(npc)
        ? INTERRUPTED.get(context)
        : GoalNarrator.of(desk.host, npc, npc.explain(), false);
  }

  /** Ends what should end, and returns when to look again, or {@link Long#MAX_VALUE}. */
  long review(Agent npc) {
    Context context = desk.mind(npc);
    long end = ConversationTable.lastTalkEnds(context);
    if (end > context.now()) {
      if (npc.state() == Agent.State.ACTIVE
          && (isFollowingOrder(npc) || !isInDanger(npc.explain()))) {
        return end;
      }
      breakOff(npc);
    }
    ConversationTable.endTalks(context);
    if (isHeld(npc)) {
      npc.cancelOrder();
    }
    HOLD.set(context, 0);
    INTERRUPTED.set(context, "");
    return Long.MAX_VALUE;
  }

  private void breakOff(Agent npc) {
    long entity = npc.entity();
    Context context = desk.mind(npc);
    List<Long> partners =
        ConversationTable.all(context).stream()
            .filter(partner -> ConversationTable.isTalking(context, partner))
            .toList();
    ConversationTable.endTalks(context);
    desk.lanes.discard(
        item ->
            item.from() == entity
                || (item.to() == entity && item.kind() == SpeechQueue.Kind.TO_ANSWER));
    desk.exchanges.drop(exchange -> exchange.npc.equals(npc));
    desk.matches.abandon(entity);
    if (npc.state() == Agent.State.ACTIVE) {
      partners.forEach(partner -> desk.tell(entity, partner, "Not now!"));
    }
  }

  static boolean isInDanger(Explanation why) {
    return why.goals().stream()
        .anyMatch(
            goal -> goal.rank() == Rank.EMERGENCY && goal.verdict() == Explanation.Verdict.RUNNING);
  }
}
