package dev.bestir.engine.internal.model;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.domain.internal.ActionDef;
import dev.bestir.domain.internal.Declarations;
import dev.bestir.domain.internal.GoalDef;
import dev.bestir.fact.internal.Names;
import dev.bestir.profile.internal.Profile;
import dev.bestir.tree.internal.runtime.CompiledTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Compiles the archetypes that use one set of domains. Their records have one layout, so each tree
 * is compiled once for all of them, and each other part once for all that it is the same for. The
 * compiler and its caches last only while one set of profiles is loaded.
 */
public final class ArchetypeCompiler {
  private final CompiledDomains compiled;
  private final ArchetypeBase base;
  private final TaskCache tasks = new TaskCache();
  private final Map<List<Long>, RecordSchema> schemasBySettings = new HashMap<>();
  private final Map<String, GoalDef> amendedGoals = new HashMap<>();
  private final Map<Integer, AmendedAction> amendedBySymbol = new HashMap<>();
  private final Map<CompiledAction.Listing, CompiledAction> actionsByListing = new HashMap<>();
  private final Map<List<String>, Map<String, String>> labelsByNames = new HashMap<>();

  private record AmendedAction(ActionDef definition, CompiledTree tree) {}

  ArchetypeCompiler(CompiledDomains compiled, Set<String> domainNames) {
    this.compiled = compiled;
    List<Declarations> domains =
        compiled.catalog.domains.all().stream()
            .filter(domain -> domainNames.contains(domain.name))
            .toList();
    this.base = new ArchetypeBase(compiled, domains, RecordSchema.ofAgent(compiled, domains));
    long reasons =
        domains.stream()
            .flatMap(domain -> domain.goals.stream())
            .mapToLong(
                goal ->
                    ReasonCondition.hash(amendedGoals.computeIfAbsent(goal.name, this::amendGoal)))
            .sum();
    base.schema.layout.stamp(SavedNames.reasons(reasons));
  }

  Archetype compile(Profile profile) {
    RecordSchema schema =
        schemasBySettings.computeIfAbsent(
            base.schema.settings(base.domains, profile), base.schema::withSettings);
    List<CompiledAction> actions = actions(profile);
    List<CompiledGoal> goals =
        goals(profile, List.copyOf(actions.subList(0, profile.actions().size())));
    for (CompiledGoal goal : goals) {
      if (goal.script != null) {
        actions.add(goal.script);
      }
    }
    return new Archetype(compiled, profile, base, schema, goals, actions);
  }

  /** Returns the actions that the profile lists, and then those that only an order can run. */
  private List<CompiledAction> actions(Profile profile) {
    Map<String, OptionalDouble> factors =
        listed(
            profile.actions(),
            base.domains.stream()
                .flatMap(domain -> domain.actions.stream())
                .filter(action -> action.byOrderOnly)
                .map(action -> action.name));
    List<CompiledAction> actions = new ArrayList<>();
    labels(factors.keySet())
        .forEach(
            (name, label) ->
                actions.add(
                    action(
                        requireNonNull(compiled.catalog.actions.get(name)),
                        new CompiledAction.Listing(
                            compiled.symbol(SymbolKind.ACTION, name),
                            label,
                            false,
                            requireNonNull(factors.get(name)).orElse(1)))));
    return actions;
  }

  private List<CompiledGoal> goals(Profile profile, List<CompiledAction> plannable) {
    Map<String, OptionalDouble> priorities =
        listed(
            profile.goals(),
            base.domains.stream()
                .flatMap(domain -> domain.goals.stream())
                .filter(goal -> goal.byOrderOnly)
                .map(goal -> goal.name));
    // An implicit goal never takes a short name from one that the profile lists.
    Map<String, String> labels = new LinkedHashMap<>(labels(priorities.keySet()));
    base.domains.stream()
        .flatMap(domain -> domain.goals.stream())
        .filter(goal -> goal.implicit)
        .forEach(goal -> priorities.putIfAbsent(goal.name, OptionalDouble.empty()));
    labels(priorities.keySet()).forEach(labels::putIfAbsent);
    List<CompiledGoal> goals = new ArrayList<>();
    labels.forEach(
        (name, label) -> {
          GoalDef goal = amendedGoals.computeIfAbsent(name, this::amendGoal);
          goals.add(
              new CompiledGoal(
                  goal,
                  goals.size(),
                  compiled.symbol(SymbolKind.GOAL, name),
                  label,
                  requireNonNull(priorities.get(name)).orElse(goal.priority),
                  goal.isScript() ? null : tasks.task(goal, plannable),
                  goal.isScript() ? script(goal, label) : null));
        });
    return goals;
  }

  private CompiledAction script(GoalDef goal, String label) {
    int symbol = compiled.symbol(SymbolKind.SCRIPT, goal.name);
    return action(goal.script, new CompiledAction.Listing(symbol, label, true, 1));
  }

  private CompiledAction action(ActionDef declared, CompiledAction.Listing listing) {
    AmendedAction amended =
        amendedBySymbol.computeIfAbsent(
            listing.symbol(), unused -> amendAction(declared, listing.isScript()));
    return actionsByListing.computeIfAbsent(
        listing,
        unused ->
            new CompiledAction(
                amended.definition,
                listing,
                amended.tree,
                base.schema,
                base.senses,
                base.rates(amended.definition.posture)));
  }

  private GoalDef amendGoal(String name) {
    GoalDef goal = requireNonNull(compiled.catalog.goals.get(name));
    for (Declarations domain : base.domains) {
      for (Declarations.Named<Consumer<GoalBuilder>> amendment : domain.goalAmendments) {
        if (amendment.name().equals(name)) {
          goal = goal.amended(amendment.value());
        }
      }
    }
    return goal;
  }

  private AmendedAction amendAction(ActionDef declared, boolean isScript) {
    ActionDef definition = declared;
    String treeDomain = Names.domainOf(declared.name);
    for (Declarations domain : base.domains) {
      for (Declarations.Named<Consumer<ActionBuilder>> amendment : domain.actionAmendments) {
        if (!isScript && amendment.name().equals(declared.name)) {
          ActionDef amended = definition.amended(amendment.value());
          treeDomain = amended.tree == definition.tree ? treeDomain : domain.name;
          definition = amended;
        }
      }
    }
    return new AmendedAction(
        definition,
        compiled.catalog.compile(treeDomain, requireNonNull(definition.tree), base.schema.layout));
  }

  private static Map<String, OptionalDouble> listed(
      List<Profile.Listed> entries, Stream<String> byOrderOnly) {
    Map<String, OptionalDouble> numbers = new LinkedHashMap<>();
    entries.forEach(entry -> numbers.put(entry.name(), entry.number()));
    byOrderOnly.forEach(name -> numbers.put(name, OptionalDouble.empty()));
    return numbers;
  }

  /** Returns what each of the names is shown as among the others, in their order. */
  private Map<String, String> labels(Collection<String> names) {
    return labelsByNames.computeIfAbsent(
        List.copyOf(names),
        all -> {
          Map<String, String> labels = new LinkedHashMap<>();
          all.forEach(name -> labels.put(name, shorten(name, all)));
          return labels;
        });
  }

  public static String shorten(String name, Collection<String> all) {
    String brief = Names.unqualified(name);
    return all.stream().filter(other -> Names.unqualified(other).equalsIgnoreCase(brief)).count()
            > 1
        ? name
        : brief;
  }
}
