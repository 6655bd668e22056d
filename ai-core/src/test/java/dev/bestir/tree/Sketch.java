package dev.bestir.tree;

import static java.time.Duration.ofMillis;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * A random tree as plain data, from which both a real tree and a {@link NaiveWalker} are made.
 *
 * @param number a key's index, a count, or a time in ticks
 */
record Sketch(Kind kind, int id, int number, List<Sketch> children) {
  static final long TICK_MILLIS = 50;
  static final List<BoolKey> KEYS =
      Stream.of("a", "b", "c").map(name -> Key.ofBool(name).initially(false)).toList();

  /** Leaves, then decorators, then composites. */
  enum Kind {
    NOTE,
    TEST,
    FLIP,
    CHECK,
    REQUIRE,
    WAIT,
    COMPUTED_WAIT,
    POLLER,
    SLEEPER,
    GUARD,
    INVERT,
    SUCCEED,
    REPEAT,
    RETRY,
    FOREVER,
    UNTIL,
    TIMEOUT,
    COOLDOWN,
    DECORATOR,
    SEQUENCE,
    SELECTOR,
    REACTIVE_SEQUENCE,
    REACTIVE_SELECTOR,
    ALL,
    ANY,
    RANDOM
  }

  /** Returns a random tree inside a loop that notes how each run of it ends. */
  static Sketch endless(Random random) {
    Sketch success = of(Kind.SEQUENCE, random(random, 4), new Sketch(Kind.NOTE, -1, 0, List.of()));
    return of(Kind.FOREVER, of(Kind.SELECTOR, success, new Sketch(Kind.NOTE, -2, 0, List.of())));
  }

  private static Sketch of(Kind kind, Sketch... children) {
    return new Sketch(kind, 0, 0, List.of(children));
  }

  private static Sketch random(Random random, int depth) {
    Kind[] kinds = Kind.values();
    int leaves = Kind.GUARD.ordinal();
    boolean isLeaf = depth == 0 || (depth < 4 && random.nextInt(4) == 0);
    Kind kind = kinds[isLeaf ? random.nextInt(leaves) : random.nextInt(leaves, kinds.length)];
    int count = isLeaf ? 0 : kind.compareTo(Kind.SEQUENCE) < 0 ? 1 : random.nextInt(2, 4);
    return new Sketch(
        kind,
        random.nextInt(1000),
        random.nextInt(3),
        Stream.generate(() -> random(random, depth - 1)).limit(count).toList());
  }

  BoolKey key() {
    return KEYS.get(number);
  }

  long millis() {
    return (1 + 2L * number) * TICK_MILLIS;
  }

  /** What a leaf answers at a time. */
  Status luck(long now) {
    return new SplittableRandom(id * 100_000L + now).nextInt(3) > 0
        ? Status.SUCCESS
        : Status.FAILURE;
  }

  Tree toTree(List<String> trace) {
    Tree[] all = children.stream().map(child -> child.toTree(trace)).toArray(Tree[]::new);
    return switch (kind) {
      case NOTE -> Trees.run("note", context -> trace.add(line("note", context.now())));
      case TEST ->
          Trees.test(
              "test",
              context ->
                  trace.add(line("test", context.now())) && luck(context.now()) == Status.SUCCESS);
      case FLIP -> Trees.run("flip", context -> context.set(key(), !context.get(key())));
      case CHECK -> Trees.check(key().isTrue());
      case REQUIRE -> Trees.require(key().isTrue(), Reason.PRECONDITION);
      case COMPUTED_WAIT -> Trees.waitFor("wait", context -> context.get(key()) ? millis() : 0);
      case DECORATOR -> Trees.decorate("decorator", new TracedDecorator(this, trace), all[0]);
      case WAIT -> Trees.waitFor(ofMillis(millis()));
      case POLLER, SLEEPER -> Trees.leaf("leaf", new TracedLeaf(this, trace));
      case GUARD -> Trees.guard(key().isTrue(), all[0]);
      case INVERT -> Trees.invert(all[0]);
      case SUCCEED -> Trees.succeed(all[0]);
      case REPEAT -> Trees.repeat(number + 1, all[0]);
      case RETRY -> Trees.retry(number + 1, all[0]);
      case FOREVER -> Trees.repeatForever(all[0]);
      case UNTIL -> Trees.until(key().isTrue(), all[0]);
      case TIMEOUT -> Trees.timeout(ofMillis(millis()), all[0]);
      case COOLDOWN -> Trees.cooldown(Cooldown.of("timer" + number), ofMillis(millis()), all[0]);
      case SEQUENCE -> Trees.sequence(all);
      case SELECTOR -> Trees.selector(all);
      case REACTIVE_SEQUENCE -> Trees.reactiveSequence(all);
      case REACTIVE_SELECTOR -> Trees.reactiveSelector(all);
      case ALL -> Trees.parallelAll(all);
      case ANY -> Trees.parallelAny(all);
      case RANDOM -> Trees.randomSelector(all);
    };
  }

  String line(String what, long now) {
    return now + " " + what + " " + id;
  }

  /**
   * Ends at a deadline. Until then it runs a child that failed again, and ends if that succeeds.
   */
  private record TracedDecorator(Sketch sketch, List<String> trace) implements Decorator {
    private static final Cell.OfLong END = Cell.ofTime("end");

    @Override
    public void start(Context context) {
      trace.add(sketch.line(END.get(context) == Key.NONE ? "start" : "stale cell", context.now()));
      END.set(context, context.now() + sketch.millis());
    }

    @Override
    public Status beforeChild(Context context) {
      long end = END.get(context);
      return context.now() < end ? context.sleepUntil(end) : sketch.luck(context.now());
    }

    @Override
    public Status afterChild(Context context, Status result) {
      return result == Status.FAILURE ? Status.RUNNING : sketch.luck(context.now());
    }

    @Override
    public void end(Context context) {
      trace.add(sketch.line("end", context.now()));
    }

    @Override
    public List<Cell> cells() {
      return List.of(END);
    }
  }

  private record TracedLeaf(Sketch sketch, List<String> trace) implements Leaf {
    private static final Cell.OfLong END = Cell.ofTime("end");

    @Override
    public void start(Context context) {
      trace.add(sketch.line(END.get(context) == Key.NONE ? "start" : "stale cell", context.now()));
      END.set(context, context.now() + sketch.millis());
    }

    @Override
    public Status tick(Context context) {
      trace.add(sketch.line("tick", context.now()));
      if (context.now() >= END.get(context)) {
        return sketch.luck(context.now());
      }
      return sketch.kind == Kind.SLEEPER ? context.sleepUntil(END.get(context)) : Status.RUNNING;
    }

    @Override
    public void cancel(Context context) {
      trace.add(sketch.line("cancel", context.now()));
    }

    @Override
    public List<Cell> cells() {
      return List.of(END);
    }
  }
}
