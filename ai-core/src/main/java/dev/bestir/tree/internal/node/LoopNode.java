package dev.bestir.tree.internal.node;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TickState;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.runtime.TreeNode;
import dev.bestir.tree.internal.store.Slot;
import org.jspecify.annotations.Nullable;

/** Repeat, retry and until. */
public final class LoopNode extends TreeNode {
  private static final int MOST_ROUNDS_A_TICK = 100;

  private final Status again;
  private final int limit;
  private final @Nullable ConditionDef until;
  private final Slot rounds;

  /** The child runs again after ending with {@code again}, up to a limit, where 0 is none. */
  public LoopNode(NodeSite site, Status again, int limit, @Nullable ConditionDef until) {
    super(site);
    this.again = again;
    this.limit = limit;
    this.until = until;
    this.rounds = site.count("rounds", limit);
  }

  @Override
  public Status tick(TreeAgent agent) {
    TickState tickState = agent.tickState;
    long done = rounds.orElse(agent.record, 0);
    boolean timeless = false;

    for (int round = 0; ; round++) {
      if (until != null && until.test(agent) && interrupt(agent)) {
        return Status.SUCCESS;
      }
      rounds.set(agent.record, done);
      if (timeless || round == MOST_ROUNDS_A_TICK) {
        if (!timeless && tickState.stepClock < tickState.now) {
          // It is catching up after a stall.
          agent.keepAlive();
        }
        tickState.polls = true;
        return Status.RUNNING;
      }
      long began = tickState.stepClock;
      boolean fresh = round > 0 || !children[0].isRunning(agent.record);
      boolean awaitedStir = tickState.awaitsStir;
      Status status = children[0].run(agent);
      if (status == Status.RUNNING) {
        if (until != null) {
          tickState.awaitsCondition = true;
          tickState.awaitsStir = awaitedStir;
        }
        return status;
      }
      if (status != again || (limit > 0 && ++done >= limit)) {
        stop(agent);
        return status;
      }
      timeless = limit == 0 && fresh && tickState.stepClock == began;
    }
  }

  @Override
  public void stop(TreeAgent agent) {
    rounds.clear(agent.record);
  }

  @Override
  public boolean isRunning(long[] record) {
    return rounds.isSet(record);
  }
}
