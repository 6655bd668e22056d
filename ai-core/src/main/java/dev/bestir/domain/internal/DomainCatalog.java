package dev.bestir.domain.internal;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Domain;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.fact.internal.EffectDef;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.fact.internal.Names;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.tree.internal.runtime.CompiledTree;
import dev.bestir.tree.internal.store.RecordLayout;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A set of domains, checked and indexed. It doesn't depend on any profile, and is immutable. */
public final class DomainCatalog {
  public final DomainSet domains;
  public final KeyIndex keyIndex;
  public final Map<String, GoalDef> goals = new LinkedHashMap<>();
  public final Map<String, ActionDef> actions = new LinkedHashMap<>();
  public final Set<String> claimKinds = new LinkedHashSet<>();
  public final Set<String> faults = new LinkedHashSet<>();
  private final Map<String, Tree> trees = new LinkedHashMap<>();

  public DomainCatalog(List<Domain> given) {
    domains = new DomainSet(given, faults::add);
    keyIndex = new KeyIndex(faults::add);
    for (Declarations domain : domains.all()) {
      domain.goals.forEach(goal -> goals.put(goal.name, goal));
      domain.actions.forEach(domain::pinSubtrees);
      domain.actions.forEach(action -> actions.put(action.name, action));
      domain.trees.forEach(tree -> trees.put(tree.name(), tree.value()));
      domain.claims.forEach(kind -> claimKinds.add(kind.name()));
      keyIndex.declare(domain);
    }
    for (Declarations domain : domains.all()) {
      keyIndex.keys(List.of(domain)).forEach(key -> keyIndex.mention(domain, key));
      domain.trees.forEach(
          tree -> indexUses(domain, "tree " + tree.name(), Trees.subtree(tree.name())));
      domain.actions.forEach(action -> indexUses(domain, action));
      domain.actionAmendments.forEach(amendment -> surveyAction(domain, amendment));
      domain.goals.forEach(goal -> indexUses(domain, goal, domain));
      domain.goalAmendments.forEach(amendment -> indexGoalAmendment(domain, amendment));
    }
  }

  /** Compiles a tree whose short subtree names mean the domain's own, or else anyone's. */
  public CompiledTree compile(String domain, Tree tree, RecordLayout layout) {
    return CompiledTree.compile(
        tree,
        (name, within) ->
            subtree(within.isEmpty() ? domain : within.substring(0, within.indexOf(':')), name),
        layout);
  }

  private Map.Entry<String, Tree> subtree(String domain, String name) {
    List<String> matches =
        trees.keySet().stream()
            .filter(known -> known.equals(name) || Names.unqualified(known).equals(name))
            .toList();
    String qualified = matches.size() == 1 ? matches.get(0) : domain + ":" + name;
    Tree tree = trees.get(qualified);
    if (tree == null) {
      List<String> shortNames = trees.keySet().stream().map(Names::unqualified).toList();
      throw new IllegalArgumentException(
          matches.isEmpty()
              ? "There is no subtree '" + name + "'" + Names.suggestion(name, shortNames)
              : "The subtree '" + name + "' could be any of " + matches);
    }
    return Map.entry(qualified, tree);
  }

  private void indexUses(Declarations domain, GoalDef goal, Declarations treesAuthor) {
    goal.reads().forEach(key -> keyIndex.mention(domain, key));
    goal.reads()
        .filter(key -> keyIndex.writer(key) == KeyWriter.PARAMETER)
        .forEach(
            key ->
                faults.add(
                    "The goal %s reads '%s', which is an action's parameter"
                        .formatted(goal.name, key)));
    for (KeyDef<?> key : goal.keptUp) {
      if (keyIndex.writer(key) != KeyWriter.BELIEF
          || key.spec.world()
          || key.spec.group() != null) {
        faults.add(
            "The goal %s keeps up '%s', which must be a belief that isn't shared"
                .formatted(goal.name, key));
      }
    }
    if (!(goal.priority >= 0 && goal.priority <= 100)) {
      faults.add(
          "The priority of "
              + goal.name
              + " must be from 0 to 100, not "
              + Raw.format(goal.priority));
    }
    if (goal.isScript()) {
      indexUses(treesAuthor, goal.script);
    } else if (goal.wants.isEmpty()) {
      faults.add("The goal " + goal.name + " needs wants(...) or runs(...)");
    }
  }

