package dev.bestir.dialogue.internal.workflow;

import dev.bestir.dialogue.internal.capability.CapabilityRunner;
import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.parse.StepsJson;
import dev.bestir.dialogue.internal.state.WorkflowTable;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import java.util.List;

/**
 * Interprets a workflow's instructions until it has to wait. It lasts for one call, and isn't
 * saved.
 */
final class WorkflowRun {
  private static final long LOOP_PAUSE_MILLIS = 1000;

  private final CapabilityRunner runner;
  private final List<CompiledWorkflow.Instruction> instructions;
  private final long asker;
  private final List<String> lines;
  private int next;

  /** How far it has ever got. Steps before that are being repeated, and say nothing. */
  private int furthest;

  private int order;
  private String stepReply = "";
  private boolean didDeed;

  /** Starts at the first step. What the NPC has to say is added to {@code lines}. */
  WorkflowRun(CapabilityRunner runner, List<RequestStep> steps, long asker, List<String> lines) {
    this.runner = runner;
    this.instructions = new CompiledWorkflow(steps).instructions;
    this.asker = asker;
    this.lines = lines;
  }

  /** Carries on from where the NPC's saved workflow has got to. */
  static WorkflowRun load(CapabilityRunner runner, Context npc, List<String> lines)
      throws RefusalException {
    WorkflowRun run =
        new WorkflowRun(
            runner, StepsJson.read(WorkflowTable.stepsJson(npc)), WorkflowTable.asker(npc), lines);
    run.next = WorkflowTable.next(npc);
    run.furthest = WorkflowTable.furthest(npc);
    return run;
  }

  void store(Context npc) {
    WorkflowTable.setProgress(
        npc,
        next,
        furthest,
        PlainText.clean(stepReply),
        order,
        order == 0 ? npc.now() + LOOP_PAUSE_MILLIS : Key.NONE);
  }

  boolean didDeed() {
    return didDeed;
  }

  /**
   * Runs instructions, and returns true if it stops to wait, or false at the end. A loop goes round
   * at once only if it has just waited for an order. Otherwise it pauses, so that it can't spin.
   */
  boolean advance(Agent npc, boolean afterOrder) throws RefusalException {
    boolean mayRepeat = afterOrder;
    while (next < instructions.size() && npc.state() == Agent.State.ACTIVE) {
      CompiledWorkflow.Instruction instruction = instructions.get(next++);
      CompiledWorkflow.Kind kind = instruction.kind();
      boolean firstTime = next > furthest;
      furthest = Math.max(furthest, next);
      if (kind == CompiledWorkflow.Kind.JUMP || kind == CompiledWorkflow.Kind.REPEAT) {
        next = instruction.target();
        if (kind == CompiledWorkflow.Kind.REPEAT && !mayRepeat) {
          return true;
        }
        mayRepeat &= kind == CompiledWorkflow.Kind.JUMP;
        continue;
      }
      CapabilityRunner.Result result = runner.run(instruction.call(), npc.entity(), asker);
      didDeed |= result.wasDeed();
      boolean yes = result.outcome().isYes() != instruction.call().negated();
      if (kind == CompiledWorkflow.Kind.UNTIL ? yes : firstTime) {
        lines.add(result.outcome().words());
      }
      if (result.order() != 0) {
        order = result.order();
        stepReply = result.outcome().words();
        return npc.state() == Agent.State.ACTIVE;
      }
      if (kind != CompiledWorkflow.Kind.CALL && yes == (kind == CompiledWorkflow.Kind.UNTIL)) {
        next = instruction.target();
      }
    }
    return false;
  }
}
