package dev.bestir.dialogue;

import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs workflows. An NPC has one at most, kept in its cells. A request runs until it must wait, for
 * an order or for a loop's next lap, and only then takes the place of the NPC's job: so a question
 * can be answered, or a request refused, in the middle of another.
 */
final class WorkflowRunner {
  private static final long USUAL_SECONDS = 600;
  private static final long MOST_SECONDS = 3600;
  private static final long LAP_MILLIS = 1000;

  private static final Cell.OfInt NEXT = Cell.ofInt("next");
  private static final Cell.OfLong ASKER = Cell.ofEntity("asker");
  private static final Cell.OfInt ORDER = Cell.ofInt("order");
  private static final Cell.OfLong RESUME_AT = Cell.ofTime("resume_at");
  private static final Cell.OfLong DEADLINE = Cell.ofTime("deadline");
  private static final Cell.OfInt FURTHEST = Cell.ofInt("furthest");
  static final Table ROW =
      Table.of("job", 1, NEXT, ASKER, ORDER, RESUME_AT, DEADLINE, FURTHEST).perAgent();
  static final Cell.OfText STEPS = Cell.ofText("job_steps").perAgent();

  /** What the NPC said of the step that is under way, if anything. */
  static final Cell.OfText PROMISE = Cell.ofText("job_promise").perAgent();

  private final DialogueWiring desk;

  /** A job while it is being advanced. */
  private static final class Run {
    final List<CompiledWorkflow.Instruction> instructions;
    final long asker;
    final List<String> lines;
    int next;

    /** How far it has ever got. Steps before that are being repeated, and say nothing. */
    int furthest;

    int order;
    String promise = "";
    boolean didSomething;

    Run(List<RequestStep> steps, long asker, List<String> lines) {
      this.instructions = new CompiledWorkflow(steps).instructions;
      this.asker = asker;
      this.lines = lines;
    }
  }

  WorkflowRunner(DialogueWiring desk) {
    this.desk = desk;
  }

  static boolean has(Context npc) {
    return ROW.size(npc) > 0;
  }

  /**
   * Starts steps that have been checked, and returns whether they are still under way.
   *
   * @param lines gains what there is to tell
   * @throws Refusal only if no deed was done
   */
  boolean start(Agent npc, long asker, List<RequestStep> steps, long seconds, List<String> lines)
      throws RefusalException {
    Run run = new Run(steps, asker, lines);
    try {
      if (!advance(npc, run, false)) {
        return false;
      }
    } catch (RefusalException refusal) {
      if (!run.didSomething) {
        throw refusal;
      }
      lines.add(refusal.words());
      return false;
    }
    Context context = desk.mind(npc);
    if (has(context) && ROW.get(context, 0, ASKER) != asker) {
      desk.tell(
          npc.entity(),
          ROW.get(context, 0, ASKER),
          "I've been asked for something else, and must leave yours.");
    } else if (has(context)) {
      lines.add(0, "That's instead of what you asked before.");
    }
    cancel(npc);
    desk.matches.abandon(npc.entity());
    ROW.add(context);
    ROW.set(context, 0, ASKER, asker);
    ROW.set(
        context,
        0,
        DEADLINE,
        context.now() + 1000 * (seconds <= 0 ? USUAL_SECONDS : Math.min(seconds, MOST_SECONDS)));
    STEPS.set(context, StepsJson.write(steps).toString());
    desk.agenda.dueBy(context, store(context, run));
    return true;
  }

  /** Runs instructions, and returns true if it stops to wait, or false at the end. */
  private boolean advance(Agent npc, Run run, boolean afterOrder) throws RefusalException {
    boolean mayLap = afterOrder;
    while (run.next < run.instructions.size() && npc.state() == Agent.State.ACTIVE) {
      CompiledWorkflow.Instruction instruction = run.instructions.get(run.next++);
      CompiledWorkflow.Kind kind = instruction.kind();
      boolean fresh = run.next > run.furthest;
      run.furthest = Math.max(run.furthest, run.next);
      if (kind == CompiledWorkflow.Kind.JUMP || kind == CompiledWorkflow.Kind.REPEAT) {
        run.next = instruction.target();
        if (kind == CompiledWorkflow.Kind.REPEAT && !mayLap) {
          return true;
        }
        mayLap &= kind == CompiledWorkflow.Kind.JUMP;
        continue;
      }
      RequestValidator.Result result =
          desk.boundary.run(instruction.call(), npc.entity(), run.asker);
      run.didSomething |= result.wasDeed();
      boolean yes = result.outcome().isYes() != instruction.call().negated();
      if (kind == CompiledWorkflow.Kind.UNTIL ? yes : fresh) {
        run.lines.add(result.outcome().words());
      }
      if (result.order() != 0) {
        run.order = result.order();
        run.promise = result.outcome().words();
        return npc.state() == Agent.State.ACTIVE;
      }
      if (kind != CompiledWorkflow.Kind.CALL && yes == (kind == CompiledWorkflow.Kind.UNTIL)) {
        run.next = instruction.target();
      }
    }
    return false;
  }

