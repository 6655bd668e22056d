package dev.bestir.dialogue.internal.state;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;

/** The one workflow that an NPC is carrying out, in its own cells, so that it is saved with it. */
public final class WorkflowTable {
  private static final Cell.OfInt NEXT = Cell.ofInt("next");
  private static final Cell.OfLong ASKER = Cell.ofEntity("asker");
  private static final Cell.OfInt ORDER = Cell.ofInt("order");
  private static final Cell.OfLong RESUME_AT = Cell.ofTime("resume_at");
  private static final Cell.OfLong DEADLINE = Cell.ofTime("deadline");
  private static final Cell.OfInt FURTHEST = Cell.ofInt("furthest");
  public static final Table ROW =
      Table.of("job", 1, NEXT, ASKER, ORDER, RESUME_AT, DEADLINE, FURTHEST).perAgent();
  public static final Cell.OfText STEPS = Cell.ofText("job_steps").perAgent();

  public static final Cell.OfText STEP_REPLY = Cell.ofText("job_promise").perAgent();

  private WorkflowTable() {}

  public static boolean has(Context npc) {
    return ROW.size(npc) > 0;
  }

  public static void create(Context npc, long asker, long deadline, String stepsJson) {
    ROW.add(npc);
    ROW.set(npc, 0, ASKER, asker);
    ROW.set(npc, 0, DEADLINE, deadline);
    STEPS.set(npc, stepsJson);
  }

  /** Records how far the workflow has got. The methods below say what each value means. */
  public static void setProgress(
      Context npc, int next, int furthest, String stepReply, int order, long resumeAt) {
    ROW.set(npc, 0, NEXT, next);
    ROW.set(npc, 0, FURTHEST, furthest);
    STEP_REPLY.set(npc, stepReply);
    ROW.set(npc, 0, ORDER, order);
    ROW.set(npc, 0, RESUME_AT, resumeAt);
  }

  public static void clear(Context npc) {
    ROW.clear(npc);
    STEPS.set(npc, "");
    STEP_REPLY.set(npc, "");
  }

  /** Returns who asked for it, or {@link Key#NONE} if that entity is gone. */
  public static long asker(Context npc) {
    return ROW.get(npc, 0, ASKER);
  }

  public static long deadline(Context npc) {
    return ROW.get(npc, 0, DEADLINE);
  }

  public static String stepsJson(Context npc) {
    return STEPS.get(npc);
  }

  /** Returns the index of the next instruction. */
  public static int next(Context npc) {
    return ROW.get(npc, 0, NEXT);
  }

  /** Returns the highest value that {@link #next} has had. */
  public static int furthest(Context npc) {
    return ROW.get(npc, 0, FURTHEST);
  }

  /** Returns what the NPC said of the step that is under way, or "". */
  public static String stepReply(Context npc) {
    return STEP_REPLY.get(npc);
  }

  /** Returns the number of the order that it waits for, or 0 if it pauses in a loop. */
  public static int order(Context npc) {
    return ROW.get(npc, 0, ORDER);
  }

  /** Returns when the pause in a loop ends. */
  public static long resumeAt(Context npc) {
    return ROW.get(npc, 0, RESUME_AT);
  }
}
