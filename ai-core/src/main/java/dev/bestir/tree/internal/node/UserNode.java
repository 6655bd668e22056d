package dev.bestir.tree.internal.node;

import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Cell;
import dev.bestir.tree.internal.runtime.NodeSite;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.runtime.TreeNode;
import dev.bestir.tree.internal.store.CellDef;
import dev.bestir.tree.internal.store.Slot;
import dev.bestir.tree.internal.store.TableDef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A node of a user's code, which has cells of its own and is told when it is cut short. */
abstract class UserNode extends TreeNode {
  UserNode(NodeSite site) {
    super(site);
  }

  /** Returns the given slots, and then new ones for the cells that end with the node. */
  final Slot[] slots(NodeSite site, List<Cell> cells, Slot... given) {
    List<Slot> slots = new ArrayList<>(List.of(given));
    Set<String> names = new HashSet<>();
    for (Cell cell : new LinkedHashSet<>(cells)) {
      Slot slot = site.cell((CellDef) cell);
      if (slot != null) {
        if (!names.add(cell.name())) {
          throw new IllegalArgumentException(
              "The leaf '" + label + "' has two cells named '" + cell + "'");
        }
        slots.add(slot);
      }
    }
    return slots.toArray(Slot[]::new);
  }

  /** Runs the user's code that undoes what is under way. */
  abstract void undo(TreeAgent agent);

  @Override
  public final void stop(TreeAgent agent) {
    if (!isRunning(agent.record)) {
      return;
    }
    int outerLeaf = agent.tickState.leaf;
    long outerEntity = agent.tickState.leafEntity;
    agent.tickState.calling(index, agent.entity);
    try {
      undo(agent);
    } catch (Throwable fault) {
      // The other leaves must still be cancelled; the tree throws this afterwards.
      agent.tickState.halted = true;
      if (agent.tickState.cancelFault == null) {
        agent.tickState.cancelFault = fault;
      }
    }
    agent.tickState.calling(outerLeaf, outerEntity);
    clearSlots(agent);
  }

  /** Returns the slots that are emptied when the node ends. */
  abstract Slot[] ownedSlots();

  final void clearSlots(TreeAgent agent) {
    for (Slot slot : ownedSlots()) {
      if (slot.type() == ValueType.TABLE) {
        TableDef.free(agent.arena(), slot, agent.record);
      } else {
        slot.clear(agent.record);
      }
    }
  }
}
