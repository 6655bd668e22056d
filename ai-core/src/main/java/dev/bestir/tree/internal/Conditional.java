package dev.bestir.tree.internal;

import dev.bestir.fact.internal.Check;

/** A node that fails at its entry unless a declared condition holds. */
abstract class Conditional extends Node {
  final Check condition;
  private final BitTest bits;

  Conditional(Site site, Check condition) {
    super(site);
    this.condition = condition;
    this.bits = site.bitTest(condition);
  }

  @Override
  final BitTest entry() {
    return bits;
  }
}
