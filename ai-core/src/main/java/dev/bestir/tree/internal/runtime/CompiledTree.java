package dev.bestir.tree.internal.runtime;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.internal.store.CellDef;
import dev.bestir.tree.internal.store.OrdinalMap;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;
import java.util.List;

/**
 * A compiled tree: immutable nodes in depth-first order, shared by every agent, whose positions are
 * a few slots in each agent's record. All of those are empty while the tree isn't running.
 *
 * <p>A subtree is a range of the array. Cancelling sweeps that range and lets each node judge by
 * its own slots whether it is running, so it stays exact even after an exception has left the
 * parents' cursors behind.
 */
public final class CompiledTree {
  public final RecordLayout layout;
  public final List<TreeNode> nodes;
  public final Slot[] entitySlots;

  /** A hash of the tree's structure. A saved position fits only a tree with the same one. */
  public final long structureHash;

  private final TreeNode root;
  private final TreeNode[] flat;
  private final List<ConditionDef> checks;
  private final List<KeyDef<?>> keys;
  private final List<CellDef> lastingCells;

  private CompiledTree(TreeCompiler compiler, TreeNode root) {
    this.root = root;
    this.flat = compiler.nodes.toArray(TreeNode[]::new);
    this.nodes = List.of(flat);
    this.layout = compiler.layout;
    this.entitySlots = layout.holding(ValueType.ENTITY);
    this.structureHash = Raw.hash(compiler.structure.toString());
    this.checks = List.copyOf(compiler.checks);
    this.keys = List.copyOf(compiler.keys);
    this.lastingCells = List.copyOf(compiler.lastingCells);
  }

  /**
   * Compiles a tree whose slots go in the bits that the record leaves free.
   *
   * @throws IllegalArgumentException if subtrees form a cycle, or the tree is too large
   */
  public static CompiledTree compile(Tree tree, SubtreeResolver subtrees, RecordLayout layout) {
    TreeCompiler compiler = new TreeCompiler(subtrees, layout.overlay());
    return new CompiledTree(compiler, compiler.compile(tree, 0));
  }

  /** Returns the declared conditions, whose keys wake the tree. */
  public List<ConditionDef> checks() {
    return checks;
  }

  public List<KeyDef<?>> keys() {
    return keys;
  }

  /** Returns the per-agent and per-zone cells that the leaves list. */
  public List<CellDef> lastingCells() {
    return lastingCells;
  }

  /**
   * Ticks from the step clock, and leaves the wake time and any reason in the {@link TickState}.
   */
  public Status tick(TreeAgent agent) {
    TickState tickState = agent.tickState;
    tickState.wake = Long.MAX_VALUE;
    tickState.polls = false;
    tickState.halted = false;
    tickState.leafRan = false;
    tickState.leafFailed = false;
    tickState.leafWaits = false;
    tickState.leafNamedWait = false;
    tickState.readyAt = Long.MAX_VALUE;
    tickState.awaitsCondition = false;
    tickState.awaitsStir = false;
    if (tickState.reason != null) {
      tickState.reason = null;
    }
    Status status = root.run(agent);
    rethrowCancelFault(tickState);
    return status;
  }

  /** Cancels every running leaf, and only then throws what the first of them threw. */
  public void cancel(TreeAgent agent) {
    cancel(agent, root);
    rethrowCancelFault(agent.tickState);
  }

  void cancel(TreeAgent agent, TreeNode subtree) {
    for (int i = subtree.end - 1; i >= subtree.index; i--) {
      flat[i].stop(agent);
    }
  }

  /** Returns whether an uninterruptible stretch is under way. */
  public boolean isUninterruptible(TreeAgent agent) {
    return root.isUninterruptible(agent);
  }

  OrdinalMap<Slot> cells(int leaf) {
    return flat[leaf].leafCells;
  }

  private static void rethrowCancelFault(TickState tickState) {
    Throwable fault = tickState.cancelFault;
    if (fault != null) {
      tickState.cancelFault = null;
      if (fault instanceof Error error) {
        throw error;
      }
      throw fault instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(fault);
    }
  }
}
