package dev.bestir.engine.internal.snapshot;

import static dev.bestir.engine.internal.model.AgentSlots.ACTION;
import static dev.bestir.engine.internal.model.AgentSlots.ACT_AT;
import static dev.bestir.engine.internal.model.AgentSlots.CONFIRMING;
import static dev.bestir.engine.internal.model.AgentSlots.GOAL;
import static dev.bestir.engine.internal.model.AgentSlots.STATE;
import static dev.bestir.engine.internal.model.AgentSlots.WAKE_AT;
import static java.util.Objects.requireNonNull;

import dev.bestir.domain.internal.KeyWriter;
import dev.bestir.engine.Agent;
import dev.bestir.engine.internal.model.AgentSlots;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.EngineSettings;
import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.engine.internal.model.GoalEnding;
import dev.bestir.engine.internal.model.StepEndSlots;
import dev.bestir.engine.internal.model.SymbolTable;
import dev.bestir.engine.internal.model.ZoneSlots;
import dev.bestir.engine.internal.schedule.DueQueue;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.AgentRecords;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.BackoffRows;
import dev.bestir.engine.internal.state.ClaimRegistry;
import dev.bestir.engine.internal.state.DecisionCause;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.GoalOverrides;
import dev.bestir.engine.internal.state.StepQueue;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.store.Slot;
import dev.bestir.tree.internal.store.TableDef;
import java.util.BitSet;
import java.util.List;

/**
 * Makes a record that was read obey the rules on which the engine relies. The data may be older
 * than the domains, lack slots, or contradict itself. A record that the engine wrote with the same
 * domains and profiles is left exactly as it is. No one else's code runs.
 */
final class RecordRepair {
  private static final List<Slot> OF_A_PLAN =
      List.of(
          GOAL,
          ACTION,
          ACT_AT,
          CONFIRMING,
          TreeAgent.MOVING,
          AgentSlots.STEP_ENTITY,
          AgentSlots.STEP_VALUE,
          AgentSlots.POLLS,
          AgentSlots.TARGET_GONE,
          AgentSlots.INTERRUPT_DEFERRED,
          AgentSlots.PLAN_CUT,
          AgentSlots.FIELDS_READ,
          AgentSlots.ON_ORDER,
          AgentSlots.ORDER_ENDED);

  private RecordRepair() {}

  /** Repairs an agent that hasn't been registered yet. */
  static void repairAgent(AgentState agent, boolean stepFits, long now, LoadReportBuilder report) {
    long[] record = agent.record;
    if (!STATE.isSet(record)) {
      STATE.set(record, Agent.State.ACTIVE.ordinal());
    }
    requirePast(record, AgentSlots.LAST_TURN, now);
    requirePast(record, AgentSlots.DRIVES_UPDATED_AT, now);
    for (FactSlot fact : agent.archetype.schema.facts) {
      if (!fact.isShared()) {
        clamp(fact, record, report);
      }
    }
    repairTables(agent);
    if (AgentOrders.endIfUnfit(agent)) {
      report.note("an order of " + agent.archetype.identifier, "no longer fits, and has ended");
      WAKE_AT.set(record, AgentSlots.DRIVES_UPDATED_AT.get(record));
    }
    if (!stepFits || !hasSoundPlan(agent)) {
      dropPlan(agent);
      report.replanned(agent);
    }
    resume(agent, now);
  }

  private static boolean hasSoundPlan(AgentState agent) {
    return agent.planFits(agent.archetype)
        && (ACTION.isSet(agent.record) || !CONFIRMING.isSet(agent.record))
        && (!agent.hasPlan() || (GOAL.isSet(agent.record) && agent.isActive()));
  }

  /** The leaves that were running may not exist any more, so none is cancelled. */
  private static void dropPlan(AgentState agent) {
    CompiledAction action = agent.runningAction();
    if (action != null) {
      AgentRecords.clearSlots(agent, action.tree.layout);
    }
    if (GOAL.isSet(agent.record) || agent.hasPlan()) {
      DecisionCause.store(agent, DecisionCause.ofEnding(GoalEnding.PLAN_LOST, agent.goal()));
    }
    AgentSlots.STEP_LOST.flag(agent.record, true);
    OF_A_PLAN.forEach(slot -> slot.clear(agent.record));
    StepQueue.PLAN.rows.clear(agent);
    WAKE_AT.set(agent.record, AgentSlots.DRIVES_UPDATED_AT.get(agent.record));
  }

