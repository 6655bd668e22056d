package dev.bestir.dialogue.internal.talk;

import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.internal.text.Phrasing;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;
import java.util.List;

/**
 * Retells an agent's explanation in the first person: its goal, its plan, and why it chose them.
 */
final class GoalNarrator {
  private static final int STEPS_TOLD = 3;

  private GoalNarrator() {}

  static String describe(DialogueHost host, Agent npc, Explanation why, boolean past) {
    if (why.goal().isEmpty()) {
      return past
          ? "I was doing nothing, because nothing needed doing."
          : "I'm doing nothing, because nothing needs doing.";
    }
    String goal = Phrasing.spoken(why.goal());
    List<String> steps =
        why.plan().stream()
            .map(step -> Phrasing.spoken(step.action()))
            .filter(step -> !step.equals(goal))
            .distinct()
            .limit(STEPS_TOLD)
            .toList();
    String plan = steps.isEmpty() ? "" : ": " + String.join(", then ", steps);
    String motive =
        why.plan().isEmpty() || !why.order().isEmpty()
            ? ""
            : PlainText.cleanName(host.motive(npc, why.goal()));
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
                        + Phrasing.spoken(why.goal())
                        + " than "
                        + Phrasing.spoken(goal.name()))
            .orElse("nothing else needs me now");
    return why.goals().stream()
        .filter(goal -> goal.verdict() == Explanation.Verdict.RUNNING)
        .flatMap(goal -> goal.factors().stream().skip(1))
        .filter(
            factor -> fromScore && !factor.input().isEmpty() && !EngineNames.isRunningBonus(factor))
        .findFirst()
        .map(
            factor ->
                "my " + Phrasing.spoken(factor.name()) + " is " + factor.input() + ", and " + rival)
        .orElse(rival);
  }
}
