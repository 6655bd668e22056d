package dev.bestir.engine.internal.explain;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.state.ActionBackoff;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.BackoffRows;
import dev.bestir.tree.Reason;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** Says in words why an action is left out, and what its step ended for. */
final class BackoffText {
  private BackoffText() {}

  /** Returns what follows the action's name, for a row of {@link BackoffRows}. */
  static String of(AgentState agent, int row, CompiledAction action) {
    Reason reason = ActionBackoff.reasonOf(agent, row);
    String note = note(action, reason, BackoffRows.ROWS.get(agent, row, BackoffRows.NOTE));
    String detail = note.isEmpty() ? "" : " (" + note + ")";
    if (!BackoffRows.ROWS.get(agent, row, BackoffRows.WAITING)) {
      return "is set aside: " + reason + detail;
    }
    return reason.equals(Reason.FAILED)
        ? "is waiting for a change in "
            + Arrays.stream(action.conditions.checks)
                .map(Object::toString)
                .distinct()
                .collect(Collectors.joining(", "))
        : "is waiting: " + reason + detail;
  }

  /** Returns the condition, effect or claim that a reason's note refers to, or "". */
  static String note(CompiledAction action, Reason reason, int index) {
    Object[] subjects =
        Map.<Reason, Object[]>of(
                Reason.PRECONDITION, action.requires,
                Reason.INTERRUPTED, action.interruptions,
                Reason.EFFECT_MISSING, action.expectedEffects,
                Reason.CLAIM_TAKEN,
                    Arrays.stream(action.claims).map(ActionDef.ClaimNeed::kind).toArray())
            .get(reason);
    return subjects == null || index < 0 || index >= subjects.length
        ? ""
        : subjects[index].toString();
  }
}
