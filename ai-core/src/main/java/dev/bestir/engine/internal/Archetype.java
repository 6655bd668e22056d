package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Posture;
import dev.bestir.domain.internal.Declarations;
import dev.bestir.domain.internal.DriveDef;
import dev.bestir.domain.internal.SenseDef;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.Names;
import dev.bestir.profile.internal.Profile;
import dev.bestir.tree.Context;
import dev.bestir.tree.internal.ByOrdinal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A profile, compiled against its domains. Immutable, and shared by engines. */
final class Archetype {
  final String identifier;
  final Profile profile;
  final List<Declarations> domains;
  final RecordShape record;

  final Sense[] senses;

  /** The intervals of the senses that have their own. */
  final long[] senseIntervals;

  final Drive[] drives;

  /** The rates of the drives between steps. */
  final DriveDef.Rate[] idleRates;

  /** In the profile's order, which breaks ties, and then those that only an order can set. */
  final Goal[] goals;

  /** Those that the planner sees come first, in the order of its operators. */
  final Action[] actions;

  final Sieve sieve;
  final long[] template;
  final FieldDef.Range[] traits;
  final FieldDef.Range reaction;
  final ByOrdinal<Object> fields = new ByOrdinal<>();
  final List<Declarations.Named<Consumer<Context>>> onAttach;
  final List<Declarations.Named<Consumer<Context>>> onDetach;

  private final @Nullable Goal[] goalsBySymbol;
  private final @Nullable Action[] actionsBySymbol;

  /** A sense, with its symbol. */
  record Sense(int symbol, String where, Consumer<Context> code, long intervalMillis) {}

  /** A drive, with its symbol. */
  record Drive(int symbol, String where, DriveDef definition, FactSlot fact) {}

  Archetype(
      Foundation foundation, Profile profile, List<Declarations> domains, RecordShape record) {
    this.identifier = profile.identifier();
    this.profile = profile;
    this.domains = domains;
    this.record = record;

    this.senses =
        domains.stream()
            .flatMap(words -> words.senses.stream())
            .sorted(Comparator.comparing(sense -> sense.intervalMillis != SenseDef.WITH_PERCEPTION))
            .map(
                sense ->
                    new Sense(
                        foundation.symbol("sense", sense.name),
                        "sense " + sense.name,
                        sense.code,
                        sense.intervalMillis))
            .toArray(Sense[]::new);
    this.senseIntervals =
        Arrays.stream(senses)
            .mapToLong(Sense::intervalMillis)
            .filter(interval -> interval != SenseDef.WITH_PERCEPTION)
            .distinct()
            .toArray();
    this.drives =
        domains.stream()
            .flatMap(words -> words.drives.stream())
            .map(
                drive ->
                    new Drive(
                        foundation.symbol("drive", drive.name),
                        "drive " + drive.name,
                        drive,
                        record.fact(drive.key)))
            .toArray(Drive[]::new);
    this.idleRates = Repertoire.rates(drives, Posture.IDLE);
    Repertoire repertoire = new Repertoire(foundation, profile, domains, record, senses, drives);
    this.goals = repertoire.goals.toArray(Goal[]::new);
    this.actions = repertoire.actions.toArray(Action[]::new);
    this.sieve = new Sieve(goals, record);
    this.goalsBySymbol = new Goal[foundation.symbols.size()];
    this.actionsBySymbol = new Action[foundation.symbols.size()];
    repertoire.goals.forEach(goal -> goalsBySymbol[goal.symbol] = goal);
    repertoire.actions.forEach(action -> actionsBySymbol[action.symbol] = action);
    int words =
        repertoire.actions.stream()
            .mapToInt(action -> action.program.layout.words())
            .max()
            .orElse(record.layout.words());
    this.template = Arrays.copyOf(record.template, words);
    profile.values().forEach((field, value) -> fields.put(field.ordinal, value));
    this.traits = CoreDomain.TRAITS.stream().map(this::range).toArray(FieldDef.Range[]::new);
    this.reaction = range(CoreDomain.REACTION);

    this.onAttach = domains.stream().flatMap(domain -> domain.onAttach.stream()).toList();
    this.onDetach = domains.stream().flatMap(domain -> domain.onDetach.stream()).toList();
  }

  static Archetype of(Foundation foundation, Profile profile) {
    List<Declarations> domains =
        foundation.catalog.domains.all().stream()
            .filter(words -> profile.domains().contains(words.domain))
            .toList();
    return new Archetype(
        foundation, profile, domains, RecordShape.ofAgent(foundation, domains, profile));
  }

  /** Returns the archetype of the mind that stands for the zone, and never has a turn. */
  static Archetype ofZone(Foundation foundation) {
    Profile none = new Profile("", "", 0, 0, List.of(), List.of(), Set.of(), Map.of(), Map.of());
    return new Archetype(foundation, none, List.of(), RecordShape.ofZone(foundation));
  }

  private FieldDef.Range range(FieldDef<FieldDef.Range> field) {
    return (FieldDef.Range) profile.values().getOrDefault(field, requireNonNull(field.fallback()));
  }

  @Nullable Goal goal(long symbol) {
    return symbol < 0 || symbol >= goalsBySymbol.length ? null : goalsBySymbol[(int) symbol];
  }

  Goal goal(String name) {
    return find("goal", name, Arrays.asList(goals), goal -> goal.definition.name);
  }

  @Nullable Action action(long symbol) {
    return symbol < 0 || symbol >= actionsBySymbol.length ? null : actionsBySymbol[(int) symbol];
  }

  Action action(String name) {
    return find(
        "action",
        name,
        Arrays.stream(actions).filter(action -> !action.isScript).toList(),
        action -> action.definition.name);
  }

  private <T> T find(String kind, String name, List<T> all, Function<T, String> qualified) {
    List<T> matches =
        all.stream()
            .filter(
                item ->
                    qualified.apply(item).equalsIgnoreCase(name)
                        || Names.unqualified(qualified.apply(item)).equalsIgnoreCase(name))
            .toList();
    if (matches.size() == 1) {
      return matches.get(0);
    }
    throw new IllegalArgumentException(
        matches.isEmpty()
            ? "The archetype %s has no %s '%s'%s"
                .formatted(
                    identifier,
                    kind,
                    name,
                    Names.suggestion(
                        name, all.stream().map(qualified).map(Names::unqualified).toList()))
            : "The %s '%s' could be any of %s"
                .formatted(kind, name, matches.stream().map(qualified).toList()));
  }
}