  private void indexGoalAmendment(
      Declarations domain, Declarations.Named<Consumer<GoalBuilder>> amendment) {
    GoalDef original = target(domain, amendment.name(), goals);
    if (original != null) {
      GoalDef amended = original.amended(amendment.value());
      Declarations author =
          domains.all().stream()
              .filter(other -> other.goals.contains(original))
              .findFirst()
              .orElseThrow();
      indexUses(domain, amended, amended.script.tree == original.script.tree ? author : domain);
    }
  }

  private void surveyAction(
      Declarations domain, Declarations.Named<Consumer<ActionBuilder>> amendment) {
    ActionDef original = target(domain, amendment.name(), actions);
    if (original != null) {
      ActionDef amended = original.amended(amendment.value());
      amended.parameters().forEach(key -> keyIndex.declare(domain, key, KeyWriter.PARAMETER));
      indexUses(domain, amended);
    }
  }

  /** Returns what an amendment names, or reports that there is no such thing. */
  private <T> @Nullable T target(Declarations domain, String name, Map<String, T> declared) {
    if (!declared.containsKey(name)) {
      String suggestion =
          declared.keySet().stream()
              .filter(known -> Names.unqualified(known).equals(name))
              .findFirst()
              .map(known -> "; did you mean '" + known + "'?")
              .orElseGet(() -> Names.suggestion(name, declared.keySet()));
      faults.add(
          "The domain %s amends '%s', which no domain declares%s"
              .formatted(domain.name, name, suggestion));
    }
    return declared.get(name);
  }

  private void indexUses(Declarations domain, ActionDef action) {
    action.reads().forEach(key -> keyIndex.mention(domain, key));
    action.effects.forEach(change -> keyIndex.mention(domain, change.key()));
    action.lasting.forEach(keyIndex::watch);
    action.interruptions.forEach(keyIndex::watch);
    action.claims.forEach(need -> claimKinds.add(need.kind().name()));
    Consumer<String> fault = cause -> faults.add("The action " + action.name + " " + cause);
    action
        .reads()
        .filter(
            key ->
                keyIndex.writer(key) == KeyWriter.PARAMETER
                    && action.parameters().noneMatch(key::equals))
        .forEach(key -> fault.accept("reads '" + key + "', which is another action's parameter"));
    for (EffectDef change : action.effects) {
      KeyWriter writer = keyIndex.writer(change.key());
      boolean recordable = writer == KeyWriter.DRIVE || writer == KeyWriter.BELIEF;
      if (writer == KeyWriter.PROFILE
          || writer == KeyWriter.PARAMETER
          || (!recordable && action.instantEffects.contains(change))) {
        fault.accept("can't record that " + change + ": that key " + writer.rule);
      }
    }
    if (action.patienceMillis < 1 || action.claims.stream().anyMatch(need -> need.amount() < 1)) {
      fault.accept("needs a patience, and amounts to claim, above 0");
    }
    try {
      action.operator(action.name, 1);
    } catch (IllegalArgumentException e) {
      fault.accept("is unsound: " + e.getMessage());
    }
    if (action.tree == null) {
      fault.accept("needs runs(...)");
    } else {
      indexUses(domain, "action " + action.name, action.tree);
    }
  }

  private void indexUses(Declarations domain, String owner, Tree tree) {
    try {
      CompiledTree compiled = compile(domain.name, tree, new RecordLayout());
      compiled.keys().forEach(key -> keyIndex.mention(domain, key));
      compiled.lastingCells().forEach(cell -> keyIndex.mention(domain, cell));
      compiled.checks().forEach(keyIndex::watch);
    } catch (IllegalArgumentException e) {
      faults.add("In the " + owner + ": " + e.getMessage());
    }
  }
}
