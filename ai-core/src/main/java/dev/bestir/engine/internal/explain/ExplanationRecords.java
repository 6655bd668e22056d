package dev.bestir.engine.internal.explain;

import dev.bestir.domain.Rank;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.Lens;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The records behind an {@link Explanation}. They aren't exported, so that they can grow. */
public final class ExplanationRecords {
  private ExplanationRecords() {}

  public record Root(
      long entity,
      String archetype,
      Agent.State state,
      Detail detail,
      long now,
      String goal,
      String order,
      List<Explanation.Goal> goals,
      List<Explanation.Step> plan,
      List<Explanation.TreeNode> tree,
      List<Explanation.Fact> facts,
      Map<String, String> cells,
      List<String> claims,
      List<Explanation.Event> setAside,
      Explanation.@Nullable Event lastFailure,
      List<Explanation.Event> history,
      List<Lens.Panel> notes,
      String reason)
      implements Explanation {
    @Override
    public String toString() {
      return ExplanationText.of(this);
    }
  }

  public record Goal(
      String name,
      Rank rank,
      double score,
      List<Explanation.Factor> factors,
      Explanation.Verdict verdict,
      long until,
      List<String> why,
      String summary)
      implements Explanation.Goal {}

  public record Factor(String name, String input, double value) implements Explanation.Factor {}

  public record Step(
      String action,
      String arguments,
      double cost,
      int repeats,
      List<String> because,
      List<String> alternatives)
      implements Explanation.Step {}

  public record TreeNode(int depth, String label, boolean running, long startedAt, long wakesAt)
      implements Explanation.TreeNode {}

  public record Fact(String key, String value, String scope, String writer, long expiresAt)
      implements Explanation.Fact {}

  public record Event(long time, String action, Reason reason, String note)
      implements Explanation.Event {}
}
