package dev.bestir.engine.internal;

import static dev.bestir.engine.internal.MindSlots.ENDED;
import static dev.bestir.engine.internal.MindSlots.FAILURE_NOTE;
import static dev.bestir.engine.internal.MindSlots.LAST_FAILURE;

import dev.bestir.domain.Trait;
import dev.bestir.domain.internal.ActionDef;
import dev.bestir.domain.internal.Lexicon;
import dev.bestir.domain.internal.Writer;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import dev.bestir.tree.internal.Actor;
import dev.bestir.tree.internal.CellDef;
import dev.bestir.tree.internal.Slot;
import dev.bestir.tree.internal.TableDef;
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

/**
 * Builds an agent's explanation. It changes nothing, and domains' code that throws is only quoted.
 */
final class Explainer {
  private final Mind mind;
  private final Realm realm;
  private final Wording wording;

  private Explainer(Mind mind) {
    this.mind = mind;
    this.realm = mind.realm();
    this.wording = new Wording(realm);
  }

  static Explanation explain(Mind mind) {
    Realm realm = mind.realm();
    if (mind.state() == Agent.State.DETACHED) {
      return new Explained.Whole(
          mind.entity,
          mind.archetype.identifier,
          mind.state(),
          mind.detail(),
          realm.now,
          "",
          "",
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          Map.of(),
          List.of(),
          List.of(),
          null,
          List.of());
    }
    int writing = realm.writing;
    long random = Actor.RANDOM.get(mind.words);
    realm.writing = Realm.BY_NOBODY;
    try {
      return new Explainer(realm.graves.cleared(mind)).build();
    } finally {
      realm.writing = writing;
      Actor.RANDOM.set(mind.words, random);
    }
  }

  private Explanation build() {
    Goal goal = mind.goal();
    return new Explained.Whole(
        mind.entity,
        mind.archetype.identifier,
        mind.state(),
        mind.detail(),
        realm.now,
        goal == null ? "" : goal.name,
        order(),
        new GoalReport(mind).all().stream().map(wording::of).toList(),
        new PlanReport(mind).steps().stream().map(wording::of).toList(),
        tree(),
        facts(),
        cells(),
        wording.of(claims()),
        setAside(),
        event(LAST_FAILURE, FAILURE_NOTE.index(mind.words)),
        ENDED.stream().map(entry -> event(entry, -1)).filter(Objects::nonNull).toList());
  }

  private String order() {
    Goal goal = realm.orders.goal(mind);
    if (goal == null) {
      return "";
    }
    String what =
        goal.runsOrderedSteps
            ? IntStream.range(0, StepQueue.ORDERED.size(mind))
                .mapToObj(step -> StepQueue.ORDERED.action(mind, step).name)
                .collect(Collectors.joining(", then "))
            : goal.name;
    return what + (realm.orders.isFirm(mind) ? " (unbreakable)" : "");
  }

  private List<Explanation.TreeNode> tree() {
    Action action = mind.running();
    long[] words = mind.words;
    return action == null
        ? List.of()
        : action.program.nodes.stream()
            .<Explanation.TreeNode>map(
                node ->
                    new Explained.TreeNode(
                        node.depth,
                        node.label,
                        node.isRunning(words),
                        node.startedAt(words),
                        time(node.wakesAt(words))))
            .toList();
  }

  private List<Explanation.Fact> facts() {
    List<FactSlot> all = mind.archetype.record.facts;
    List<String> names = all.stream().map(fact -> fact.name).toList();
    Action action = mind.action();
    List<Explanation.Fact> facts = new ArrayList<>();
    for (FactSlot fact : all) {
      if (fact.writer != Writer.PARAMETER || (action != null && action.isParameter(fact.key))) {
        Group group = fact.key.spec.group();
        String scope = fact.isShared() ? "zone" : "agent";
        if (group != null) {
          scope = group.name() + (mind.group(group) == Key.NONE ? ": not a member" : "");
        }
        facts.add(
            new Explained.Fact(
                Repertoire.shorten(fact.name, names),
                wording.of(fact.key.format(mind.raw(fact.key))),
                scope,
                fact.writer.label,
                time(Blackboard.expiry(mind, fact))));
      }
    }
    return List.copyOf(facts);
  }

