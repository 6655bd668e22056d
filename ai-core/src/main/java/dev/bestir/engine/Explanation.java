package dev.bestir.engine;

import dev.bestir.domain.Rank;
import dev.bestir.engine.internal.ExplanationText;
import dev.bestir.fact.Key;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an agent is doing and why, as data; {@code toString} gives it as text. Times are
 * milliseconds of game time, and {@link Key#NONE} where there is none. Text that doesn't apply is
 * "".
 *
 * @param goal the running goal
 * @param order what the agent was ordered to do
 * @param goals every goal of the archetype, the running one first and then the strongest
 * @param plan the running step and those that follow
 * @param tree the nodes of the running step's tree, depth first
 * @param facts every fact that the agent can read
 * @param cells the value of each per-agent cell that its domains declared, by name
 * @param claims the claims that it holds
 * @param setAside the actions that the planner is leaving out for now
 * @param lastFailure the latest step that failed, or null
 * @param history the last three steps that ended, the latest first
 */
public record Explanation(
    long entity,
    String archetype,
    Agent.State state,
    Detail detail,
    long now,
    String goal,
    String order,
    List<Goal> goals,
    List<Step> plan,
    List<TreeNode> tree,
    List<Fact> facts,
    Map<String, String> cells,
    List<String> claims,
    List<Event> setAside,
    @Nullable Event lastFailure,
    List<Event> history) {
  /** Why a goal is, or isn't, the running one. */
  public enum Verdict {
    RUNNING,
    /** It would win, and will be planned for on the agent's next turn. */
    NEXT,
    OUTSCORED,
    UNAVAILABLE,
    ALREADY_TRUE,
    SWITCHED_OFF,
    /** It is resting, or backing off after a fault, until a time. */
    SET_ASIDE,
    NO_PLAN,
    SEARCH_LIMIT
  }

  /**
   * One goal's standing.
   *
   * @param factors what the score is made of, from the priority on
   * @param until when a shelved goal may be tried again
   * @param why the false condition, or what nothing can meet and the chain that needed it
   */
  public record Goal(
      String name,
      Rank rank,
      double score,
      List<Factor> factors,
      Verdict verdict,
      long until,
      List<String> why) {}

  /**
   * One part of a score.
   *
   * @param input what it was worked out from
   * @param value what it multiplies the score by, or for "running" adds to it
   */
  public record Factor(String name, String input, double value) {}

  /**
   * One step of a plan.
   *
   * @param arguments its parameters' values
   * @param cost what the search took it to cost
   * @param because its preconditions, each with the fact or the earlier step that meets it
   * @param alternatives a template's other candidates, each with its cost or what rules it out
   */
  public record Step(
      String action,
      String arguments,
      double cost,
      List<String> because,
      List<String> alternatives) {}

  /**
   * One node of a tree.
   *
   * @param startedAt when a running leaf started
   * @param wakesAt the time that it is waiting for
   */
  public record TreeNode(int depth, String label, boolean running, long startedAt, long wakesAt) {}

  /**
   * One fact.
   *
   * @param scope "agent", "world" or a group's kind, with ": not a member" if it is in none
   * @param writer "belief", "sense", "drive", "profile", "host" or "parameter"
   */
  public record Fact(String key, String value, String scope, String writer, long expiresAt) {}

  /**
   * What became of an action.
   *
   * @param time when it ended, or until when it is set aside
   * @param note the condition, effect or arguments concerned
   */
  public record Event(long time, String action, Reason reason, String note) {}

  @Override
  public String toString() {
    return ExplanationText.of(this);
  }
}
