package dev.bestir.tree.internal.node;

import dev.bestir.tree.Status;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TickState;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.runtime.TreeNode;
import dev.bestir.tree.internal.store.BitTest;
import dev.bestir.tree.internal.store.Slot;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A sequence or a selector, remembering or reactive. */
public final class SequenceOrSelector extends TreeNode {
  private final Status decisive;
  private final Status exhausted;
  private final boolean reactive;
  private final Slot cursor;

  /** Each child's entry test, which decides most children without a call. */
  private final BitTest[] entryTests;

  /** The children that succeed once their entry tests have passed, as bits. */
  private final long pureConditions;

  /** The decisive status is the one that ends the chain early. */
  public SequenceOrSelector(NodeSite site, Status decisive, boolean reactive) {
    super(site);
    this.decisive = decisive;
    this.exhausted = decisive == Status.SUCCESS ? Status.FAILURE : Status.SUCCESS;
    this.reactive = reactive;
    this.cursor = site.count("child", children.length - 1);
    this.entryTests = Arrays.stream(children).map(TreeNode::entryTest).toArray(BitTest[]::new);
    this.pureConditions =
        IntStream.range(0, children.length)
            .filter(i -> children[i] instanceof ConditionNode && entryTests[i].mask() != 0)
            .mapToLong(i -> 1L << i)
            .sum();
  }

  @Override
  public BitTest entryTest() {
    return decisive == Status.FAILURE ? entryTests[0] : BitTest.NONE;
  }

  @Override
  public Status tick(TreeAgent agent) {
    TickState tickState = agent.tickState;
    int running = cursor.index(agent.record);
    boolean resumes = running > 0 && (!reactive || children[running].defersInterrupt(agent));
    int opaqueAtStart = tickState.opaqueTicks;
    for (int i = resumes ? running : 0; i < children.length; i++) {
      boolean opaqueBefore = tickState.opaqueTicks != opaqueAtStart;
      Status status = runChild(agent, i, running);
      if (status == exhausted) {
        continue;
      }
      if (running > i) {
        children[running].cancel(agent);
      }
      if (status == decisive) {
        cursor.clear(agent.record);
        return status;
      }
      // Declared conditions wake the tree by their keys; anything else has to be asked again.
      tickState.polls |= reactive && opaqueBefore;
      tickState.awaitsCondition |= reactive && i > 0;
      if (running != i) {
        cursor.set(agent.record, i);
      }
      return status;
    }
    cursor.clear(agent.record);
    return exhausted;
  }

  private Status runChild(TreeAgent agent, int child, int running) {
    TickState tickState = agent.tickState;
    if (child != running && !tickState.halted) {
      if (!entryTests[child].passes(agent.record)) {
        return Status.FAILURE;
      }
      if ((pureConditions & (1L << child)) != 0 && tickState.reason == null) {
        return Status.SUCCESS;
      }
    }
    return children[child].run(agent);
  }

  @Override
  public void stop(TreeAgent agent) {
    cursor.clear(agent.record);
  }
}
