package dev.bestir.bench;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * The sentries in gdx-ai, whose way to be reactive is a dynamic guard selector: a tree for each
 * agent, with the conditions as the guards of the jobs.
 */
final class GdxSentries {
  final SentryWorkload sentry = new SentryWorkload();
  private final List<BehaviorTree<Senses>> trees = new ArrayList<>();
  private int step;

  private static final class Senses {
    boolean hurt;
    boolean enemy;
    boolean hungry;
  }

  private static final class Holds extends LeafTask<Senses> {
    private final Predicate<Senses> condition;

    Holds(Predicate<Senses> condition) {
      this.condition = condition;
    }

    @Override
    public Task.Status execute() {
      return condition.test(getObject()) ? Task.Status.SUCCEEDED : Task.Status.FAILED;
    }

    @Override
    protected Task<Senses> copyTo(Task<Senses> task) {
      throw new UnsupportedOperationException("Each agent's tree is built, not cloned");
    }
  }

  private static final class Does extends LeafTask<Senses> {
    private final SentryWorkload sentry;
    private final SentryWorkload.Job job;
    private int done;

    Does(SentryWorkload sentry, SentryWorkload.Job job) {
      this.sentry = sentry;
      this.job = job;
    }

    @Override
    public void start() {
      done = 0;
    }

    @Override
    public Task.Status execute() {
      sentry.work[job.ordinal()]++;
      return ++done < job.ticks ? Task.Status.RUNNING : Task.Status.SUCCEEDED;
    }

    @Override
    protected Task<Senses> copyTo(Task<Senses> task) {
      throw new UnsupportedOperationException("Each agent's tree is built, not cloned");
    }
  }

  GdxSentries(int agents) {
    for (int i = 0; i < agents; i++) {
      Task<Senses> cornered = new Sequence<>();
      cornered.addChild(new Holds(senses -> senses.hurt));
      cornered.addChild(new Holds(senses -> senses.enemy));
      Task<Senses> root = new DynamicGuardSelector<>();
      root.addChild(guarded(cornered, SentryWorkload.Job.FLEE));
      root.addChild(guarded(new Holds(senses -> senses.enemy), SentryWorkload.Job.ATTACK));
      root.addChild(guarded(new Holds(senses -> senses.hungry), SentryWorkload.Job.EAT));
      root.addChild(new Does(sentry, SentryWorkload.Job.PATROL));
      trees.add(new BehaviorTree<>(root, new Senses()));
    }
  }

  private Task<Senses> guarded(Task<Senses> guard, SentryWorkload.Job job) {
    Task<Senses> task = new Does(sentry, job);
    task.setGuard(guard);
    return task;
  }

  void stepAll() {
    step++;
    for (int i = 0; i < trees.size(); i++) {
      BehaviorTree<Senses> tree = trees.get(i);
      if ((i + step) % SentryWorkload.CHANGE_EVERY == 0) {
        int bits = SentryWorkload.circumstances(i, step);
        tree.getObject().hurt = (bits & 1) != 0;
        tree.getObject().enemy = (bits & 2) != 0;
        tree.getObject().hungry = (bits & 4) != 0;
      }
      tree.step();
    }
  }
}
