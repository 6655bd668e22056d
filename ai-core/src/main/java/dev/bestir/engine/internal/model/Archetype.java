package dev.bestir.engine.internal.model;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Triggers;
import dev.bestir.domain.internal.Declarations;
import dev.bestir.domain.internal.DriveDef;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.Names;
import dev.bestir.profile.internal.Profile;
import dev.bestir.tree.Context;
import dev.bestir.tree.internal.store.OrdinalMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A profile, compiled against its domains. Immutable, and shared by engines. */
public final class Archetype {
  public final String identifier;
  public final Profile profile;
  public final List<Declarations> domains;
  public final RecordSchema schema;

  public final Sense[] senses;

  /** The intervals of the senses that have their own. */
  public final long[] senseIntervals;

  public final Drive[] drives;

  /** The rates of the drives between steps. */
  public final DriveDef.Rate[] idleRates;

  /** In the profile's order, which breaks ties, and then those that only an order can set. */
  public final CompiledGoal[] goals;

  /** Those that the planner sees come first, in the order of its operators. */
  public final CompiledAction[] actions;

  /** The beliefs that its goals keep up. */
  public final FactSlot[] keptUp;

  public final GoalPrefilter prefilter;
  public final DormancyRules dormancy;
  public final long[] template;
  public final FieldDef.Range[] traits;
  public final FieldDef.Range reaction;
  public final OrdinalMap<Object> fields = new OrdinalMap<>();
  public final List<Declarations.Named<Consumer<Context>>> onAttach;
  public final List<Declarations.Named<Consumer<Context>>> onDetach;

  private final @Nullable CompiledGoal[] goalsBySymbol;
  private final @Nullable CompiledAction[] actionsBySymbol;

  /** A sense, with its symbol. */
  public record Sense(
      int symbol,
      String where,
      Consumer<Context> code,
      long intervalMillis,
      @Nullable BiConsumer<Context, Triggers> triggers) {}

  /** A drive, with its symbol. */
  public record Drive(int symbol, String where, DriveDef definition, FactSlot fact) {}

  Archetype(
      CompiledDomains compiled,
      Profile profile,
      ArchetypeBase base,
      RecordSchema schema,
      List<CompiledGoal> goals,
      List<CompiledAction> actions) {
    this.identifier = profile.identifier();
    this.profile = profile;
    this.schema = schema;
    this.domains = base.domains;
    this.senses = base.senses;
    this.senseIntervals = base.senseIntervals;
    this.drives = base.drives;
    this.idleRates = base.idleRates;
    this.onAttach = base.onAttach;
    this.onDetach = base.onDetach;

    this.goals = goals.toArray(CompiledGoal[]::new);
    this.actions = actions.toArray(CompiledAction[]::new);
    this.keptUp =
        goals.stream()
            .flatMap(goal -> goal.definition.keptUp.stream())
            .map(schema::fact)
            .toArray(FactSlot[]::new);
    this.prefilter = new GoalPrefilter(this.goals, schema);
    this.dormancy = new DormancyRules(base, schema, this.goals);
    this.goalsBySymbol = new CompiledGoal[compiled.symbols.size()];
    this.actionsBySymbol = new CompiledAction[compiled.symbols.size()];
    goals.forEach(goal -> goalsBySymbol[goal.symbol] = goal);
    actions.forEach(action -> actionsBySymbol[action.symbol] = action);
    int wordCount =
        actions.stream()
            .mapToInt(action -> action.tree.layout.wordCount())
            .max()
            .orElse(schema.layout.wordCount());
    this.template = Arrays.copyOf(schema.template, wordCount);
    profile.values().forEach((field, value) -> fields.put(field.ordinal, value));
    this.traits = Personality.TRAITS.stream().map(this::range).toArray(FieldDef.Range[]::new);
    this.reaction = range(Personality.REACTION);
  }

  /** Returns the archetype of the agent that stands for the zone, and never has a turn. */
  public static Archetype ofZone(CompiledDomains compiled) {
    Profile none = new Profile("", "", 0, 0, List.of(), List.of(), Set.of(), Map.of(), Map.of());
    ArchetypeBase base = new ArchetypeBase(compiled, List.of(), RecordSchema.ofZone(compiled));
    return new Archetype(compiled, none, base, base.schema, List.of(), List.of());
  }

  private FieldDef.Range range(FieldDef<FieldDef.Range> field) {
    return (FieldDef.Range) profile.values().getOrDefault(field, requireNonNull(field.fallback()));
  }

  public @Nullable CompiledGoal goal(long symbol) {
    return symbol < 0 || symbol >= goalsBySymbol.length ? null : goalsBySymbol[(int) symbol];
  }

  public CompiledGoal goal(String name) {
    // An implicit goal leaves its short name to one that the profile lists.
    boolean listed =
        Arrays.stream(goals)
            .anyMatch(
                goal ->
                    !goal.definition.implicit
                        && Names.unqualified(goal.definition.name).equalsIgnoreCase(name));
    List<CompiledGoal> candidates =
        Arrays.stream(goals).filter(goal -> !(listed && goal.definition.implicit)).toList();
    return find("goal", name, candidates, goal -> goal.definition.name);
  }

  public @Nullable CompiledAction action(long symbol) {
    return symbol < 0 || symbol >= actionsBySymbol.length ? null : actionsBySymbol[(int) symbol];
  }

  public CompiledAction action(String name) {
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
