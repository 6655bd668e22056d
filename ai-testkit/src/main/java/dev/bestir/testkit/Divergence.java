package dev.bestir.testkit;

/**
 * The first decision in which the two sides of a {@link ProfileComparison} differ: an agent took up
 * a goal or started a step on one side, and didn't on the other.
 *
 * @param seed the seed of the runs
 * @param millis the game time at the end of that tick
 * @param entity the agent; of several in one tick, the one with the lowest id
 */
public record Divergence(long seed, long millis, long entity, Choice before, Choice after) {
  /**
   * What the agent did on one side. Text that doesn't apply is "".
   *
   * @param archetype its archetype, or "" if this side has no such agent
   * @param action the step that it started or was running
   * @param fresh whether it decided in this tick, and wasn't just carrying on
   * @param reason why it took up its goal, as recorded at the time
   * @param whyNot why it isn't pursuing the goal that it has on the other side
   */
  public record Choice(
      String archetype, String goal, String action, boolean fresh, String reason, String whyNot) {}
}
