package dev.bestir.tree;

import dev.bestir.fact.Condition;
import dev.bestir.fact.RealKey;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.node.ConditionNode;
import dev.bestir.tree.internal.node.CooldownNode;
import dev.bestir.tree.internal.node.DecoratorNode;
import dev.bestir.tree.internal.node.GuardNode;
import dev.bestir.tree.internal.node.LeafNode;
import dev.bestir.tree.internal.node.LoopNode;
import dev.bestir.tree.internal.node.OncePerDayNode;
import dev.bestir.tree.internal.node.ParallelNode;
import dev.bestir.tree.internal.node.PredicateNode;
import dev.bestir.tree.internal.node.RandomSelector;
import dev.bestir.tree.internal.node.RequireNode;
import dev.bestir.tree.internal.node.ResultMapper;
import dev.bestir.tree.internal.node.SequenceOrSelector;
import dev.bestir.tree.internal.node.TimeoutNode;
import dev.bestir.tree.internal.node.UninterruptibleNode;
import dev.bestir.tree.internal.node.WaitNode;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.runtime.TreeSpec;
import dev.bestir.tree.internal.store.Slot;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * Makes trees; import these statically. A method throws IllegalArgumentException for a negative
 * time, a count under 1, or a composite without 1 to 62 children.
 */
public final class Trees {
  private Trees() {}

  /** Runs the children in turn until one fails, and doesn't go back to those that succeeded. */
  public static Tree sequence(Tree... children) {
    return TreeSpec.serial(
        "sequence", children, at -> new SequenceOrSelector(at, Status.FAILURE, false));
  }

  /**
   * As {@link #sequence}, but starts from the first child on every tick. If an earlier child now
   * fails or runs, the one that was running is cancelled, after that child's tick.
   */
  public static Tree reactiveSequence(Tree... children) {
    return TreeSpec.overlapping(
        "reactive sequence", children, at -> new SequenceOrSelector(at, Status.FAILURE, true));
  }

  /** Runs the children in turn until one succeeds, and doesn't go back to those that failed. */
  public static Tree selector(Tree... children) {
    return TreeSpec.serial(
        "selector", children, at -> new SequenceOrSelector(at, Status.SUCCESS, false));
  }

  /**
   * As {@link #selector}, but starts from the first child on every tick. If an earlier child now
   * succeeds or runs, the one that was running is cancelled, after that child's tick.
   */
  public static Tree reactiveSelector(Tree... children) {
    return TreeSpec.overlapping(
        "reactive selector", children, at -> new SequenceOrSelector(at, Status.SUCCESS, true));
  }

  /** Runs the children side by side until all have succeeded. The first failure ends the rest. */
  public static Tree parallelAll(Tree... children) {
    return TreeSpec.overlapping(
        "parallel all", children, at -> new ParallelNode(at, Status.FAILURE));
  }

  /** Runs the children side by side until all have failed. The first success ends the rest. */
  public static Tree parallelAny(Tree... children) {
    return TreeSpec.overlapping(
        "parallel any", children, at -> new ParallelNode(at, Status.SUCCESS));
  }

  /** A selector that tries its children in a random order. */
  public static Tree randomSelector(Tree... children) {
    double[] weights = new double[children.length];
    Arrays.fill(weights, 1);
    return weightedSelector(weights, children);
  }

  /** A selector that draws each child to try by its weight, which is finite and above 0. */
  public static Tree weightedSelector(double[] weights, Tree... children) {
    double[] kept = weights.clone();
    if (kept.length != children.length
        || !Arrays.stream(kept).allMatch(weight -> weight > 0 && Double.isFinite(weight))) {
      throw new IllegalArgumentException("Each child needs one finite weight above 0");
    }
    return TreeSpec.serial("random selector", children, at -> new RandomSelector(at, kept));
  }

  /** Runs the child while the condition holds. Otherwise cancels it and fails. */
  public static Tree guard(Condition condition, Tree child) {
    return TreeSpec.decorator(
        "guard", condition, child, at -> new GuardNode(at, at.watch(condition)));
  }

  /** Swaps the child's success and failure. */
  public static Tree invert(Tree child) {
    return TreeSpec.decorator("invert", "", child, at -> new ResultMapper(at, Status.FAILURE));
  }

  /** Succeeds when the child ends, however it ends. */
  public static Tree succeed(Tree child) {
    return TreeSpec.decorator("succeed", "", child, at -> new ResultMapper(at, Status.SUCCESS));
  }

  /** Runs the child until it has succeeded this many times, and fails when it fails. */
  public static Tree repeat(int times, Tree child) {
    requireCount(times);
    return TreeSpec.decorator(
        "repeat", times, child, at -> new LoopNode(at, Status.SUCCESS, times, null));
  }

  /** Runs the child again and again until it fails; once a tick if it takes no time. */
  public static Tree repeatForever(Tree child) {
    return TreeSpec.decorator(
        "repeat", "for ever", child, at -> new LoopNode(at, Status.SUCCESS, 0, null));
  }

  /** Runs the child until it succeeds, and fails after this many attempts. */
  public static Tree retry(int attempts, Tree child) {
    requireCount(attempts);
    return TreeSpec.decorator(
        "retry", attempts, child, at -> new LoopNode(at, Status.FAILURE, attempts, null));
  }

  /** As {@link #repeatForever}, but cancels the child and succeeds once the condition holds. */
  public static Tree until(Condition condition, Tree child) {
    return TreeSpec.decorator(
        "until", condition, child, at -> new LoopNode(at, Status.SUCCESS, 0, at.watch(condition)));
  }

