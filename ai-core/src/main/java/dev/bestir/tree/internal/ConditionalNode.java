package dev.bestir.tree.internal;

import dev.bestir.fact.internal.ConditionDef;

/** A node that fails at its entry unless a declared condition holds. */
abstract class ConditionalNode extends TreeNode {
  final ConditionDef condition;
  private final BitTest bits;

  ConditionalNode(NodeSite site, ConditionDef condition) {
    super(site);
    this.condition = condition;
    this.bits = site.bitTest(condition);
  }

  @Override
  final BitTest entryTest() {
    return bits;
  }
}
