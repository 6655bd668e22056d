package dev.bestir.dialogue;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;
import java.util.List;

/** Puts an agent's explanation into a sentence or two of its own. */
final class GoalNarrator {
  private static final int STEPS_TOLD = 3;

  private GoalNarrator() {}

  static String of(DialogueHost host, Agent npc, Explanation why, boolean past) {
    if (why.goal().isEmpty()) {
      return past
          ? "I was doing nothing, because nothing needed doing."
          : "I'm doing nothing, because nothing needs doing.";
    }
    String goal = PlainText.spoken(why.goal());
    List<String> steps =
        why.plan().stream()
            .map(step -> PlainText.spoken(step.action()))
            .filter(step -> !step.equals(goal))
            .distinct()
            .limit(STEPS_TOLD)
            .toList();
    String plan = steps.isEmpty() ? "" : ": " + String.join(", then ", steps);
    String motive =
        why.plan().isEmpty() || !why.order().isEmpty()
            ? ""
            : PlainText.name(host.motive(npc, why.goal()));
    return (past ? "I was out to " : "I'm out to ")
        + goal
        + plan
        + ". That's because "
        + reason(why, motive.isEmpty())
        + (motive.isEmpty() ? "." : " (" + motive + ").");
  }

  private static String reason(Explanation why, boolean fromScore) {
    if (!why.order().isEmpty()) {
      return "I was told to";
    }
    String rival =
        why.goals().stream()
            .filter(goal -> goal.verdict() == Explanation.Verdict.OUTSCORED)
            .findFirst()
            .map(
                goal ->
                    "I'd rather "
                        + PlainText.spoken(why.goal())
                        + " than "
                        + PlainText.spoken(goal.name()))
            .orElse("nothing else needs me now");
    return why.goals().stream()
        .filter(goal -> goal.verdict() == Explanation.Verdict.RUNNING)
        .flatMap(goal -> goal.factors().stream().skip(1))
        .filter(
            factor -> fromScore && !factor.input().isEmpty() && !factor.name().equals("running"))
        .findFirst()
        .map(
            factor ->
                "my "
                    + PlainText.spoken(factor.name())
                    + " is "
                    + factor.input()
                    + ", and "
                    + rival)
        .orElse(rival);
  }
}
