package dev.bestir.profile.internal;

import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.Names;
import dev.bestir.profile.SetupException.Problem;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks drafts against what the domains declare, and makes profiles of them. */
final class ProfileBinder {

  private final ProfileSchema schema;
  private final ListableNames goalNames;
  private final ListableNames actionNames;
  private final FieldIndex index;
  private final DataFiles data;

  ProfileBinder(ProfileSchema schema, DataFiles data) {
    this.data = data;
    this.schema = schema;
    this.goalNames = ListableNames.ofGoals(schema.goals(), schema.implicitGoals());
    this.actionNames = ListableNames.ofActions(schema.actions());
    this.index = new FieldIndex(schema.fieldsByDomain());
  }

  List<Problem> schemaProblems() {
    return index.problems();
  }

  /**
   * Reports the faults of a lineage's first draft, and returns its profile if it is an archetype.
   */
  @Nullable Profile bind(List<ProfileDraft> lineage) {
    ProfileDraft draft = lineage.get(0);
    ProfileFaults faults = draft.faults;
    YamlNode.Mapping merged = ProfileInheritance.merged(lineage);
    boolean partial = draft.isAbstract || !ProfileInheritance.isWhole(lineage);

    NameListResolver goalList = new NameListResolver(goalNames, merged, faults);
    NameListResolver actionList = new NameListResolver(actionNames, merged, faults);
    UsedDomains used =
        new UsedDomains(schema, certainNames(goalList, actionList, merged), merged, faults);
    Set<String> domains = used.all();
    List<Profile.Listed> goals = goalList.resolve(used, partial);
    List<Profile.Listed> actions = actionList.resolve(used, partial);
    int minDetail = minDetail(merged, faults);

    // One misspelt goal must not make every field of its domain a fault as well.
    boolean certain =
        !partial && used.isUnderstood() && goalList.isUnderstood() && actionList.isUnderstood();
    new UnknownKeyCheck(index, draft, domain -> !certain || domains.contains(domain)).check(merged);
    index.checkCompatible(domains::contains, draft.at(), faults);

    Map<FieldDef<?>, Object> values = new LinkedHashMap<>();
    PlainTree plain = new PlainTree();
    plain.put(
        List.of(CoreFields.IDENTIFIER), draft.identifier == null ? "" : draft.identifier.text());
    plain.put(List.of(CoreFields.MIN_DETAIL), CoreFields.DETAILS.get(minDetail));
    plain.put(List.of(CoreFields.DOMAINS), List.copyOf(domains));
    plain.put(List.of(CoreFields.GOALS), goalList.plain(goals));
    plain.put(List.of(CoreFields.ACTIONS), actionList.plain(actions));
    ValueBinder binder = new ValueBinder(faults, partial, data);
    for (FieldDef<?> field : fieldsOf(domains)) {
      boolean shadowed = index.isShadowed(field, domains::contains);
      ValueBinder.Bound bound =
          binder.field(field, shadowed ? null : merged.find(field.path), field.name(), draft.at());
      if (bound != null) {
        values.put(field, bound.value());
        plain.put(field.path, shadowed ? null : bound.plain());
      }
    }
    if (!certain) {
      ValueBinder lenient = new ValueBinder(faults, true, data);
      index.unshared().forEach(f -> lenient.field(f, merged.find(f.path), f.name(), draft.at()));
    }
    if (partial || draft.identifier == null) {
      return null;
    }
    for (FieldDef.Check check : schema.checks()) {
      if (faults.isEmpty() && values.containsKey(check.field())) {
        YamlNode node = merged.find(check.field().path);
        binder.check(check, values, node == null ? draft.at() : node.at());
      }
    }
    return new Profile(
        draft.identifier.text(),
        draft.at().file(),
        draft.at().line(),
        minDetail,
        goals,
        actions,
        domains,
        Collections.unmodifiableMap(values),
        plain.toMap());
  }

  /** Where every name is shared by two domains, the fields that only one of them has decide. */
  private Stream<String> certainNames(
      NameListResolver goals, NameListResolver actions, YamlNode.Mapping profile) {
    List<String> certain = Stream.concat(goals.unambiguous(), actions.unambiguous()).toList();
    if (!certain.isEmpty() || profile.get(CoreFields.DOMAINS) != null) {
      return certain.stream();
    }
    List<FieldDef<?>> given =
        index.unshared().stream().filter(field -> profile.find(field.path) != null).toList();
    return Stream.concat(goals.candidates(), actions.candidates())
        .filter(name -> fieldsOf(Set.of(Names.domainOf(name))).stream().anyMatch(given::contains));
  }

  private static int minDetail(YamlNode.Mapping profile, ProfileFaults faults) {
    YamlNode node = profile.get(CoreFields.MIN_DETAIL);
    Integer chosen =
        node == null
            ? null
            : new ScalarReader(faults).choice(node, "'min_detail'", CoreFields.DETAILS);
    return chosen == null ? CoreFields.DETAILS.indexOf("background") : chosen;
  }

  private List<FieldDef<?>> fieldsOf(Set<String> domains) {
    return domains.stream()
        .flatMap(domain -> schema.fieldsByDomain().getOrDefault(domain, List.of()).stream())
        .filter(field -> !FieldIndex.isReserved(field))
        .distinct()
        .toList();
  }
}
