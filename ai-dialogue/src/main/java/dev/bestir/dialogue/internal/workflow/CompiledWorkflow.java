package dev.bestir.dialogue.internal.workflow;

import dev.bestir.dialogue.internal.capability.RequestStep;
import java.util.ArrayList;
import java.util.List;

/**
 * A request's steps as a flat list of instructions, so that its progress is one index. That index
 * is saved, so the same steps must always compile to the same list.
 */
final class CompiledWorkflow {
  final List<Instruction> instructions = new ArrayList<>();

  enum Kind {
    CALL,
    /** Asks a question, and jumps if the answer is no. */
    IF,
    /** Asks a question, and jumps if the answer is yes. */
    UNTIL,
    JUMP,
    /** Jumps back to a loop's condition. */
    REPEAT
  }

  record Instruction(Kind kind, RequestStep.Call call, int target) {}

  CompiledWorkflow(List<RequestStep> steps) {
    add(steps);
  }

  private void add(List<RequestStep> steps) {
    for (RequestStep step : steps) {
      if (step instanceof RequestStep.Choice choice) {
        int test = add(Kind.IF, choice.test(), 0);
        add(choice.then());
        int skip = add(Kind.JUMP, choice.test(), 0);
        jumpHere(test);
        add(choice.otherwise());
        jumpHere(skip);
      } else if (step instanceof RequestStep.Loop loop) {
        int test = add(Kind.UNTIL, loop.until(), 0);
        add(loop.body());
        add(Kind.REPEAT, loop.until(), test);
        jumpHere(test);
      } else {
        add(Kind.CALL, (RequestStep.Call) step, 0);
      }
    }
  }

  private int add(Kind kind, RequestStep.Call call, int target) {
    instructions.add(new Instruction(kind, call, target));
    return instructions.size() - 1;
  }

  private void jumpHere(int from) {
    Instruction jump = instructions.get(from);
    instructions.set(from, new Instruction(jump.kind(), jump.call(), instructions.size()));
  }
}
