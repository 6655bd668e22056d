package dev.bestir.dialogue;

import java.util.ArrayList;
import java.util.List;

/** A request's steps laid out flat, so that how far it has got is one number. */
final class Workflow {
  final List<Instruction> instructions = new ArrayList<>();

  enum Kind {
    CALL,
    /** Asks, and jumps on a no. */
    IF,
    /** Asks, and jumps on a yes. */
    UNTIL,
    JUMP,
    /** Jumps back. */
    REPEAT
  }

  record Instruction(Kind kind, Step.Call call, int target) {}

  Workflow(List<Step> steps) {
    add(steps);
  }

  private void add(List<Step> steps) {
    for (Step step : steps) {
      if (step instanceof Step.Choice choice) {
        int test = add(Kind.IF, choice.test(), 0);
        add(choice.then());
        int skip = add(Kind.JUMP, choice.test(), 0);
        jumpHere(test);
        add(choice.otherwise());
        jumpHere(skip);
      } else if (step instanceof Step.Loop loop) {
        int test = add(Kind.UNTIL, loop.until(), 0);
        add(loop.body());
        add(Kind.REPEAT, loop.until(), test);
        jumpHere(test);
      } else {
        add(Kind.CALL, (Step.Call) step, 0);
      }
    }
  }

  private int add(Kind kind, Step.Call call, int target) {
    instructions.add(new Instruction(kind, call, target));
    return instructions.size() - 1;
  }

  private void jumpHere(int from) {
    Instruction jump = instructions.get(from);
    instructions.set(from, new Instruction(jump.kind(), jump.call(), instructions.size()));
  }
}
