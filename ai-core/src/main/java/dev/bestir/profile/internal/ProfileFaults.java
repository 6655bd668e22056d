package dev.bestir.profile.internal;

import dev.bestir.fact.internal.Names;
import dev.bestir.profile.SetupException.Problem;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The faults of one profile, each once, up to a limit. */
final class ProfileFaults {
  private final Set<Problem> problems = new LinkedHashSet<>();

  void add(YamlNode.At at, String message) {
    if (problems.size() < LoadLimits.FAULTS_PER_PROFILE) {
      problems.add(Problem.of(at.file(), at.line(), message));
    } else if (problems.size() == LoadLimits.FAULTS_PER_PROFILE) {
      problems.add(Problem.of(at.file(), at.line(), "after 100 faults, the rest are not shown"));
    }
  }

  /** Reports that a value is not what it must be. */
  void mustBe(YamlNode node, String label, String expected) {
    add(node.at(), label + " must be " + expected + ", not " + node.describe());
  }

  /** Returns a "did you mean", but doesn't search for one that would not be shown. */
  String suggestion(String wrong, Collection<String> candidates) {
    return problems.size() < LoadLimits.FAULTS_PER_PROFILE
        ? Names.suggestion(wrong, candidates)
        : "";
  }

  boolean isEmpty() {
    return problems.isEmpty();
  }

  List<Problem> problems() {
    return List.copyOf(problems);
  }
}
