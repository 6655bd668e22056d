package dev.bestir.tree.internal;

import dev.bestir.fact.internal.Check;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import java.util.List;

/**
 * A compiled tree: immutable nodes in depth-first order, shared by every agent, whose positions are
 * a few slots in each agent's record. All of those are empty while the tree isn't running.
 *
 * <p>A subtree is a range of the array. Cancelling sweeps that range and lets each node judge by
 * its own slots whether it is running, so it stays exact even after an exception has left the
 * parents' cursors behind.
 */
public final class Program {
  public final Layout layout;
  public final List<Node> nodes;
  public final Slot[] entitySlots;

  /** A hash of the tree's structure. A saved position fits only a tree with the same one. */
  public final long shape;

  private final Node root;
  private final Node[] flat;
  private final List<Check> checks;
  private final List<KeyDef<?>> keys;
  private final List<CellDef> lastingCells;

  private Program(TreeCompiler compiler, Node root) {
    this.root = root;
    this.flat = compiler.nodes.toArray(Node[]::new);
    this.nodes = List.of(flat);
    this.layout = compiler.layout;
    this.entitySlots = layout.holding(ValueType.ENTITY);
    this.shape = Raw.hash(compiler.shape.toString());
    this.checks = List.copyOf(compiler.checks);
    this.keys = List.copyOf(compiler.keys);
    this.lastingCells = List.copyOf(compiler.lastingCells);
  }

  /**
   * Compiles a tree whose slots go in the bits that the record leaves free.
   *
   * @throws IllegalArgumentException if subtrees form a cycle, or the tree is too large
   */
  public static Program compile(Tree tree, Subtrees subtrees, Layout record) {
    TreeCompiler compiler = new TreeCompiler(subtrees, record.overlay());
    return new Program(compiler, compiler.compile(tree, 0));
  }

  /** Returns the declared conditions, whose keys wake the tree. */
  public List<Check> checks() {
    return checks;
  }

  public List<KeyDef<?>> keys() {
    return keys;
  }

  /** Returns the per-agent and per-zone cells that the leaves list. */
  public List<CellDef> lastingCells() {
    return lastingCells;
  }

  /** Ticks from the stage's clock, and leaves the wake time and any reason in its registers. */
  public Status tick(Actor actor) {
    Stage stage = actor.stage;
    stage.wake = Long.MAX_VALUE;
    stage.polls = false;
    stage.halted = false;
    if (stage.reason != null) {
      stage.reason = null;
    }
    Status status = root.run(actor);
    rethrowCancelFault(stage);
    return status;
  }

  /** Cancels every running leaf, and only then throws what the first of them threw. */
  public void cancel(Actor actor) {
    cancel(actor, root);
    rethrowCancelFault(actor.stage);
  }

  void cancel(Actor actor, Node subtree) {
    for (int i = subtree.end - 1; i >= subtree.index; i--) {
      flat[i].stop(actor);
    }
  }

  /** Returns whether an uninterruptible stretch is under way. */
  public boolean isShielded(Actor actor) {
    return root.isShielded(actor);
  }

  ByOrdinal<Slot> cells(int leaf) {
    return ((Stateful) flat[leaf]).cells;
  }

  private static void rethrowCancelFault(Stage stage) {
    Throwable fault = stage.cancelFault;
    if (fault != null) {
      stage.cancelFault = null;
      if (fault instanceof Error error) {
        throw error;
      }
      throw fault instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(fault);
    }
  }
}
