package dev.bestir.engine.internal.model;

import dev.bestir.domain.internal.ActionDef;
import dev.bestir.domain.internal.Declarations;
import dev.bestir.domain.internal.DomainCatalog;
import dev.bestir.domain.internal.KeyWriter;
import dev.bestir.fact.internal.KeyDef;
import dev.bestir.plan.Operator;
import dev.bestir.plan.internal.BootReachability;
import dev.bestir.profile.SetupException;
import dev.bestir.profile.internal.Profile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds what would leave an archetype wanting something that it can never get. That depends only on
 * its {@link Subject}, so one check serves every profile with the same.
 */
final class BootChecks {
  private final Map<String, List<String>> problemsByAction = new HashMap<>();
  private final Map<List<String>, List<String>> problemsByGoal = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private final Archetype archetype;
  private final DomainCatalog catalog;
  private final List<CompiledAction> listed;
  private final List<Operator> operators;

  /** An archetype's domains, and the actions that it lists. */
  record Subject(Set<String> domains, List<String> actions) {
    static Subject of(Profile profile) {
      return new Subject(
          profile.domains(), profile.actions().stream().map(Profile.Listed::name).toList());
    }
  }

  /** Takes any one of the archetypes that have the subject. */
  BootChecks(Archetype archetype, DomainCatalog catalog) {
    this.archetype = archetype;
    this.catalog = catalog;
    this.listed = Arrays.asList(archetype.actions).subList(0, archetype.profile.actions().size());
    this.operators = listed.stream().map(TaskCache::operator).toList();
    listed.forEach(this::warnOfIdleEffects);
    warnings.addAll(BootReachability.warnings(operators, this::isExternal));
  }

  List<SetupException.Problem> problemsOf(Archetype checked) {
    Profile profile = checked.profile;
    List<SetupException.Problem> problems = new ArrayList<>();
    BiConsumer<Profile.Listed, String> report =
        (entry, message) ->
            problems.add(
                SetupException.Problem.of(
                    entry.file(), entry.line(), "in " + checked.identifier + ", " + message));
    for (int i = 0; i < profile.actions().size(); i++) {
      CompiledAction action = checked.actions[i];
      for (String message : problemsByAction.computeIfAbsent(action.name, name -> check(action))) {
        report.accept(profile.actions().get(i), message);
      }
    }
    for (int i = 0; i < profile.goals().size(); i++) {
      CompiledGoal goal = checked.goals[i];
      // Messages show its short name, which depends on the other goals.
      List<String> names = List.of(goal.definition.name, goal.name);
      for (String message : problemsByGoal.computeIfAbsent(names, unused -> check(goal))) {
        report.accept(profile.goals().get(i), message);
      }
    }
    return problems;
  }

  List<String> warningsOf(Archetype checked) {
    return warnings.stream().map(warning -> checked.identifier + ": " + warning).toList();
  }

  private List<String> check(CompiledAction action) {
    return unwrittenKeys(
        "action " + action.name,
        Stream.concat(action.definition.reads(), action.tree.keys().stream()));
  }

  private List<String> check(CompiledGoal goal) {
    Stream<KeyDef<?>> inTree = goal.script == null ? Stream.of() : goal.script.tree.keys().stream();
    List<String> unwritten =
        unwrittenKeys("goal " + goal.name, Stream.concat(goal.definition.reads(), inTree));
    return unwritten.isEmpty() && goal.task != null ? whyUnreachable(goal) : unwritten;
  }

  /**
   * An effect on a drive is only supposed, so without a rate to match it the step achieves nothing.
   */
  private void warnOfIdleEffects(CompiledAction action) {
    for (int i = 0; i < archetype.drives.length; i++) {
      KeyDef<?> key = archetype.drives[i].fact().key;
      boolean unmoved =
          action.rates[i].code() == null && action.rates[i].equals(archetype.idleRates[i]);
      if (unmoved
          && action.definition.affects(key)
          && Arrays.stream(action.recordedEffects).noneMatch(change -> change.key() == key)) {
        warnings.add(
            "the effect of %s on the drive '%s' is only supposed. To change it, use instantEffect, or a posture with a rateWhile."
                .formatted(action.name, key));
      }
    }
  }