  private static long store(Context context, Run run) {
    ROW.set(context, 0, NEXT, run.next);
    ROW.set(context, 0, FURTHEST, run.furthest);
    PROMISE.set(context, PlainText.clean(run.promise));
    ROW.set(context, 0, ORDER, run.order);
    ROW.set(context, 0, RESUME_AT, run.order == 0 ? context.now() + LAP_MILLIS : Key.NONE);
    return dueAt(context);
  }

  private static long dueAt(Context context) {
    long deadline = ROW.get(context, 0, DEADLINE);
    return ROW.get(context, 0, ORDER) == 0
        ? Math.min(deadline, ROW.get(context, 0, RESUME_AT))
        : deadline;
  }

  /**
   * Moves the NPC's job on if it can, and returns when to look again, or {@link Long#MAX_VALUE}.
   */
  long review(Agent npc) {
    Context context = desk.mind(npc);
    if (!has(context)) {
      return Long.MAX_VALUE;
    }
    long asker = ROW.get(context, 0, ASKER);
    int order = ROW.get(context, 0, ORDER);
    Reason ending = order == 0 ? null : npc.orderOutcome(order);
    List<String> lines = new ArrayList<>();
    long next = Long.MAX_VALUE;
    if (asker == Key.NONE || npc.state() == Agent.State.DYING) {
      cancel(npc);
    } else if (npc.state() != Agent.State.ACTIVE) {
      next = context.now() + LAP_MILLIS;
    } else if (ending != null && !ending.equals(Reason.DONE)) {
      cancel(npc);
      // Only a later order makes the engine forget one.
      Reason why = ending.equals(Reason.FORGOTTEN) ? Reason.NEW_ORDER : ending;
      lines.add("I couldn't finish that: " + why + ".");
    } else if (context.now() >= ROW.get(context, 0, DEADLINE)) {
      cancel(npc);
      lines.add("Time is up, so I'm leaving that.");
    } else {
      next =
          ending == null && context.now() < dueAt(context)
              ? dueAt(context)
              : resume(npc, context, lines);
    }
    lines.forEach(line -> desk.tell(npc.entity(), asker, line));
    return next;
  }

  private long resume(Agent npc, Context context, List<String> lines) {
    try {
      Run run = new Run(StepsJson.read(STEPS.get(context)), ROW.get(context, 0, ASKER), lines);
      run.next = ROW.get(context, 0, NEXT);
      run.furthest = ROW.get(context, 0, FURTHEST);
      if (advance(npc, run, ROW.get(context, 0, ORDER) != 0)) {
        return store(context, run);
      }
      lines.add(SpeakingStyle.of(context).finished);
    } catch (RefusalException refusal) {
      lines.add(refusal.words());
    }
    forget(context);
    return Long.MAX_VALUE;
  }

  /** Ends the NPC's job, if it has one, and the order that it gave. */
  void cancel(Agent npc) {
    Context context = desk.mind(npc);
    int order = has(context) ? ROW.get(context, 0, ORDER) : 0;
    forget(context);
    if (order != 0 && npc.orderOutcome(order) == null) {
      npc.cancelOrder();
    }
  }

  private static void forget(Context context) {
    ROW.clear(context);
    STEPS.set(context, "");
    PROMISE.set(context, "");
  }

  String describe(Agent npc) {
    Context context = desk.mind(npc);
    String asker = PlainText.name(desk.host.nameOf(ROW.get(context, 0, ASKER)));
    String because =
        asker.isEmpty() ? ", because I was asked to." : ", because " + asker + " asked me to.";
    if (ROW.get(context, 0, ORDER) == 0) {
      return "I'm keeping at something" + because;
    }
    if (!PROMISE.get(context).isEmpty()) {
      return PROMISE.get(context).replaceFirst("[.!]+$", "") + because;
    }
    try {
      RequestStep.Call call =
          new CompiledWorkflow(StepsJson.read(STEPS.get(context)))
              .instructions
              .get(ROW.get(context, 0, NEXT) - 1)
              .call();
      String arguments =
          call.arguments().isEmpty()
              ? ""
              : " ("
                  + String.join(
                      ", ",
                      call.arguments().values().stream()
                          .map(name -> name.equals("me") && !asker.isEmpty() ? asker : name)
                          .toList())
                  + ")";
      return "I'm out to " + PlainText.spoken(call.name()) + arguments + because;
    } catch (RefusalException unreadable) {
      return "I'm on an errand" + because;
    }
  }
}
