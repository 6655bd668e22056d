package dev.bestir.tree.internal;

import dev.bestir.tree.Tree;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A tree as its author wrote it, before it is compiled.
 *
 * @param kind the node's kind or the leaf's name; a saved position fits a tree with the same kinds
 * @param detail what explanations add to the kind
 * @param factory makes the node; null for a reference to the subtree named by the detail
 */
public record TreeSpec(
    String kind, String detail, List<Tree> children, @Nullable Function<NodeSite, TreeNode> factory)
    implements Tree {
  private static final int MOST_CHILDREN = 62;

  public static Tree composite(String kind, Tree[] children, Function<NodeSite, TreeNode> factory) {
    if (children.length == 0 || children.length > MOST_CHILDREN) {
      throw new IllegalArgumentException("A " + kind + " has 1 to " + MOST_CHILDREN + " children");
    }
    return new TreeSpec(kind, "", List.of(children), factory);
  }

  public static Tree over(
      String kind, Object detail, Tree child, Function<NodeSite, TreeNode> factory) {
    return new TreeSpec(kind, detail.toString(), List.of(child), factory);
  }

  public static Tree leaf(String kind, Object detail, Function<NodeSite, TreeNode> factory) {
    return new TreeSpec(kind, detail.toString(), List.of(), factory);
  }

  public static Tree reference(String name) {
    return new TreeSpec("subtree", name, List.of(), null);
  }

  /** Returns whether one child may be started while another is still running. */
  boolean overlapsChildren() {
    return !kind.equals("sequence") && !kind.equals("selector") && !kind.equals("random selector");
  }

  @Override
  public String toString() {
    String label = detail.isEmpty() ? kind : kind + " " + detail;
    return children.isEmpty() ? label : label + children;
  }
}
