package dev.bestir.bench;

import static dev.bestir.tree.Trees.check;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.reactiveSelector;
import static dev.bestir.tree.Trees.reactiveSequence;
import static java.time.Duration.ofMillis;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.TreeRunner;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;

/** The sentries in Bestir: one tree of 12 nodes, shared by all. */
final class BestirSentries {
  private static final BoolKey HURT = Key.ofBool("hurt").initially(false);
  private static final BoolKey ENEMY = Key.ofBool("enemy").initially(false);
  private static final BoolKey HUNGRY = Key.ofBool("hungry").initially(false);
  private static final Cell.OfInt DONE = Cell.ofInt("done");
  private static final Duration STEP = ofMillis(50);

  final SentryWorkload sentry = new SentryWorkload();
  private final TreeRunner runner =
      TreeRunner.of(
          reactiveSelector(
              reactiveSequence(
                  check(HURT.isTrue()), check(ENEMY.isTrue()), does(SentryWorkload.Job.FLEE)),
              reactiveSequence(check(ENEMY.isTrue()), does(SentryWorkload.Job.ATTACK)),
              reactiveSequence(check(HUNGRY.isTrue()), does(SentryWorkload.Job.EAT)),
              does(SentryWorkload.Job.PATROL)));
  private final Context[] agents;
  private int step;

  private record Does(SentryWorkload sentry, SentryWorkload.Job job) implements Leaf {
    @Override
    public Status tick(Context context) {
      sentry.work[job.ordinal()]++;
      int done = DONE.get(context) + 1;
      DONE.set(context, done);
      return done < job.ticks ? Status.RUNNING : Status.SUCCESS;
    }

    @Override
    public List<Cell> cells() {
      return List.of(DONE);
    }
  }

  BestirSentries(int count) {
    agents = LongStream.range(0, count).mapToObj(runner::attach).toArray(Context[]::new);
  }

  private Tree does(SentryWorkload.Job job) {
    return leaf(job.name(), new Does(sentry, job));
  }

  void stepAll() {
    step++;
    runner.advance(STEP);
    for (int i = 0; i < agents.length; i++) {
      Context agent = agents[i];
      if ((i + step) % SentryWorkload.CHANGE_EVERY == 0) {
        int bits = SentryWorkload.circumstances(i, step);
        agent.set(HURT, (bits & 1) != 0);
        agent.set(ENEMY, (bits & 2) != 0);
        agent.set(HUNGRY, (bits & 4) != 0);
      }
      runner.tick(agent);
    }
  }
}