  private Map<String, String> cells() {
    Map<String, String> cells = new LinkedHashMap<>();
    for (Trait trait : Trait.values()) {
      cells.put(
          "personality." + trait.name().toLowerCase(Locale.ROOT), Raw.format(mind.trait(trait)));
    }
    Lexicon lexicon = realm.blueprint.foundation.catalog.lexicon;
    for (CellDef cell : lexicon.cells(mind.archetype.domains)) {
      Slot slot = mind.archetype.record.cells.get(cell.ordinal);
      if (slot != null && slot.isSet(mind.words) && !lexicon.name(cell).startsWith("bestir:")) {
        cells.put(
            lexicon.name(cell),
            cell instanceof Cell.OfText text
                ? text.get(mind)
                : wording.of(describe(slot, mind.words, 0)));
      }
    }
    return Collections.unmodifiableMap(cells);
  }

  private String describe(Slot slot, long[] words, int base) {
    long raw = slot.get(words, base);
    TableDef table = slot.table();
    if (raw == Raw.UNKNOWN) {
      return "none";
    }
    if (table != null) {
      int address = (int) raw;
      return IntStream.range(0, realm.arena.rows(address))
          .mapToObj(
              row ->
                  Arrays.stream(table.columns)
                      .map(
                          column ->
                              column.name()
                                  + " "
                                  + describe(
                                      column, realm.arena.chunk(address), table.base(address, row)))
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
    Table held = Claims.HELD;
    return IntStream.range(0, held.size(mind))
        .mapToObj(
            row ->
                "%s %s x%d, for the %s"
                    .formatted(
                        realm.symbols.bare(held.get(mind, row, Claims.KIND)),
                        (held.get(mind, row, Claims.IS_ENTITY) ? "#" : "")
                            + held.get(mind, row, Claims.RESOURCE),
                        held.get(mind, row, Claims.AMOUNT),
                        held.get(mind, row, Claims.SPAN).name().toLowerCase(Locale.ROOT)))
        .toList();
  }

  private List<Explanation.Event> setAside() {
    List<Explanation.Event> events = new ArrayList<>();
    Table rows = Strikes.ROWS;
    for (int row = 0; row < rows.size(mind); row++) {
      Action action = mind.archetype.action(rows.get(mind, row, Strikes.FAILED));
      long until = rows.get(mind, row, Strikes.UNTIL);
      if (action != null && until > mind.ownTime()) {
        Reason reason = realm.symbols.reason(rows.get(mind, row, Strikes.REASON));
        String arguments =
            PlanReport.arguments(
                action, rows.get(mind, row, Strikes.ENTITY), rows.get(mind, row, Strikes.VALUE));
        events.add(
            new Explained.Event(
                until,
                action.name,
                reason,
                (wording.of(arguments)
                        + " "
                        + note(action, reason, rows.get(mind, row, Strikes.NOTE)))
                    .strip()));
      }
    }
    return List.copyOf(events);
  }

  private Explanation.@Nullable Event event(History.Entry entry, int note) {
    long[] words = mind.words;
    if (!entry.action().isSet(words) || !entry.reason().isSet(words)) {
      return null;
    }
    Action action = mind.archetype.action(entry.action().get(words));
    Reason reason = realm.symbols.reason(entry.reason().get(words));
    return action == null
        ? new Explained.Event(
            entry.time().get(words), realm.symbols.bare(entry.action().get(words)), reason, "")
        : new Explained.Event(
            entry.time().get(words), action.name, reason, note(action, reason, note));
  }

  private static String note(Action action, Reason reason, int index) {
    Object[] subjects =
        Map.<Reason, Object[]>of(
                Reason.PRECONDITION, action.requires,
                Reason.INTERRUPTED, action.interruptions,
                Reason.EFFECT_MISSING, action.promised,
                Reason.CLAIM_TAKEN,
                    Arrays.stream(action.claims).map(ActionDef.ClaimNeed::kind).toArray())
            .get(reason);
    return subjects == null || index < 0 || index >= subjects.length
        ? ""
        : subjects[index].toString();
  }

  private static long time(long time) {
    return time >= Slot.FOREVER ? Key.NONE : time;
  }
}
