package dev.bestir.tree.internal.runtime;

import dev.bestir.fact.Condition;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.ConditionDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.internal.store.BitTest;
import dev.bestir.tree.internal.store.CellDef;
import dev.bestir.tree.internal.store.OrdinalMap;
import dev.bestir.tree.internal.store.Slot;
import org.jspecify.annotations.Nullable;

/** One place in a tree that is being compiled, from which a node gets its children and slots. */
public final class NodeSite {
  final int index;
  final int end;
  final int depth;
  final String label;
  final TreeNode[] children;
  final OrdinalMap<Slot> leafCells = new OrdinalMap<>();
  private final TreeCompiler compiler;

  NodeSite(TreeCompiler compiler, int index, int depth, String label, TreeNode[] children) {
    this.compiler = compiler;
    this.index = index;
    this.end = compiler.nodes.size();
    this.depth = depth;
    this.label = label;
    this.children = children;
  }

  /** Notes that a change to the condition's keys must wake the tree. */
  public ConditionDef watch(Condition condition) {
    ConditionDef check = (ConditionDef) condition;
    compiler.checks.add(check);
    compiler.keys.addAll(check.reads());
    return check;
  }

  public BitTest bitTest(ConditionDef check) {
    return BitTest.of(check, compiler.layout);
  }

  public void read(Key<?> key) {
    compiler.keys.add(KeyDef.of(key));
  }

  public Slot slot(String name, ValueType type) {
    return compiler.layout.add(index + "." + name, type);
  }

  public LeafTimes leafTimes() {
    if (compiler.leafTimes == null) {
      compiler.leafTimes = LeafTimes.at(this);
    }
    return compiler.leafTimes;
  }

  public Slot count(String name, int max) {
    return compiler.layout.addCount(index + "." + name, max);
  }

  /** Returns the slot of a leaf's own cell, or null for a cell that outlives the leaf. */
  public @Nullable Slot cell(CellDef cell) {
    if (cell.owner != CellDef.Owner.LEAF) {
      compiler.lastingCells.add(cell);
      return null;
    }
    Slot slot = compiler.layout.add(index + ":" + cell.name(), cell);
    leafCells.put(cell.ordinal, slot);
    return slot;
  }
}
