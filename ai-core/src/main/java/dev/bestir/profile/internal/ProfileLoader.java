package dev.bestir.profile.internal;

import dev.bestir.domain.internal.DataEntries;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Loads profiles: bytes to text, text to nodes, nodes laid over their ancestors', and those bound
 * to the domains' fields. Each stage reports what it can and goes on, so that one run finds every
 * fault.
 */
public final class ProfileLoader {

  /**
   * The outcome of a load.
   *
   * @param profiles the valid ones, sorted by identifier
   * @param problems every fault, sorted by file and line
   */
  public record Result(
      List<Profile> profiles, List<Problem> problems, Map<FieldDef<?>, DataEntries> data) {}

  private ProfileLoader() {}

  /** Reads the profiles now. Bad input never throws. */
  public static Result load(Profiles profiles, ProfileSchema schema) {
    DataFiles data = new DataFiles(schema.data());
    FileCollector intake = read(((ProfileSources) profiles).parts(), data);
    ProfileInheritance families =
        new ProfileInheritance(intake.drafts(), !intake.problems().isEmpty());
    ProfileBinder binder = new ProfileBinder(schema, data);
    Map<List<ProfileDraft>, Profile> bound = new LinkedHashMap<>();
    // A set, because a parent's fault is found again in each of its children.
    Set<Problem> problems = new LinkedHashSet<>(binder.schemaProblems());
    problems.addAll(data.bind(!intake.problems().isEmpty(), schema.dataChecks()));
    for (ProfileDraft draft : intake.drafts()) {
      List<ProfileDraft> lineage = families.lineage(draft);
      long inherited = lineage.stream().skip(1).mapToLong(ancestor -> ancestor.values).sum();
      if (intake.isOverLimit() || !intake.spend(draft.at().file(), inherited)) {
        return new Result(List.of(), List.copyOf(intake.problems()), Map.of());
      }
      Profile profile = binder.bind(lineage);
      if (profile != null) {
        bound.put(lineage, profile);
      }
      problems.addAll(draft.faults.problems());
    }
    problems.addAll(intake.problems());
    bound.keySet().removeIf(lineage -> lineage.stream().anyMatch(d -> !d.faults.isEmpty()));
    return new Result(
        bound.values().stream().sorted(Comparator.comparing(Profile::identifier)).toList(),
        problems.stream()
            .sorted(Comparator.comparing(Problem::file).thenComparingInt(Problem::line))
            .toList(),
        data.entries);
  }

  /** Returns the faults of the declarations, which any load would report. */
  public static List<Problem> problemsOf(ProfileSchema schema) {
    List<Problem> problems = new ArrayList<>(new FieldIndex(schema.fieldsByDomain()).problems());
    problems.addAll(new DataFiles(schema.data()).bind(false, List.of()));
    return problems;
  }

  private static FileCollector read(List<ProfileSources.Source> sources, DataFiles data) {
    FileCollector intake = new FileCollector(data);
    sources.forEach(source -> source.readInto(intake));
    // An empty folder beside others is normal. Finding nothing at all is a wrong path.
    if (intake.drafts().isEmpty() && data.isEmpty() && intake.problems().isEmpty()) {
      sources.forEach(source -> intake.refuse(source.toString(), "it holds no .yaml or .yml file"));
    }
    return intake;
  }
}
