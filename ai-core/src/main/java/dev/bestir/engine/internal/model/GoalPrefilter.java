package dev.bestir.engine.internal.model;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.tree.internal.store.BitTest;
import java.util.Arrays;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;

/**
 * A fast path for goal selection: it rules goals out by comparing a few bits of the agent's record,
 * without evaluating their conditions. It never rules out a goal that scoring would accept, and
 * leaves undecided what it can't test. A set of goals is one long, so only an archetype's first 64
 * goals are filtered.
 */
public final class GoalPrefilter {
  /** A test is a word, a mask, some bits, and the goals ruled out if those match and if not. */
  private static final int STRIDE = 5;

  /** More conditions of one goal would cost more to test than they save. */
  private static final int MOST_CONDITIONS = 2;

  private final RecordSchema schema;
  private final long[] always;
  private final long[] unlessRunning;
  private final long byOrderOnly;

  /** The goals that have a strength whenever they are running and not ruled out. */
  private final long fullyTested;

  /** For each goal, those that may be as strong while it runs. */
  private final long[] rivals;

  GoalPrefilter(CompiledGoal[] goals, RecordSchema schema) {
    this.schema = schema;
    LongArrayList standing = new LongArrayList();
    LongArrayList starting = new LongArrayList();
    long ordered = 0;
    long tested = 0;
    for (CompiledGoal goal : goals) {
      if (goal.definition.byOrderOnly) {
        ordered |= goal.bit;
        continue;
      }
      require(goal.starts, goal.bit, starting);
      boolean covered =
          require(goal.available, goal.bit, standing)
              && requireUnmet(goal.wants, goal.bit, standing);
      tested |= covered && goal.hasFixedScore() && goal.priority > 0 ? goal.bit : 0;
    }
    always = standing.toArray();
    unlessRunning = starting.toArray();
    byOrderOnly = ordered;
    fullyTested = tested;
    rivals = goals.length < Long.SIZE ? rivalsAmong(goals) : new long[0];
  }

  private static long[] rivalsAmong(CompiledGoal[] goals) {
    return Arrays.stream(goals)
        .mapToLong(
            running ->
                Arrays.stream(goals)
                    .filter(other -> other != running && other.mayOutweigh(running))
                    .mapToLong(other -> other.bit)
                    .sum())
        .toArray();
  }

  /** Adds tests that rule a goal out when a condition fails, and returns whether those are all. */
  private boolean require(ConditionDef[] conditions, long goal, LongArrayList tests) {
    boolean all = conditions.length <= MOST_CONDITIONS;
    for (int i = 0; i < Math.min(conditions.length, MOST_CONDITIONS); i++) {
      if (conditions[i] instanceof ConditionDef.Constant test) {
        all &= require(test, goal, tests);
      } else {
        all = false;
      }
    }
    return all;
  }

  private boolean require(ConditionDef.Constant test, long goal, LongArrayList tests) {
    FactSlot fact = schema.fact(test.key);
    BitTest equal = BitTest.equal(test.key, test.operand, schema.layout);
    if (test.op == ConditionDef.Op.EQUAL && equal.mask() != 0) {
      tests.addAll(equal.word(), equal.mask(), equal.bits(), 0, goal);
      return true;
    }
    if (test.op == ConditionDef.Op.NOT_EQUAL && equal.mask() != 0) {
      tests.addAll(equal.word(), equal.mask(), 0, goal, 0);
      tests.addAll(equal.word(), equal.mask(), equal.bits(), goal, 0);
      return true;
    }
    if (test.op == ConditionDef.Op.KNOWN && fact.slot != null && fact.isUnknownWhenEmpty()) {
      tests.addAll(fact.slot.word(), fact.slot.mask() << fact.slot.shift(), 0, goal, 0);
      return fact.plain != null;
    }
    return false;
  }

  private boolean requireUnmet(ConditionDef[] wants, long goal, LongArrayList tests) {
    BitTest met = wants.length == 1 ? BitTest.of(wants[0], schema.layout) : null;
    if (met == null || met.mask() == 0) {
      return wants.length == 0;
    }
    tests.addAll(met.word(), met.mask(), met.bits(), goal, 0);
    return true;
  }

  /** Returns goals that have no strength, given the bit of the running one. */
  public long ruledOut(long[] record, long running) {
    return byOrderOnly | failed(always, record) | (failed(unlessRunning, record) & ~running);
  }

  /**
   * Returns whether the running goal passes, and every goal that could outscore it is ruled out.
   */
  public boolean leavesUncontested(long[] record, CompiledGoal running) {
    return rivals.length > 0
        && (~ruledOut(record, running.bit) & contenders(running)) == running.bit;
  }

  /** Returns a running goal and those that may be as strong, for fewer than 64 goals. */
  public long contenders(CompiledGoal running) {
    return rivals[Long.numberOfTrailingZeros(running.bit)] | running.bit;
  }

  public boolean testsFully(CompiledGoal goal) {
    return (fullyTested & goal.bit) != 0;
  }

  private static long failed(long[] tests, long[] record) {
    long goals = 0;
    for (int at = 0; at + STRIDE <= tests.length; at += STRIDE) {
      long differs = (record[(int) tests[at]] & tests[at + 1]) ^ tests[at + 2];
      long ifNot = (differs | -differs) >> 63;
      goals |= (tests[at + 3] & ~ifNot) | (tests[at + 4] & ifNot);
    }
    return goals;
  }
}
