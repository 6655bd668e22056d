package dev.bestir.engine.internal.state;

import static dev.bestir.engine.internal.state.BackoffRows.ROWS;

import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.util.LongIntMap;
import dev.bestir.fact.internal.Raw;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * An index of the instances that one agent's {@link BackoffRows} are blocking, built for one
 * search. Without it, a search would read every row for every candidate.
 */
public final class BlockedInstances {
  /** Reading this few rows for each candidate is quicker than indexing them. */
  private static final int FEW_ROWS = 8;

  private final LongIntMap exact = new LongIntMap(4);

  /** The rows that cover more than one set of arguments. */
  private final IntArrayList broad = new IntArrayList();

  private boolean indexed;

  public void read(AgentState agent) {
    indexed = ROWS.size(agent) > FEW_ROWS;
    if (!indexed) {
      return;
    }
    if (exact.size() > 0) {
      exact.clear();
    }
    broad.clear();
    for (int row = ROWS.size(agent) - 1; row >= 0; row--) {
      if (!BackoffRows.isBlocking(agent, row)) {
        continue;
      }
      if (ROWS.get(agent, row, BackoffRows.ANY_ARGUMENTS)
          || ROWS.get(agent, row, BackoffRows.BY_TARGET)) {
        broad.add(row);
      } else {
        long action = ROWS.get(agent, row, BackoffRows.FAILED);
        exact.put(
            hash(
                action,
                ROWS.get(agent, row, BackoffRows.ENTITY),
                ROWS.get(agent, row, BackoffRows.VALUE)),
            row);
      }
    }
  }

  public boolean contains(AgentState agent, CompiledAction action, long entity, long value) {
    if (!indexed) {
      return BackoffRows.blocking(agent, action, entity, value) >= 0;
    }
    for (int i = 0; i < broad.size(); i++) {
      if (BackoffRows.covers(agent, broad.get(i), action, entity, value)) {
        return true;
      }
    }
    int row = exact.size() == 0 ? -1 : exact.get(hash(action.symbol, entity, value));
    return row >= 0 && BackoffRows.covers(agent, row, action, entity, value);
  }

  private static long hash(long action, long entity, long value) {
    return Raw.mix(Raw.mix(Raw.mix(action) + entity) + value) >>> 1;
  }
}
