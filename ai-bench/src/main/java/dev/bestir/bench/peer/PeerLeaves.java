package dev.bestir.bench.peer;

import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import java.util.function.Predicate;

/** The three kinds of leaf in the peer's trees. */
final class PeerLeaves {
  private PeerLeaves() {}

  /** Trees are built in code for each creature, so no leaf is ever cloned. */
  private abstract static class UnclonedLeaf extends LeafTask<PeerCreature> {
    @Override
    protected final Task<PeerCreature> copyTo(Task<PeerCreature> task) {
      throw new UnsupportedOperationException("Build another tree with PeerTrees.build");
    }
  }

  /** Succeeds or fails at once. */
  static final class Check extends UnclonedLeaf {
    private final Predicate<PeerCreature> test;

    Check(Predicate<PeerCreature> test) {
      this.test = test;
    }

    @Override
    public Task.Status execute() {
      return test.test(getObject()) ? Task.Status.SUCCEEDED : Task.Status.FAILED;
    }
  }

  /** Starts a walk, and runs until the creature has arrived. */
  static final class Go extends UnclonedLeaf {
    private final Predicate<PeerCreature> setsOff;

    Go(Predicate<PeerCreature> setsOff) {
      this.setsOff = setsOff;
    }

    @Override
    public Task.Status execute() {
      PeerCreature creature = getObject();
      if (getStatus() != Task.Status.RUNNING && !setsOff.test(creature)) {
        return Task.Status.FAILED;
      }
      return creature.walking ? Task.Status.RUNNING : Task.Status.SUCCEEDED;
    }
  }

  /** Runs until its code says that it is done. */
  static final class Until extends UnclonedLeaf {
    private final Predicate<PeerCreature> isDone;

    Until(Predicate<PeerCreature> isDone) {
      this.isDone = isDone;
    }

    @Override
    public Task.Status execute() {
      return isDone.test(getObject()) ? Task.Status.SUCCEEDED : Task.Status.RUNNING;
    }
  }
}
