package dev.bestir.tree.internal.runtime;

import static java.util.Objects.requireNonNull;

import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Status;
import dev.bestir.tree.internal.store.BitTest;
import dev.bestir.tree.internal.store.OrdinalMap;
import dev.bestir.tree.internal.store.Slot;
import java.util.Arrays;

/**
 * A compiled node. It is shared by all agents, so it holds no agent's state, only the slots where
 * that state is. A node takes its slots from its {@link NodeSite}, and must leave them empty when
 * it returns success or failure, and in {@link #stop}.
 */
public abstract class TreeNode {
  public final int depth;
  public final String label;
  public final int index;
  final int end;
  public final TreeNode[] children;

  /** The slots of the cells that a leaf keeps while it runs. */
  final OrdinalMap<Slot> leafCells;

  private final boolean hasUninterruptible;

  public TreeNode(NodeSite site) {
    this.index = site.index;
    this.end = site.end;
    this.depth = site.depth;
    this.label = site.label;
    this.children = site.children;
    this.leafCells = site.leafCells;
    this.hasUninterruptible =
        Arrays.stream(children)
            .anyMatch(child -> child.hasUninterruptible || child.startsUninterruptible());
  }

  /** Does one tick's work. A parent calls {@link #run} on its children, never this. */
  public abstract Status tick(TreeAgent agent);

  /** Returns whether this kind of node makes its child uninterruptible. */
  public boolean startsUninterruptible() {
    return false;
  }

  /** Returns a test that must pass for this node to start. Its parent may skip it if that fails. */
  public BitTest entryTest() {
    return BitTest.NONE;
  }

  /** Empties this node's own slots, as part of cancelling. Its children have been stopped. */
  public void stop(TreeAgent agent) {}

  public boolean isRunning(long[] record) {
    for (TreeNode child : children) {
      if (child.isRunning(record)) {
        return true;
      }
    }
    return false;
  }

  /** Returns when a running leaf started, or {@link Raw#UNKNOWN}. */
  public long startedAt(long[] record) {
    return Raw.UNKNOWN;
  }

  /** Returns the time that a running node is waiting for, or {@link Raw#UNKNOWN}. */
  public long wakesAt(long[] record) {
    return Raw.UNKNOWN;
  }

  public boolean isUninterruptible(TreeAgent agent) {
    if (hasUninterruptible) {
      for (TreeNode child : children) {
        if (child.isUninterruptible(agent)) {
          return true;
        }
      }
    }
    return false;
  }

  public final Status run(TreeAgent agent) {
    TickState tickState = agent.tickState;
    if (tickState.halted) {
      return Status.RUNNING;
    }
    Status status = tick(agent);
    // A failure that was recovered from must not lend its name to a later one.
    if (tickState.reason != null && status != Status.FAILURE) {
      tickState.reason = null;
    }
    return status;
  }

  public final void cancel(TreeAgent agent) {
    requireNonNull(agent.tree).cancel(agent, this);
  }

  /**
   * Cancels this subtree, or returns false and asks for another tick if it is uninterruptible just
   * now.
   */
  public final boolean interrupt(TreeAgent agent) {
    if (defersInterrupt(agent)) {
      return false;
    }
    cancel(agent);
    return true;
  }

  public final boolean defersInterrupt(TreeAgent agent) {
    if (!isUninterruptible(agent)) {
      return false;
    }
    agent.tickState.interruptDeferred = true;
    agent.tickState.polls = true;
    return true;
  }
}
