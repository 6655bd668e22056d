package dev.bestir.bench.peer;

import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import java.util.function.Predicate;

/** The three kinds of leaf in the peer's trees. */
final class Tasks {
  private Tasks() {}

  /** Trees are built in code for each creature, so no leaf is ever cloned. */
  private abstract static class Built extends LeafTask<Beast> {
    @Override
    protected final Task<Beast> copyTo(Task<Beast> task) {
      throw new UnsupportedOperationException("Build another tree with Behaviour.of");
    }
  }

  /** Succeeds or fails at once. */
  static final class Check extends Built {
    private final Predicate<Beast> test;

    Check(Predicate<Beast> test) {
      this.test = test;
    }

    @Override
    public Task.Status execute() {
      return test.test(getObject()) ? Task.Status.SUCCEEDED : Task.Status.FAILED;
    }
  }

  /** Sets off, and runs until the legs have arrived. */
  static final class Go extends Built {
    private final Predicate<Beast> setsOff;
    private boolean underWay;

    Go(Predicate<Beast> setsOff) {
      this.setsOff = setsOff;
    }

    @Override
    public Task.Status execute() {
      Beast beast = getObject();
      underWay = underWay || setsOff.test(beast);
      if (!underWay) {
        return Task.Status.FAILED;
      }
      return beast.walking < 0 ? Task.Status.SUCCEEDED : Task.Status.RUNNING;
    }

    @Override
    public void end() {
      underWay = false;
      getObject().zone.legs.stop(getObject());
    }
  }

  /** Runs until its code says that it is done. */
  static final class Until extends Built {
    private final Predicate<Beast> isDone;

    Until(Predicate<Beast> isDone) {
      this.isDone = isDone;
    }

    @Override
    public void start() {
      getObject().busyUntil = 0;
    }

    @Override
    public Task.Status execute() {
      return isDone.test(getObject()) ? Task.Status.SUCCEEDED : Task.Status.RUNNING;
    }

    @Override
    public void end() {
      getObject().asleep = false;
      getObject().zone.legs.stop(getObject());
    }
  }
}
