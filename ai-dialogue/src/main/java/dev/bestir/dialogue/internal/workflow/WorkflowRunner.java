package dev.bestir.dialogue.internal.workflow;

import dev.bestir.dialogue.internal.capability.CapabilityRunner;
import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.game.MatchRunner;
import dev.bestir.dialogue.internal.parse.StepsJson;
import dev.bestir.dialogue.internal.state.ReviewSchedule;
import dev.bestir.dialogue.internal.state.WorkflowTable;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.talk.NpcSpeech;
import dev.bestir.dialogue.internal.talk.SpeakingStyle;
import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import java.util.ArrayList;
import java.util.List;

/**
 * Starts, resumes and cancels workflows. An NPC has one at most, in its {@link WorkflowTable}. A
 * new request runs until it must wait, for an order or for a loop's next pass, and only then
 * replaces the NPC's workflow. So a question can be answered, or a request refused, without ending
 * the workflow that is under way.
 */
public final class WorkflowRunner {
  private static final long DEFAULT_SECONDS = 600;
  private static final long MOST_SECONDS = 3600;
  private static final long INACTIVE_RECHECK_MILLIS = 1000;

  private final CapabilityRunner runner;
  private final NpcLookup npcs;
  private final ReviewSchedule reviews;
  private final MatchRunner matches;
  private final NpcSpeech speech;

  public WorkflowRunner(
      CapabilityRunner runner,
      NpcLookup npcs,
      ReviewSchedule reviews,
      MatchRunner matches,
      NpcSpeech speech) {
    this.runner = runner;
    this.npcs = npcs;
    this.reviews = reviews;
    this.matches = matches;
    this.speech = speech;
  }

  /**
   * Starts steps that have been checked, and returns whether they are still under way.
   *
   * @param lines receives what the NPC has to say
   * @throws RefusalException only if no deed was done
   */
  public boolean start(
      Agent npc, long asker, List<RequestStep> steps, long seconds, List<String> lines)
      throws RefusalException {
    WorkflowRun run = new WorkflowRun(runner, steps, asker, lines);
    try {
      if (!run.advance(npc, false)) {
        return false;
      }
    } catch (RefusalException refusal) {
      if (!run.didDeed()) {
        throw refusal;
      }
      lines.add(refusal.reason());
      return false;
    }
    Context context = npcs.contextOf(npc);
    if (WorkflowTable.has(context) && WorkflowTable.asker(context) != asker) {
      speech.tell(
          npc.entity(),
          WorkflowTable.asker(context),
          "I've been asked for something else, and must leave yours.");
    } else if (WorkflowTable.has(context)) {
      lines.add(0, "That's instead of what you asked before.");
    }
    cancel(npc);
    matches.abandon(npc.entity());
    long limitSeconds = seconds <= 0 ? DEFAULT_SECONDS : Math.min(seconds, MOST_SECONDS);
    WorkflowTable.create(
        context, asker, context.now() + 1000 * limitSeconds, StepsJson.write(steps).toString());
    run.store(context);
    reviews.dueBy(context, dueAt(context));
    return true;
  }

  private static long dueAt(Context context) {
    long deadline = WorkflowTable.deadline(context);
    return WorkflowTable.order(context) == 0
        ? Math.min(deadline, WorkflowTable.resumeAt(context))
        : deadline;
  }

  /**
   * Advances the NPC's workflow if it can, and returns when it is next due, or {@link
   * Long#MAX_VALUE}.
   */
  public long review(Agent npc) {
    Context context = npcs.contextOf(npc);
    if (!WorkflowTable.has(context)) {
      return Long.MAX_VALUE;
    }
    long asker = WorkflowTable.asker(context);
    int order = WorkflowTable.order(context);
    Reason ending = order == 0 ? null : npc.orderOutcome(order);
    List<String> lines = new ArrayList<>();
    long next = Long.MAX_VALUE;
    if (asker == Key.NONE || npc.state() == Agent.State.DYING) {
      cancel(npc);
    } else if (npc.state() != Agent.State.ACTIVE) {
      next = context.now() + INACTIVE_RECHECK_MILLIS;
    } else if (ending != null && !ending.equals(Reason.DONE)) {
      cancel(npc);
      // The engine forgets an order's outcome only when a later order has replaced it.
      Reason why = ending.equals(Reason.FORGOTTEN) ? Reason.NEW_ORDER : ending;
      lines.add("I couldn't finish that: " + why + ".");
    } else if (context.now() >= WorkflowTable.deadline(context)) {
      cancel(npc);
      lines.add("Time is up, so I'm leaving that.");
    } else {
      next =
          ending == null && context.now() < dueAt(context)
              ? dueAt(context)
              : resume(npc, context, lines);
    }
    lines.forEach(line -> speech.tell(npc.entity(), asker, line));
    return next;
  }

  private long resume(Agent npc, Context context, List<String> lines) {
    try {
      WorkflowRun run = WorkflowRun.load(runner, context, lines);
      if (run.advance(npc, WorkflowTable.order(context) != 0)) {
        run.store(context);
        return dueAt(context);
      }
      lines.add(SpeakingStyle.of(context).finished());
    } catch (RefusalException refusal) {
      lines.add(refusal.reason());
    }
    WorkflowTable.clear(context);
    return Long.MAX_VALUE;
  }

  /** Ends the NPC's workflow, if it has one, and the order that it gave. */
  public void cancel(Agent npc) {
    Context context = npcs.contextOf(npc);
    int order = WorkflowTable.has(context) ? WorkflowTable.order(context) : 0;
    WorkflowTable.clear(context);
    if (order != 0 && npc.orderOutcome(order) == null) {
      npc.cancelOrder();
    }
  }

  /** Returns the calls of the NPC's workflow, from the one under way on. A loop's all count. */
  public static List<RequestStep.Call> calls(Context npc) {
    try {
      List<CompiledWorkflow.Instruction> all =
          WorkflowTable.has(npc)
              ? new CompiledWorkflow(StepsJson.read(WorkflowTable.stepsJson(npc))).instructions
              : List.of();
      boolean loops = all.stream().anyMatch(each -> each.kind() == CompiledWorkflow.Kind.REPEAT);
      return all.stream()
          .skip(all.isEmpty() || loops ? 0 : Math.max(0, WorkflowTable.next(npc) - 1))
          .map(CompiledWorkflow.Instruction::call)
          .toList();
    } catch (RefusalException unreadable) {
      return List.of();
    }
  }
}