  private static void resume(AgentState agent, long now) {
    long[] record = agent.record;
    CompiledAction action = agent.action();
    if (action != null) {
      agent.tree = action.tree;
      AgentSlots.RESTORED.flag(agent.record, true);
      requirePast(record, AgentSlots.STEP_SINCE, now);
      AgentSlots.ALIVE_AT.set(record, AgentSlots.ALIVE_AT.orElse(record, now));
    }
    if (GOAL.isSet(record) && AgentSlots.PLANNED_AT.get(record) > now) {
      AgentSlots.PLANNED_AT.set(record, now);
    }
    if (agent.hasPlan() && agent.runningAction() == null && !ACT_AT.isSet(record)) {
      ACT_AT.set(record, now);
    }
    if (!agent.isActive()) {
      AgentSlots.AWAITS_BUDGET.clear(record);
      AgentSlots.AWAITS_URGENTLY.clear(record);
    }
    Table held = ClaimRegistry.HELD;
    for (int row = held.size(agent) - 1; row >= 0; row--) {
      boolean inSpan =
          switch (held.get(agent, row, ClaimRegistry.SPAN)) {
            case STEP, PLAN -> agent.hasPlan();
            case GOAL -> GOAL.isSet(record);
          };
      long kind = held.get(agent, row, ClaimRegistry.KIND);
      if (!inSpan
          || kind < 0
          || kind >= agent.zone().profiles.domains.claimSymbols.size()
          || held.get(agent, row, ClaimRegistry.AMOUNT) < 1) {
        held.remove(agent, row);
      }
    }
  }

  private static void repairTables(AgentState agent) {
    SymbolTable symbols = agent.zone().symbols;
    keepOneRowEach(agent, GoalBackoff.ROWS);
    keepOneRowEach(agent, GoalOverrides.ROWS);
    for (int row = BackoffRows.ROWS.size(agent) - 1; row >= 0; row--) {
      if (!symbols.isReason(BackoffRows.ROWS.get(agent, row, BackoffRows.REASON))) {
        BackoffRows.ROWS.remove(agent, row);
      }
    }
    repair(AgentSlots.LAST_FAILURE, agent.record, symbols);
    for (StepEndSlots entry : AgentSlots.RECENT_STEPS) {
      repair(entry, agent.record, symbols);
    }
  }

  private static void repair(StepEndSlots entry, long[] record, SymbolTable symbols) {
    if (!symbols.isReason(entry.reason().get(record))) {
      entry.reason().clear(record);
    }
  }

  /** Keeps the first row for each symbol in a table's first column. */
  private static void keepOneRowEach(AgentState agent, Table rows) {
    if (rows.size(agent) == 0) {
      return;
    }
    TableDef table = (TableDef) rows;
    Slot slot = requireNonNull(agent.archetype.schema.cells.get(table.ordinal));
    BitSet seen = new BitSet();
    for (int row = 0; row < rows.size(agent); ) {
      int address = slot.index(agent.record);
      long symbol = table.columns[0].get(agent.arena().chunk(address), table.base(address, row));
      if (symbol == Raw.UNKNOWN || seen.get((int) symbol)) {
        rows.remove(agent, row);
      } else {
        seen.set((int) symbol);
        row++;
      }
    }
  }

  static void clamp(FactSlot fact, long[] board, LoadReportBuilder report) {
    long raw =
        fact.slot == null || fact.writer == KeyWriter.PARAMETER
            ? Raw.UNKNOWN
            : fact.slot.get(board);
    if (raw != fact.key.clamp(raw) && raw != fact.key.spec.initial()) {
      requireNonNull(fact.slot).set(board, fact.key.clamp(raw));
      report.note("key " + fact.name, "had a value outside its range, and took the nearest");
    }
  }

  /** Repairs the engine's own slots in the zone's record. */
  static void repairZone(long[] record, long now, EngineSettings settings) {
    for (Slot slot : List.of(STATE, GOAL, ACTION)) {
      slot.clear(record);
    }
    STATE.set(record, Agent.State.ACTIVE.ordinal());
    if (ZoneSlots.NOW.orElse(record, 0) != now) {
      ZoneSlots.NOW.set(record, now);
    }
    clearUnless(record, ZoneSlots.SPARE_NANOS, 0, 999_999);
    clearUnless(record, ZoneSlots.USUAL_ELAPSED, 0, Math.max(now, ZoneSlots.FIRST_TICK_MILLIS));
    clearUnless(record, ZoneSlots.DAY, Integer.MIN_VALUE, Integer.MAX_VALUE);
    clearUnless(record, ZoneSlots.HOUR, Raw.ofReal(0), Raw.ofReal(Math.nextDown(24.0)));
    clearUnless(record, ZoneSlots.USUAL_TURNS, 0, Slot.FOREVER);
    long deepestDebt = -1000 * (2L * settings.searchLimit() + 1_000_000);
    clearUnless(record, ZoneSlots.SEARCH_BALANCE, deepestDebt, Long.MAX_VALUE / 4);
    clearUnless(record, ZoneSlots.SEARCH_RESERVE, deepestDebt, Long.MAX_VALUE / 4);
    for (DueQueue queue : DueQueue.values()) {
      clearUnless(record, queue.cursor, 0, Integer.MAX_VALUE);
    }
  }

  private static void clearUnless(long[] record, Slot slot, long least, long most) {
    if (slot.get(record) < least || slot.get(record) > most) {
      slot.clear(record);
    }
  }

  private static void requirePast(long[] record, Slot time, long now) {
    time.set(record, Math.min(now, time.orElse(record, now)));
  }
}
