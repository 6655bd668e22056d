package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.ACTION;
import static dev.bestir.engine.internal.MindSlots.ALARM;
import static dev.bestir.engine.internal.MindSlots.GOAL;
import static dev.bestir.engine.internal.MindSlots.SETTLING;
import static dev.bestir.engine.internal.MindSlots.STATE;
import static dev.bestir.engine.internal.MindSlots.WAKE;
import static java.util.Objects.requireNonNull;

import dev.bestir.domain.internal.Writer;
import dev.bestir.engine.Agent;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.Actor;
import dev.bestir.tree.internal.Slot;
import dev.bestir.tree.internal.TableDef;
import java.util.BitSet;
import java.util.List;

/**
 * Makes a record that was read obey the rules on which the engine relies. The data may be older
 * than the domains, lack slots, or contradict itself. A record that the engine wrote with the same
 * domains and profiles is left exactly as it is. No one else's code runs.
 */
final class Mending {
  private static final List<Slot> OF_A_PLAN =
      List.of(
          GOAL,
          ACTION,
          WAKE,
          SETTLING,
          Actor.MOVING,
          MindSlots.STEP_ENTITY,
          MindSlots.STEP_VALUE,
          MindSlots.POLLS,
          MindSlots.TARGET_GONE,
          MindSlots.HELD_OFF,
          MindSlots.ON_ORDER,
          MindSlots.ORDER_OVER);

  private Mending() {}

  /** Mends an agent that hasn't been admitted yet. */
  static void restored(Mind mind, boolean stepFits, long now, Losses losses) {
    long[] words = mind.words;
    if (!STATE.isSet(words)) {
      STATE.set(words, Agent.State.ACTIVE.ordinal());
    }
    requirePast(words, MindSlots.LAST_TURN, now);
    requirePast(words, MindSlots.DRIVEN_TO, now);
    for (FactSlot fact : mind.archetype.record.facts) {
      if (!fact.isShared()) {
        clamp(fact, words, losses);
      }
    }
    mendTables(mind);
    if (mind.realm().orders.endIfUnfit(mind)) {
      losses.note("an order of " + mind.archetype.identifier, "no longer fits, and has ended");
      ALARM.set(words, MindSlots.DRIVEN_TO.get(words));
    }
    if (!stepFits || !hasSoundPlan(mind)) {
      dropPlan(mind);
      losses.replanned(mind);
    }
    resume(mind, now);
  }

  /** Returns whether the archetype has the goal and every step that the record names. */
  static boolean planFits(Mind mind, Archetype archetype) {
    long[] words = mind.words;
    return (!GOAL.isSet(words) || archetype.goal(GOAL.get(words)) != null)
        && (!ACTION.isSet(words) || archetype.action(ACTION.get(words)) != null)
        && StepQueue.PLAN.fits(mind, archetype);
  }

  private static boolean hasSoundPlan(Mind mind) {
    return planFits(mind, mind.archetype)
        && (ACTION.isSet(mind.words) || !SETTLING.isSet(mind.words))
        && (!mind.hasPlan() || (GOAL.isSet(mind.words) && mind.isActive()));
  }

  /** The leaves that were running may not exist any more, so none is cancelled. */
  private static void dropPlan(Mind mind) {
    Action action = mind.running();
    if (action != null) {
      Records.empty(mind, action.program.layout);
    }
    OF_A_PLAN.forEach(slot -> slot.clear(mind.words));
    StepQueue.PLAN.rows.clear(mind);
    ALARM.set(mind.words, MindSlots.DRIVEN_TO.get(mind.words));
  }

  private static void resume(Mind mind, long now) {
    long[] words = mind.words;
    Action action = mind.action();
    if (action != null) {
      mind.program = action.program;
      mind.restored = true;
      requirePast(words, MindSlots.STEP_SINCE, now);
      MindSlots.ALIVE_AT.set(words, MindSlots.ALIVE_AT.orElse(words, now));
    }
    if (GOAL.isSet(words) && MindSlots.PLANNED_AT.get(words) > now) {
      MindSlots.PLANNED_AT.set(words, now);
    }
    if (mind.hasPlan() && mind.running() == null && !WAKE.isSet(words)) {
      WAKE.set(words, now);
    }
    if (!mind.isActive()) {
      MindSlots.AWAITS_BUDGET.clear(words);
      MindSlots.AWAITS_URGENTLY.clear(words);
    }
    Table held = Claims.HELD;
    for (int row = held.size(mind) - 1; row >= 0; row--) {
      boolean inSpan =
          switch (held.get(mind, row, Claims.SPAN)) {
            case STEP, PLAN -> mind.hasPlan();
            case GOAL -> GOAL.isSet(words);
          };
      long kind = held.get(mind, row, Claims.KIND);
      if (!inSpan
          || kind < 0
          || kind >= mind.realm().blueprint.foundation.claimSymbols.size()
          || held.get(mind, row, Claims.AMOUNT) < 1) {
        held.remove(mind, row);
      }
    }
  }

