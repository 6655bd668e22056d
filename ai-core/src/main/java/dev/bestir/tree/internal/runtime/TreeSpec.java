package dev.bestir.tree.internal.runtime;

import dev.bestir.tree.Tree;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A tree as its author wrote it, before it is compiled.
 *
 * @param kind the node's kind or the leaf's name. It is part of the save format: a saved position
 *     fits only a tree with the same kinds
 * @param detail what explanations add to the kind
 * @param overlapsChildren whether one child may be started while another is still running
 * @param factory makes the node; null for a reference to the subtree named by the detail
 */
public record TreeSpec(
    String kind,
    String detail,
    List<Tree> children,
    boolean overlapsChildren,
    @Nullable Function<NodeSite, TreeNode> factory)
    implements Tree {
  private static final int MOST_CHILDREN = 62;

  /** Returns a composite that starts a child only once the one before has ended. */
  public static Tree serial(String kind, Tree[] children, Function<NodeSite, TreeNode> factory) {
    return composite(kind, children, false, factory);
  }

  /** Returns a composite that may start a child while another is still running. */
  public static Tree overlapping(
      String kind, Tree[] children, Function<NodeSite, TreeNode> factory) {
    return composite(kind, children, true, factory);
  }

  private static Tree composite(
      String kind, Tree[] children, boolean overlaps, Function<NodeSite, TreeNode> factory) {
    if (children.length == 0 || children.length > MOST_CHILDREN) {
      throw new IllegalArgumentException("A " + kind + " has 1 to " + MOST_CHILDREN + " children");
    }
    return new TreeSpec(kind, "", List.of(children), overlaps, factory);
  }

  public static Tree decorator(
      String kind, Object detail, Tree child, Function<NodeSite, TreeNode> factory) {
    return new TreeSpec(kind, detail.toString(), List.of(child), false, factory);
  }

  public static Tree leaf(String kind, Object detail, Function<NodeSite, TreeNode> factory) {
    return new TreeSpec(kind, detail.toString(), List.of(), false, factory);
  }

  public static Tree reference(String name) {
    return new TreeSpec("subtree", name, List.of(), false, null);
  }

  @Override
  public String toString() {
    String label = detail.isEmpty() ? kind : kind + " " + detail;
    return children.isEmpty() ? label : label + children;
  }
}
