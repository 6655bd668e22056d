package dev.bestir.engine.internal.explain;

import static dev.bestir.engine.internal.model.AgentSlots.FAILURE_NOTE;
import static dev.bestir.engine.internal.model.AgentSlots.LAST_FAILURE;
import static dev.bestir.engine.internal.model.AgentSlots.RECENT_STEPS;

import dev.bestir.domain.Trait;
import dev.bestir.domain.internal.KeyIndex;
import dev.bestir.domain.internal.KeyWriter;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.internal.model.ArchetypeCompiler;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledGoal;
import dev.bestir.engine.internal.model.FactSlot;
import dev.bestir.engine.internal.model.Personality;
import dev.bestir.engine.internal.model.StepEndSlots;
import dev.bestir.engine.internal.state.ActionBackoff;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.BackoffRows;
import dev.bestir.engine.internal.state.Blackboard;
import dev.bestir.engine.internal.state.ClaimRegistry;
import dev.bestir.engine.internal.state.StepQueue;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.store.CellDef;
import dev.bestir.tree.internal.store.Slot;
import dev.bestir.tree.internal.store.TableDef;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts together one agent's explanation from its record. */
final class AgentReport {
  private final AgentState agent;
  private final ZoneState zone;
  private final GoalReport goals;
  private final PlanReport plan;
  private final LensLabels labels;

  AgentReport(AgentState agent, GoalReport goals, PlanReport plan, LensLabels labels) {
    this.agent = agent;
    this.zone = agent.zone();
    this.goals = goals;
    this.plan = plan;
    this.labels = labels;
  }

  Explanation build() {
    CompiledGoal goal = agent.goal();
    return new ExplanationRecords.Root(
        agent.entity,
        agent.archetype.identifier,
        agent.state(),
        agent.detail(),
        zone.now,
        goal == null ? "" : goal.name,
        order(),
        goals.all().stream().map(labels::of).toList(),
        plan.steps().stream().map(labels::of).toList(),
        tree(),
        facts(),
        cells(),
        labels.of(claims()),
        setAside(),
        event(LAST_FAILURE, FAILURE_NOTE.index(agent.record)),
        RECENT_STEPS.stream().map(entry -> event(entry, -1)).filter(Objects::nonNull).toList(),
        labels.notes(agent),
        DecisionText.of(agent).reason());
  }

  private String order() {
    CompiledGoal goal = AgentOrders.goal(agent);
    if (goal == null) {
      return "";
    }
    String what =
        goal.runsOrderedSteps
            ? IntStream.range(0, StepQueue.ORDERED.size(agent))
                .mapToObj(step -> StepQueue.ORDERED.action(agent, step).name)
                .collect(Collectors.joining(", then "))
            : goal.name;
    return what + (AgentOrders.isUnbreakable(agent) ? " (unbreakable)" : "");
  }

  private List<Explanation.TreeNode> tree() {
    CompiledAction action = agent.runningAction();
    long[] record = agent.record;
    return action == null
        ? List.of()
        : action.tree.nodes.stream()
            .<Explanation.TreeNode>map(
                node ->
                    new ExplanationRecords.TreeNode(
                        node.depth,
                        node.label,
                        node.isRunning(record),
                        node.startedAt(record),
                        time(node.wakesAt(record))))
            .toList();
  }

  private List<Explanation.Fact> facts() {
    List<FactSlot> all = agent.archetype.schema.facts;
    List<String> names = all.stream().map(fact -> fact.name).toList();
    CompiledAction action = agent.action();
    List<Explanation.Fact> facts = new ArrayList<>();
    for (FactSlot fact : all) {
      if (fact.writer != KeyWriter.PARAMETER || (action != null && action.isParameter(fact.key))) {
        Group group = fact.key.spec.group();
        String scope = fact.isShared() ? "zone" : "agent";
        if (group != null) {
          scope = group.name() + (agent.group(group) == Key.NONE ? ": not a member" : "");
        }
        facts.add(
            new ExplanationRecords.Fact(
                ArchetypeCompiler.shorten(fact.name, names),
                labels.of(fact.key.format(agent.raw(fact.key))),
                scope,
                fact.writer.label,
                time(Blackboard.expiry(agent, fact))));
      }
    }
    return List.copyOf(facts);
  }