  private static void mendTables(Mind mind) {
    Symbols symbols = mind.realm().symbols;
    keepOneRowEach(mind, Shelf.ROWS);
    keepOneRowEach(mind, Scores.TWEAKS);
    for (int row = Strikes.ROWS.size(mind) - 1; row >= 0; row--) {
      if (!symbols.isReason(Strikes.ROWS.get(mind, row, Strikes.REASON))) {
        Strikes.ROWS.remove(mind, row);
      }
    }
    mend(MindSlots.LAST_FAILURE, mind.words, symbols);
    for (History.Entry entry : MindSlots.ENDED) {
      mend(entry, mind.words, symbols);
    }
  }

  private static void mend(History.Entry entry, long[] words, Symbols symbols) {
    if (!symbols.isReason(entry.reason().get(words))) {
      entry.reason().clear(words);
    }
  }

  /** Keeps the first row for each symbol in a table's first column. */
  private static void keepOneRowEach(Mind mind, Table rows) {
    if (rows.size(mind) == 0) {
      return;
    }
    TableDef table = (TableDef) rows;
    Slot slot = requireNonNull(mind.archetype.record.cells.get(table.ordinal));
    BitSet seen = new BitSet();
    for (int row = 0; row < rows.size(mind); ) {
      int address = slot.index(mind.words);
      long symbol = table.columns[0].get(mind.stage.arena.chunk(address), table.base(address, row));
      if (symbol == Raw.UNKNOWN || seen.get((int) symbol)) {
        rows.remove(mind, row);
      } else {
        seen.set((int) symbol);
        row++;
      }
    }
  }

  static void clamp(FactSlot fact, long[] board, Losses losses) {
    long raw =
        fact.slot == null || fact.writer == Writer.PARAMETER ? Raw.UNKNOWN : fact.slot.get(board);
    if (raw != fact.key.clamp(raw) && raw != fact.key.spec.initial()) {
      requireNonNull(fact.slot).set(board, fact.key.clamp(raw));
      losses.note("key " + fact.name, "had a value outside its range, and took the nearest");
    }
  }

  /** Mends the engine's own slots in the zone's record. */
  static void zone(long[] words, long now, Tuning tuning) {
    for (Slot slot : List.of(STATE, GOAL, ACTION)) {
      slot.clear(words);
    }
    STATE.set(words, Agent.State.ACTIVE.ordinal());
    if (ZoneSlots.NOW.orElse(words, 0) != now) {
      ZoneSlots.NOW.set(words, now);
    }
    clearUnless(words, ZoneSlots.SPARE_NANOS, 0, 999_999);
    clearUnless(words, ZoneSlots.USUAL_ELAPSED, 0, now);
    clearUnless(words, ZoneSlots.DAY, Integer.MIN_VALUE, Integer.MAX_VALUE);
    clearUnless(words, ZoneSlots.HOUR, Raw.ofReal(0), Raw.ofReal(Math.nextDown(24.0)));
    clearUnless(words, ZoneSlots.USUAL_TURNS, 0, Slot.FOREVER);
    long deepestDebt = -1000 * (2L * tuning.searchLimit() + 1_000_000);
    clearUnless(words, ZoneSlots.SEARCH_BALANCE, deepestDebt, Long.MAX_VALUE / 4);
    clearUnless(words, ZoneSlots.SEARCH_RESERVE, deepestDebt, Long.MAX_VALUE / 4);
    ZoneSlots.CURSORS.forEach(cursor -> clearUnless(words, cursor, 0, Integer.MAX_VALUE));
  }

  private static void clearUnless(long[] words, Slot slot, long least, long most) {
    if (slot.get(words) < least || slot.get(words) > most) {
      slot.clear(words);
    }
  }

  private static void requirePast(long[] words, Slot time, long now) {
    time.set(words, Math.min(now, time.orElse(words, now)));
  }
}