  /** Cancels the child, and fails as timed out, if it is still running after this long. */
  public static Tree timeout(Duration limit, Tree child) {
    long millis = millis(limit);
    return TreeSpec.decorator("timeout", seconds(millis), child, at -> new TimeoutNode(at, millis));
  }

  /**
   * Fails while the cooldown runs, and otherwise runs the child. The cooldown starts when the child
   * ends or is cancelled, unless it failed without ever running. A step that fails for it is only
   * waiting, and can be chosen again the moment that the cooldown ends.
   */
  public static Tree cooldown(Cooldown cooldown, Duration length, Tree child) {
    long millis = millis(length);
    return TreeSpec.decorator(
        "cooldown", cooldown, child, at -> new CooldownNode(at, cooldown, millis));
  }

  /** Fails unless the calendar's day is later than any on which a child of this name succeeded. */
  public static Tree oncePerDay(String name, Tree child) {
    return TreeSpec.decorator(
        "once per day", name, child, at -> new OncePerDayNode(at, Raw.hash(name)));
  }

  /**
   * Keeps guards, timeouts, reactive parents, orders and better goals from cancelling the child for
   * up to this long. A change of the agent's state and a target that is gone still do.
   */
  public static Tree uninterruptible(Duration limit, Tree child) {
    long millis = millis(limit);
    return TreeSpec.decorator(
        "uninterruptible", seconds(millis), child, at -> new UninterruptibleNode(at, millis));
  }

  /** Runs the child under a decorator of your own, which explanations call by the name. */
  public static Tree decorate(String name, Decorator decorator, Tree child) {
    return TreeSpec.decorator(name, "", child, at -> new DecoratorNode(at, decorator));
  }

  /** Runs the tree that a domain declared under this name, which may be qualified. */
  public static Tree subtree(String name) {
    return TreeSpec.reference(name);
  }

  /** Succeeds if the condition holds. Its keys wake a tree that sleeps behind it. */
  public static Tree check(Condition condition) {
    return TreeSpec.leaf("check", condition, at -> new ConditionNode(at, at.watch(condition)));
  }

  /** Succeeds if the code says so. A reactive parent must ask it on every tick. */
  public static Tree test(String name, Predicate<Context> test) {
    return TreeSpec.leaf(name, "", at -> new PredicateNode(at, test));
  }

  /**
   * As {@link #check}, but fails with the reason. That counts against the action, where a false
   * check only makes it wait.
   */
  public static Tree require(Condition condition, Reason otherwise) {
    return TreeSpec.leaf(
        "require", condition, at -> new RequireNode(at, at.watch(condition), otherwise));
  }

  /** As {@link #test}, but fails with the reason. */
  public static Tree require(String name, Predicate<Context> test, Reason otherwise) {
    return test(
        name,
        context -> {
          boolean holds = test.test(context);
          if (!holds) {
            context.fail(otherwise);
          }
          return holds;
        });
  }

  /** Runs the code and succeeds. */
  public static Tree run(String name, Consumer<Context> work) {
    return test(
        name,
        context -> {
          work.accept(context);
          return true;
        });
  }

  /** Fails with the reason. */
  public static Tree fail(Reason reason) {
    return require("fail", context -> false, reason);
  }

  /** Runs a leaf, which explanations call by the name. */
  public static Tree leaf(String name, Leaf leaf) {
    return TreeSpec.leaf(name, "", at -> new LeafNode(at, leaf));
  }

  /** Succeeds after this long, and costs nothing meanwhile. */
  public static Tree waitFor(Duration time) {
    long millis = millis(time);
    return TreeSpec.leaf("wait", seconds(millis), at -> new WaitNode(at, context -> millis));
  }

  /** Succeeds after as many seconds as the fact holds at the start. */
  public static Tree waitFor(RealKey seconds) {
    return TreeSpec.leaf(
        "wait",
        seconds,
        at -> {
          at.read(seconds);
          return new WaitNode(at, context -> Math.round(context.get(seconds) * 1000));
        });
  }

  /**
   * Succeeds after as many milliseconds as the code answers at the start; at once for 0 or less.
   */
  public static Tree waitFor(String name, ToLongFunction<Context> millis) {
    return TreeSpec.leaf(name, "", at -> new WaitNode(at, millis));
  }

  /** Succeeds after a random time in this range. */
  public static Tree waitBetween(Duration shortest, Duration longest) {
    long least = millis(shortest);
    long range = millis(longest.minus(shortest));
    return TreeSpec.leaf(
        "wait",
        seconds(least) + " to " + seconds(least + range),
        at -> new WaitNode(at, context -> least + Math.round(context.random() * (double) range)));
  }

  /** Succeeds once the condition holds, however long that takes. Its keys wake it. */
  public static Tree waitUntil(Condition condition) {
    return until(condition, leaf("wait", context -> context.sleepUntil(Long.MAX_VALUE)));
  }

  /**
   * Succeeds once the hour is {@linkplain Context#isBetweenHours in the window}. It looks as often
   * as the agent perceives, since the calendar may jump.
   */
  public static Tree waitForHours(double from, double to) {
    return leaf(
        "wait for hours",
        context ->
            context.isBetweenHours(from, to)
                ? context.succeedWithTimeLeft(0)
                : context.dozeUntil(((TreeAgent) context).nextPerception()));
  }

  private static void requireCount(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("A count must be 1 or more, not " + count);
    }
  }

  private static long millis(Duration time) {
    if (time.isNegative()) {
      throw new IllegalArgumentException("A time can't be negative: " + time);
    }
    return Slot.millisOrForever(time);
  }

  private static String seconds(long millis) {
    return Raw.format((double) millis / 1000) + " s";
  }
}
