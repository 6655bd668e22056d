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
final class Jobs {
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

  private final Desk desk;

  /** A job while it is being advanced. */
  private static final class Run {
    final List<Workflow.Instruction> instructions;
    final long asker;
    final List<String> lines;
    int next;

    /** How far it has ever got. Steps before that are being repeated, and say nothing. */
    int furthest;

    int order;
    String promise = "";
    boolean didSomething;

    Run(List<Step> steps, long asker, List<String> lines) {
      this.instructions = new Workflow(steps).instructions;
      this.asker = asker;
      this.lines = lines;
    }
  }

  Jobs(Desk desk) {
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
  boolean start(Agent npc, long asker, List<Step> steps, long seconds, List<String> lines)
      throws Refusal {
    Run run = new Run(steps, asker, lines);
    try {
      if (!advance(npc, run, false)) {
        return false;
      }
    } catch (Refusal refusal) {
      if (!run.didSomething) {
        throw refusal;
      }
      lines.add(refusal.words());
      return false;
    }
    Context mind = desk.mind(npc);
    if (has(mind) && ROW.get(mind, 0, ASKER) != asker) {
      desk.tell(
          npc.entity(),
          ROW.get(mind, 0, ASKER),
          "I've been asked for something else, and must leave yours.");
    } else if (has(mind)) {
      lines.add(0, "That's instead of what you asked before.");
    }
    cancel(npc);
    desk.matches.abandon(npc.entity());
    ROW.add(mind);
    ROW.set(mind, 0, ASKER, asker);
    ROW.set(
        mind,
        0,
        DEADLINE,
        mind.now() + 1000 * (seconds <= 0 ? USUAL_SECONDS : Math.min(seconds, MOST_SECONDS)));
    STEPS.set(mind, StepsJson.write(steps).toString());
    desk.agenda.dueBy(mind, store(mind, run));
    return true;
  }

  /** Runs instructions, and returns true if it stops to wait, or false at the end. */
  private boolean advance(Agent npc, Run run, boolean afterOrder) throws Refusal {
    boolean mayLap = afterOrder;
    while (run.next < run.instructions.size() && npc.state() == Agent.State.ACTIVE) {
      Workflow.Instruction instruction = run.instructions.get(run.next++);
      Workflow.Kind kind = instruction.kind();
      boolean fresh = run.next > run.furthest;
      run.furthest = Math.max(run.furthest, run.next);
      if (kind == Workflow.Kind.JUMP || kind == Workflow.Kind.REPEAT) {
        run.next = instruction.target();
        if (kind == Workflow.Kind.REPEAT && !mayLap) {
          return true;
        }
        mayLap &= kind == Workflow.Kind.JUMP;
        continue;
      }
      Boundary.Result result = desk.boundary.run(instruction.call(), npc.entity(), run.asker);
      run.didSomething |= result.wasDeed();
      boolean yes = result.outcome().isYes() != instruction.call().negated();
      if (kind == Workflow.Kind.UNTIL ? yes : fresh) {
        run.lines.add(result.outcome().words());
      }
      if (result.order() != 0) {
        run.order = result.order();
        run.promise = result.outcome().words();
        return npc.state() == Agent.State.ACTIVE;
      }
      if (kind != Workflow.Kind.CALL && yes == (kind == Workflow.Kind.UNTIL)) {
        run.next = instruction.target();
      }
    }
    return false;
  }

  private static long store(Context mind, Run run) {
    ROW.set(mind, 0, NEXT, run.next);
    ROW.set(mind, 0, FURTHEST, run.furthest);
    PROMISE.set(mind, Text.clean(run.promise));
    ROW.set(mind, 0, ORDER, run.order);
    ROW.set(mind, 0, RESUME_AT, run.order == 0 ? mind.now() + LAP_MILLIS : Key.NONE);
    return dueAt(mind);
  }

  private static long dueAt(Context mind) {
    long deadline = ROW.get(mind, 0, DEADLINE);
    return ROW.get(mind, 0, ORDER) == 0
        ? Math.min(deadline, ROW.get(mind, 0, RESUME_AT))
        : deadline;
  }

  /**
   * Moves the NPC's job on if it can, and returns when to look again, or {@link Long#MAX_VALUE}.
   */
  long review(Agent npc) {
    Context mind = desk.mind(npc);
    if (!has(mind)) {
      return Long.MAX_VALUE;
    }
    long asker = ROW.get(mind, 0, ASKER);
    int order = ROW.get(mind, 0, ORDER);
    Reason ending = order == 0 ? null : npc.orderOutcome(order);
    List<String> lines = new ArrayList<>();
    long next = Long.MAX_VALUE;
    if (asker == Key.NONE || npc.state() == Agent.State.DYING) {
      cancel(npc);
    } else if (npc.state() != Agent.State.ACTIVE) {
      next = mind.now() + LAP_MILLIS;
    } else if (ending != null && !ending.equals(Reason.DONE)) {
      cancel(npc);
      // Only a later order makes the engine forget one.
      Reason why = ending.equals(Reason.FORGOTTEN) ? Reason.NEW_ORDER : ending;
      lines.add("I couldn't finish that: " + why + ".");
    } else if (mind.now() >= ROW.get(mind, 0, DEADLINE)) {
      cancel(npc);
      lines.add("Time is up, so I'm leaving that.");
    } else {
      next = ending == null && mind.now() < dueAt(mind) ? dueAt(mind) : resume(npc, mind, lines);
    }
    lines.forEach(line -> desk.tell(npc.entity(), asker, line));
    return next;
  }

  private long resume(Agent npc, Context mind, List<String> lines) {
    try {
      Run run = new Run(StepsJson.read(STEPS.get(mind)), ROW.get(mind, 0, ASKER), lines);
      run.next = ROW.get(mind, 0, NEXT);
      run.furthest = ROW.get(mind, 0, FURTHEST);
      if (advance(npc, run, ROW.get(mind, 0, ORDER) != 0)) {
        return store(mind, run);
      }
      lines.add(Voice.of(mind).finished);
    } catch (Refusal refusal) {
      lines.add(refusal.words());
    }
    forget(mind);
    return Long.MAX_VALUE;
  }

  /** Ends the NPC's job, if it has one, and the order that it gave. */
  void cancel(Agent npc) {
    Context mind = desk.mind(npc);
    int order = has(mind) ? ROW.get(mind, 0, ORDER) : 0;
    forget(mind);
    if (order != 0 && npc.orderOutcome(order) == null) {
      npc.cancelOrder();
    }
  }

  private static void forget(Context mind) {
    ROW.clear(mind);
    STEPS.set(mind, "");
    PROMISE.set(mind, "");
  }

  String describe(Agent npc) {
    Context mind = desk.mind(npc);
    String asker = Text.name(desk.host.nameOf(ROW.get(mind, 0, ASKER)));
    String because =
        asker.isEmpty() ? ", because I was asked to." : ", because " + asker + " asked me to.";
    if (ROW.get(mind, 0, ORDER) == 0) {
      return "I'm keeping at something" + because;
    }
    if (!PROMISE.get(mind).isEmpty()) {
      return PROMISE.get(mind).replaceFirst("[.!]+$", "") + because;
    }
    try {
      Step.Call call =
          new Workflow(StepsJson.read(STEPS.get(mind)))
              .instructions
              .get(ROW.get(mind, 0, NEXT) - 1)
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
      return "I'm out to " + Text.spoken(call.name()) + arguments + because;
    } catch (Refusal unreadable) {
      return "I'm on an errand" + because;
    }
  }
}