  private List<String> unwrittenKeys(String reader, Stream<KeyDef<?>> keys) {
    List<String> messages = new ArrayList<>();
    for (KeyDef<?> key : keys.distinct().filter(key -> !isWritten(key)).toList()) {
      FactSlot fact = archetype.schema.fact(key);
      String hint =
          fact.writer == KeyWriter.BELIEF
              ? "give an action an effect on it, make it a parameter (forEach), or declare the sense, setting, leaf (beliefs) or host (hostWrites) that does"
              : "its " + fact.writer.label + " belongs to a domain that this archetype doesn't use";
      messages.add(
          "the %s reads '%s', which nothing writes: %s".formatted(reader, fact.name, hint));
    }
    return messages;
  }

  private List<String> whyUnreachable(CompiledGoal goal) {
    List<String> obstacles =
        BootReachability.neverReachable(
            operators, List.copyOf(goal.definition.wants), this::isExternal);
    if (obstacles.isEmpty()) {
      obstacles = whyNoActionHelps(goal);
    }
    return obstacles.isEmpty()
        ? List.of()
        : List.of(
            "the goal %s can never be reached: %s"
                .formatted(goal.name, String.join(" ", obstacles)));
  }

  /** A sensed fact may come true by itself, but a goal is only chosen while it hasn't. */
  private List<String> whyNoActionHelps(CompiledGoal goal) {
    Predicate<ActionDef> helps =
        action ->
            goal.definition.wants.stream()
                .flatMap(check -> check.reads().stream())
                .anyMatch(action::affects);
    List<String> obstacles = new ArrayList<>();
    for (CompiledAction action : listed) {
      if (helps.test(action.definition)) {
        List<String> own =
            BootReachability.neverReachable(
                operators, List.copyOf(action.definition.requires), this::isExternal);
        if (own.isEmpty()) {
          return List.of();
        }
        obstacles.add(action.name + " can never run.");
        obstacles.addAll(own);
      }
    }
    if (obstacles.isEmpty()) {
      List<String> unlisted =
          catalog.actions.values().stream().filter(helps).map(action -> action.name).toList();
      obstacles.add(
          "no listed action has an effect towards "
              + goal.definition.wants
              + (unlisted.isEmpty() ? "" : "; these do: " + unlisted));
    }
    return obstacles;
  }

  private boolean isWritten(KeyDef<?> key) {
    return isExternal(key)
        || Arrays.stream(archetype.actions).anyMatch(action -> action.definition.affects(key))
        || (catalog.keyIndex.writer(key) == KeyWriter.BELIEF
            && catalog.actions.values().stream().anyMatch(action -> action.affects(key)));
  }

  /** Tells whether something other than the listed actions may write the key. */
  private boolean isExternal(KeyDef<?> key) {
    boolean shared = archetype.schema.fact(key).isShared();
    Collection<Declarations> domains = shared ? catalog.domains.all() : archetype.domains;
    return switch (catalog.keyIndex.writer(key)) {
      case HOST, PARAMETER -> true;
      case SENSE ->
          domains.stream()
              .flatMap(domain -> domain.senses.stream())
              .anyMatch(sense -> sense.writes.contains(key));
      case DRIVE ->
          domains.stream()
              .flatMap(domain -> domain.drives.stream())
              .anyMatch(drive -> drive.key == key);
      case PROFILE -> domains.stream().anyMatch(domain -> domain.settings.containsKey(key));
      case BELIEF ->
          domains.stream()
              .anyMatch(
                  domain ->
                      domain.beliefs.contains(key)
                          || domain.actions.stream()
                              .anyMatch(
                                  action -> (shared || action.byOrderOnly) && action.affects(key)));
    };
  }
}
