package dev.bestir.tree.internal.node;

import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TreeNode;
import dev.bestir.tree.internal.store.BitTest;

/** A node that fails at its entry unless a declared condition holds. */
abstract class EntryConditionNode extends TreeNode {
  final ConditionDef condition;
  private final BitTest bits;

  EntryConditionNode(NodeSite site, ConditionDef condition) {
    super(site);
    this.condition = condition;
    this.bits = site.bitTest(condition);
  }

  @Override
  public final BitTest entryTest() {
    return bits;
  }
}
