package dev.bestir.domain.internal;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Domain;
import dev.bestir.domain.GoalBuilder;
import dev.bestir.fact.internal.Change;
import dev.bestir.fact.internal.Names;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.tree.internal.Layout;
import dev.bestir.tree.internal.Program;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A set of domains, checked and indexed. It doesn't depend on any profile, and is immutable. */
public final class Catalog {
  public final DomainSet domains;
  public final Lexicon lexicon;
  public final Map<String, GoalDef> goals = new LinkedHashMap<>();
  public final Map<String, ActionDef> actions = new LinkedHashMap<>();
  public final Set<String> claimKinds = new LinkedHashSet<>();
  public final Set<String> faults = new LinkedHashSet<>();
  private final Map<String, Tree> trees = new LinkedHashMap<>();

  public Catalog(List<Domain> given) {
    domains = new DomainSet(given, faults::add);
    lexicon = new Lexicon(faults::add);
    for (Declarations words : domains.all()) {
      words.goals.forEach(goal -> goals.put(goal.name, goal));
      words.actions.forEach(words::pinSubtrees);
      words.actions.forEach(action -> actions.put(action.name, action));
      words.trees.forEach(tree -> trees.put(tree.name(), tree.value()));
      words.claims.forEach(kind -> claimKinds.add(kind.name()));
      lexicon.declare(words);
    }
    for (Declarations words : domains.all()) {
      lexicon.keys(List.of(words)).forEach(key -> lexicon.mention(words, key));
      words.trees.forEach(tree -> survey(words, "tree " + tree.name(), Trees.subtree(tree.name())));
      words.actions.forEach(action -> survey(words, action));
      words.actionAmendments.forEach(amendment -> surveyAction(words, amendment));
      words.goals.forEach(goal -> survey(words, goal, words));
      words.goalAmendments.forEach(amendment -> surveyGoal(words, amendment));
    }
  }

  /** Compiles a tree whose short subtree names mean the domain's own, or else anyone's. */
  public Program compile(String domain, Tree tree, Layout record) {
    return Program.compile(
        tree,
        (name, within) ->
            subtree(within.isEmpty() ? domain : within.substring(0, within.indexOf(':')), name),
        record);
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

  private void survey(Declarations words, GoalDef goal, Declarations treesAuthor) {
    goal.reads().forEach(key -> lexicon.mention(words, key));
    goal.reads()
        .filter(key -> lexicon.writer(key) == Writer.PARAMETER)
        .forEach(
            key ->
                faults.add(
                    "The goal %s reads '%s', which is an action's parameter"
                        .formatted(goal.name, key)));
    if (!(goal.priority >= 0 && goal.priority <= 100)) {
      faults.add(
          "The priority of "
              + goal.name
              + " must be from 0 to 100, not "
              + Raw.format(goal.priority));
    }
    if (goal.isScript()) {
      survey(treesAuthor, goal.script);
    } else if (goal.wants.isEmpty()) {
      faults.add("The goal " + goal.name + " needs wants(...) or runs(...)");
    }
  }

  private void surveyGoal(Declarations words, Declarations.Named<Consumer<GoalBuilder>> amendment) {
    GoalDef original = target(words, amendment.name(), goals);
    if (original != null) {
      GoalDef amended = original.amended(amendment.value());
      Declarations author =
          domains.all().stream()
              .filter(other -> other.goals.contains(original))
              .findFirst()
              .orElseThrow();
      survey(words, amended, amended.script.tree == original.script.tree ? author : words);
    }
  }

  private void surveyAction(
      Declarations words, Declarations.Named<Consumer<ActionBuilder>> amendment) {
    ActionDef original = target(words, amendment.name(), actions);
    if (original != null) {
      ActionDef amended = original.amended(amendment.value());
      amended.parameters().forEach(key -> lexicon.declare(words, key, Writer.PARAMETER));
      survey(words, amended);
    }
  }

  /** Returns what an amendment names, or reports that there is no such thing. */
  private <T> @Nullable T target(Declarations words, String name, Map<String, T> declared) {
    if (!declared.containsKey(name)) {
      String suggestion =
          declared.keySet().stream()
              .filter(known -> Names.unqualified(known).equals(name))
              .findFirst()
              .map(known -> "; did you mean '" + known + "'?")
              .orElseGet(() -> Names.suggestion(name, declared.keySet()));
      faults.add(
          "The domain %s amends '%s', which no domain declares%s"
              .formatted(words.domain, name, suggestion));
    }
    return declared.get(name);
  }

  private void survey(Declarations words, ActionDef action) {
    action.reads().forEach(key -> lexicon.mention(words, key));
    action.effects.forEach(change -> lexicon.mention(words, change.key()));
    action.lasting.forEach(lexicon::watch);
    action.interruptions.forEach(lexicon::watch);
    action.claims.forEach(need -> claimKinds.add(need.kind().name()));
    Consumer<String> fault = cause -> faults.add("The action " + action.name + " " + cause);
    action
        .reads()
        .filter(
            key ->
                lexicon.writer(key) == Writer.PARAMETER
                    && action.parameters().noneMatch(key::equals))
        .forEach(key -> fault.accept("reads '" + key + "', which is another action's parameter"));
    for (Change change : action.effects) {
      Writer writer = lexicon.writer(change.key());
      boolean recordable = writer == Writer.DRIVE || writer == Writer.BELIEF;
      if (writer == Writer.PROFILE
          || writer == Writer.PARAMETER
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
      survey(words, "action " + action.name, action.tree);
    }
  }

  private void survey(Declarations words, String owner, Tree tree) {
    try {
      Program program = compile(words.domain, tree, new Layout());
      program.keys().forEach(key -> lexicon.mention(words, key));
      program.lastingCells().forEach(cell -> lexicon.mention(words, cell));
      program.checks().forEach(lexicon::watch);
    } catch (IllegalArgumentException e) {
      faults.add("In the " + owner + ": " + e.getMessage());
    }
  }
}
