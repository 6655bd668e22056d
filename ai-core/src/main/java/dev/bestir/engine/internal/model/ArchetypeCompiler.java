package dev.bestir.engine.internal.model;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.domain.Posture;
import dev.bestir.domain.internal.ActionDef;
import dev.bestir.domain.internal.Declarations;
import dev.bestir.domain.internal.DomainCatalog;
import dev.bestir.domain.internal.DriveDef;
import dev.bestir.domain.internal.GoalDef;
import dev.bestir.fact.internal.Names;
import dev.bestir.plan.Operator;
import dev.bestir.plan.Task;
import dev.bestir.profile.internal.Profile;
import dev.bestir.tree.internal.runtime.CompiledTree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Compiles the goals and actions of one archetype. */
public final class ArchetypeCompiler {
  final List<CompiledGoal> goals = new ArrayList<>();
  final List<CompiledAction> actions = new ArrayList<>();
  private final CompiledDomains compiled;
  private final List<Declarations> domains;
  private final RecordSchema schema;
  private final Archetype.Sense[] senses;
  private final Archetype.Drive[] drives;

  ArchetypeCompiler(
      CompiledDomains compiled,
      Profile profile,
      List<Declarations> domains,
      RecordSchema schema,
      Archetype.Sense[] senses,
      Archetype.Drive[] drives) {
    this.compiled = compiled;
    this.domains = domains;
    this.schema = schema;
    this.senses = senses;
    this.drives = drives;
    DomainCatalog catalog = compiled.catalog;
    Map<String, OptionalDouble> factors =
        listed(
            profile.actions(),
            domains.stream()
                .flatMap(domain -> domain.actions.stream())
                .filter(action -> action.byOrderOnly)
                .map(action -> action.name));
    factors.forEach(
        (name, factor) ->
            add(
                requireNonNull(catalog.actions.get(name)),
                new CompiledAction.Listing(
                    compiled.symbol(SymbolKind.ACTION, name),
                    shorten(name, factors.keySet()),
                    false,
                    factor.orElse(1))));
    List<Operator> operators = operators(actions, profile);
    Map<String, OptionalDouble> priorities =
        listed(
            profile.goals(),
            domains.stream()
                .flatMap(domain -> domain.goals.stream())
                .filter(goal -> goal.byOrderOnly)
                .map(goal -> goal.name));
    priorities.forEach(
        (name, priority) -> {
          GoalDef goal = amended(requireNonNull(catalog.goals.get(name)));
          String label = shorten(name, priorities.keySet());
          CompiledAction script =
              goal.isScript()
                  ? add(
                      goal.script,
                      new CompiledAction.Listing(
                          compiled.symbol(SymbolKind.SCRIPT, name), label, true, 1))
                  : null;
          Task task = goal.isScript() ? null : Task.of(operators, List.copyOf(goal.wants));
          goals.add(
              new CompiledGoal(
                  goal,
                  goals.size(),
                  compiled.symbol(SymbolKind.GOAL, name),
                  label,
                  priority.orElse(goal.priority),
                  task,
                  script));
        });
  }

  /** Returns the operators of the actions that the profile lists, which come first. */
  static List<Operator> operators(List<CompiledAction> actions, Profile profile) {
    return actions.stream()
        .limit(profile.actions().size())
        .map(action -> action.definition.operator(action.name, action.costFactor))
        .toList();
  }

  static DriveDef.Rate[] rates(Archetype.Drive[] drives, Posture posture) {
    return Arrays.stream(drives)
        .map(drive -> drive.definition().rateIn(posture))
        .toArray(DriveDef.Rate[]::new);
  }

  private GoalDef amended(GoalDef declared) {
    GoalDef goal = declared;
    for (Declarations domain : domains) {
      for (Declarations.Named<Consumer<GoalBuilder>> amendment : domain.goalAmendments) {
        if (amendment.name().equals(declared.name)) {
          goal = goal.amended(amendment.value());
        }
      }
    }
    return goal;
  }

  private CompiledAction add(ActionDef declared, CompiledAction.Listing listing) {
    ActionDef definition = declared;
    String treeDomain = Names.domainOf(declared.name);
    for (Declarations domain : domains) {
      for (Declarations.Named<Consumer<ActionBuilder>> amendment : domain.actionAmendments) {
        if (!listing.isScript() && amendment.name().equals(declared.name)) {
          ActionDef amended = definition.amended(amendment.value());
          treeDomain = amended.tree == definition.tree ? treeDomain : domain.name;
          definition = amended;
        }
      }
    }
    CompiledTree tree =
        compiled.catalog.compile(treeDomain, requireNonNull(definition.tree), schema.layout);
    CompiledAction action =
        new CompiledAction(
            definition, listing, tree, schema, senses, rates(drives, definition.posture));
    actions.add(action);
    return action;
  }

  private static Map<String, OptionalDouble> listed(
      List<Profile.Listed> entries, Stream<String> byOrderOnly) {
    Map<String, OptionalDouble> numbers = new LinkedHashMap<>();
    entries.forEach(entry -> numbers.put(entry.name(), entry.number()));
    byOrderOnly.forEach(name -> numbers.put(name, OptionalDouble.empty()));
    return numbers;
  }

  public static String shorten(String name, Collection<String> all) {
    String brief = Names.unqualified(name);
    return all.stream().filter(other -> Names.unqualified(other).equalsIgnoreCase(brief)).count()
            > 1
        ? name
        : brief;
  }
}
