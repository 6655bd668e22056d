package dev.bestir.engine.internal.explain;

import dev.bestir.engine.Decision;
import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.GoalEnding;
import dev.bestir.engine.internal.model.ReasonCondition;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.DecisionCause;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.ConditionWording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Puts a {@link DecisionCause} into words. It reads no agent, so it can do that at any later time.
 */
public final class DecisionText {
  private final Archetype archetype;
  private final long cause;
  private final int trace;
  private int answersLeft;

  private DecisionText(Archetype archetype, long cause) {
    this.archetype = archetype;
    this.cause = cause;
    this.trace = DecisionCause.trace(cause);
    this.answersLeft = Math.max(0, 31 - Integer.numberOfLeadingZeros(trace));
  }

  public static Decision of(AgentState agent) {
    return of(agent.archetype, agent.goal(), DecisionCause.of(agent));
  }

  public static Decision of(Archetype archetype, @Nullable CompiledGoal goal, long cause) {
    if (cause == DecisionCause.NONE) {
      return goal == null
          ? new Worded("", "", "it has not taken one up yet", List.of())
          : new Worded(goal.name, "", "it was doing that when it was saved", List.of());
    }
    return new DecisionText(archetype, cause).build(goal);
  }

  private Decision build(@Nullable CompiledGoal goal) {
    CompiledGoal previous = archetype.goal(DecisionCause.previous(cause));
    CompiledGoal rival = archetype.goal(DecisionCause.rival(cause));
    List<String> parts = new ArrayList<>();
    if (goal != null) {
      parts.add(
          DecisionCause.isOrdered(cause)
              ? "it was ordered to"
              : grounds(goal, grounds -> why(grounds.condition(), grounds.holds())));
    }
    if (previous != null
        && (previous != goal || DecisionCause.ending(cause) == GoalEnding.ORDER_ENDED)) {
      parts.add(ending(previous));
    }
    if (rival != null && rival != previous) {
      parts.add(
          DecisionCause.rivalWasStuck(cause)
              ? "it could not start " + rival.name
              : rival.name + " mattered less");
    }
    if (parts.isEmpty()) {
      parts.add("its profile changed");
    }
    return new Worded(
        goal == null ? "" : goal.name,
        previous == null ? "" : previous.name,
        parts.get(0),
        parts.subList(1, parts.size()));
  }

  /** Returns what speaks for a goal. */
  static String grounds(CompiledGoal goal, Function<ReasonCondition, String> words) {
    String text = goal.grounds == null ? "" : words.apply(goal.grounds);
    if (!text.isEmpty()) {
      return text;
    }
    return goal.considerations.length > 0
        ? "its " + goal.considerations[0].name.replace('_', ' ') + " calls for that"
        : "nothing else is more pressing";
  }

  private String ending(CompiledGoal previous) {
    String name = previous.name;
    int failed = DecisionCause.failedCondition(cause);
    return switch (DecisionCause.ending(cause)) {
      case NO_GOAL, FINISHED -> name + " was done";
      case UNAVAILABLE ->
          "it dropped "
              + name
              + (failed < Math.min(DecisionCause.NO_CONDITION, previous.available.length)
                  ? ", as " + why(previous.available[failed], false)
                  : "");
      case SWITCHED_OFF -> "the host switched " + name + " off";
      case UNWANTED -> "it no longer wanted " + name;
      case OUTSCORED -> name + " mattered less";
      case STUCK -> "it could not go on with " + name;
      case ORDER_CAME -> "the order ended " + name;
      case ORDER_ENDED ->
          DecisionCause.isOrdered(cause)
              ? "its order for " + name + " had ended"
              : "its order had ended";
      case RESET -> "the host reset it during " + name;
      case FAULT -> "code threw during " + name;
      case INACTIVE -> inactivity() + " during " + name;
      case RELOADED -> "its profile changed during " + name;
      case PLAN_LOST -> "a load dropped its plan for " + name;
      case CLAIM_LOST -> "another held what " + name + " needs";
    };
  }

  private String inactivity() {
    return switch (DecisionCause.state(cause)) {
      case PLAYER_CONTROLLED -> "a player took control";
      case SUSPENDED -> "it was suspended";
      case DYING -> "it died";
      case DETACHED -> "it left the engine";
      case ACTIVE -> "the host changed its state";
    };
  }

  /** Gives the formula where the trace had no room for the answers. */
  private String why(ConditionDef check, boolean holds) {
    int before = answersLeft;
    String text =
        ConditionWording.why(
            check, holds, left -> --answersLeft >= 0 && ((trace >> answersLeft) & 1) == 1);
    return answersLeft >= 0 || answersLeft == before ? text : check + " is " + holds;
  }

  /** A decision in words. */
  public record Worded(String goal, String previous, String reason, List<String> details)
      implements Decision {
    public Worded {
      details = List.copyOf(details);
    }

    @Override
    public String toString() {
      return (goal.isEmpty() ? "No goal" : goal)
          + ", because "
          + reason
          + (details.isEmpty() ? "" : "; " + String.join("; ", details));
    }
  }
}
