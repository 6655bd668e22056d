package dev.bestir.tree.internal.runtime;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.tree.Tree;
import dev.bestir.tree.internal.store.CellDef;
import dev.bestir.tree.internal.store.RecordLayout;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Flattens a tree, with its named subtrees written out, into nodes in depth-first order. */
final class TreeCompiler {
  private static final int MOST_NODES = 10_000;
  private static final int DEEPEST = 200;

  final List<@Nullable TreeNode> nodes = new ArrayList<>();
  final List<ConditionDef> checks = new ArrayList<>();
  final Set<KeyDef<?>> keys = new LinkedHashSet<>();
  final Set<CellDef> lastingCells = new LinkedHashSet<>();
  final StringBuilder structure = new StringBuilder();
  final RecordLayout layout;
  private final SubtreeResolver subtrees;

  /** The times that the next leaf shares with those before it, if it may. */
  @Nullable LeafTimes leafTimes;

  private final List<String> including = new ArrayList<>();

  TreeCompiler(SubtreeResolver subtrees, RecordLayout layout) {
    this.subtrees = subtrees;
    this.layout = layout;
  }

  TreeNode compile(Tree tree, int depth) {
    TreeSpec spec = (TreeSpec) tree;
    Function<NodeSite, TreeNode> factory = spec.factory();
    if (factory == null) {
      return include(spec.detail(), depth);
    }
    if (nodes.size() == MOST_NODES || depth == DEEPEST) {
      throw new IllegalArgumentException("A tree has at most 10,000 nodes, 200 deep");
    }
    int index = nodes.size();
    nodes.add(null);
    structure.append(spec.kind()).append('(');
    TreeNode[] children = new TreeNode[spec.children().size()];
    for (int i = 0; i < children.length; i++) {
      if (i > 0 && spec.overlapsChildren()) {
        leafTimes = null;
      }
      children[i] = compile(spec.children().get(i), depth + 1);
    }
    structure.append(')');
    String label = (spec.kind() + " " + spec.detail()).strip();
    TreeNode node = factory.apply(new NodeSite(this, index, depth, label, children));
    nodes.set(index, node);
    return node;
  }

  private TreeNode include(String name, int depth) {
    Map.Entry<String, Tree> found =
        subtrees.find(name, including.isEmpty() ? "" : including.get(including.size() - 1));
    int first = including.indexOf(found.getKey());
    including.add(found.getKey());
    if (first >= 0) {
      throw new IllegalArgumentException(
          "Subtrees include each other: "
              + String.join(" -> ", including.subList(first, including.size())));
    }
    TreeNode node = compile(found.getValue(), depth);
    including.remove(including.size() - 1);
    return node;
  }
}