  private Map<String, String> cells() {
    Map<String, String> cells = new LinkedHashMap<>();
    for (Trait trait : Trait.values()) {
      cells.put(Personality.fieldName(trait), Raw.format(agent.trait(trait)));
    }
    KeyIndex keyIndex = zone.profiles.domains.catalog.keyIndex;
    for (CellDef cell : keyIndex.cells(agent.archetype.domains)) {
      Slot slot = agent.archetype.schema.cells.get(cell.ordinal);
      if (slot != null
          && slot.isSet(agent.record)
          && !zone.profiles.domains.isEngineCell(cell)
          && !labels.isPacked(cell)) {
        cells.put(
            keyIndex.name(cell),
            cell instanceof Cell.OfText text
                ? text.get(agent)
                : labels.of(describe(slot, agent.record, 0)));
      }
    }
    return Collections.unmodifiableMap(cells);
  }

  private String describe(Slot slot, long[] record, int base) {
    long raw = slot.get(record, base);
    TableDef table = slot.table();
    if (raw == Raw.UNKNOWN) {
      return "none";
    }
    if (table != null) {
      int address = (int) raw;
      return IntStream.range(0, zone.arena.rows(address))
          .mapToObj(
              row ->
                  Arrays.stream(table.columns)
                      .map(
                          column ->
                              column.name()
                                  + " "
                                  + describe(
                                      column, zone.arena.chunk(address), table.base(address, row)))
                      .collect(Collectors.joining(", ")))
          .collect(Collectors.joining("; "));
    }
    return switch (slot.type()) {
      case BOOL -> "true";
      case REAL -> Raw.format(Raw.toReal(raw));
      case ENUM -> slot.constants().get((int) raw);
      case ENTITY -> "#" + raw;
      case PLACE -> "@" + Long.toHexString(raw);
      case TIME -> Raw.format((double) raw / 1000) + " s";
      default -> Long.toString(raw);
    };
  }

  private List<String> claims() {
    Table held = ClaimRegistry.HELD;
    return IntStream.range(0, held.size(agent))
        .mapToObj(
            row ->
                "%s %s x%d, for the %s"
                    .formatted(
                        zone.symbols.nameWithoutKind(held.get(agent, row, ClaimRegistry.KIND)),
                        (held.get(agent, row, ClaimRegistry.IS_ENTITY) ? "#" : "")
                            + held.get(agent, row, ClaimRegistry.RESOURCE),
                        held.get(agent, row, ClaimRegistry.AMOUNT),
                        held.get(agent, row, ClaimRegistry.SPAN).name().toLowerCase(Locale.ROOT)))
        .toList();
  }

  private List<Explanation.Event> setAside() {
    List<Explanation.Event> events = new ArrayList<>();
    Table rows = BackoffRows.ROWS;
    for (int row = 0; row < rows.size(agent); row++) {
      CompiledAction action = agent.archetype.action(rows.get(agent, row, BackoffRows.FAILED));
      long until = BackoffRows.expectedEnd(agent, row);
      if (action != null && BackoffRows.isBlocking(agent, row)) {
        Reason reason = ActionBackoff.reasonOf(agent, row);
        String arguments =
            PlanReport.arguments(
                action,
                rows.get(agent, row, BackoffRows.ENTITY),
                rows.get(agent, row, BackoffRows.VALUE));
        events.add(
            new ExplanationRecords.Event(
                until,
                action.name,
                reason,
                (labels.of(arguments)
                        + " "
                        + BackoffText.note(action, reason, rows.get(agent, row, BackoffRows.NOTE)))
                    .strip()));
      }
    }
    return List.copyOf(events);
  }

  private Explanation.@Nullable Event event(StepEndSlots entry, int note) {
    long[] record = agent.record;
    if (!entry.action().isSet(record) || !entry.reason().isSet(record)) {
      return null;
    }
    CompiledAction action = agent.archetype.action(entry.action().get(record));
    Reason reason = zone.symbols.reason(entry.reason().get(record));
    return action == null
        ? new ExplanationRecords.Event(
            entry.time().get(record),
            zone.symbols.nameWithoutKind(entry.action().get(record)),
            reason,
            "")
        : new ExplanationRecords.Event(
            entry.time().get(record), action.name, reason, BackoffText.note(action, reason, note));
  }

  private static long time(long time) {
    return time >= Slot.FOREVER ? Key.NONE : time;
  }
}
