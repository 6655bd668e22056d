package dev.bestir.profile.internal;

import dev.bestir.fact.internal.FieldDef;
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
  private static final List<String> DETAILS = List.of("full", "reduced", "background");

  private final ProfileSchema schema;
  private final Catalogue goalNames;
  private final Catalogue actionNames;
  private final FieldIndex index;

  ProfileBinder(ProfileSchema schema) {
    this.schema = schema;
    this.goalNames = Catalogue.ofGoals(schema.goals());
    this.actionNames = Catalogue.ofActions(schema.actions());
    this.index = new FieldIndex(schema.fieldsByDomain());
  }

  List<Problem> schemaProblems() {
    return index.problems();
  }

  /**
   * Reports the faults of a lineage's first draft, and returns its profile if it is an archetype.
   */
  @Nullable Profile bind(List<Draft> lineage) {
    Draft draft = lineage.get(0);
    Faults faults = draft.faults;
    Node.Mapping merged = Families.merged(lineage);
    boolean partial = draft.isAbstract || !Families.isWhole(lineage);

    Listing goalList = new Listing(goalNames, merged, faults);
    Listing actionList = new Listing(actionNames, merged, faults);
    UsedDomains used =
        new UsedDomains(schema, certainNames(goalList, actionList, merged), merged, faults);
    Set<String> domains = used.all();
    List<Profile.Listed> goals = goalList.resolve(used, partial);
    List<Profile.Listed> actions = actionList.resolve(used, partial);
    int minDetail = minDetail(merged, faults);

    // One misspelt goal must not make every field of its domain a fault as well.
    boolean certain =
        !partial && used.isUnderstood() && goalList.isUnderstood() && actionList.isUnderstood();
    new KeyCheck(index, draft, domain -> !certain || domains.contains(domain)).check(merged);
    index.checkCompatible(domains::contains, draft.at(), faults);

    Map<FieldDef<?>, Object> values = new LinkedHashMap<>();
    PlainTree plain = new PlainTree();
    plain.put(
        List.of(CoreFields.IDENTIFIER), draft.identifier == null ? "" : draft.identifier.text());
    plain.put(List.of(CoreFields.MIN_DETAIL), DETAILS.get(minDetail));
    plain.put(List.of(CoreFields.DOMAINS), List.copyOf(domains));
    plain.put(List.of(CoreFields.GOALS), goalList.plain(goals));
    plain.put(List.of(CoreFields.ACTIONS), actionList.plain(actions));
    ValueBinder binder = new ValueBinder(faults, partial);
    for (FieldDef<?> field : fieldsOf(domains)) {
      ValueBinder.Bound bound =
          binder.field(field, merged.find(field.path), field.name(), draft.at());
      if (bound != null) {
        values.put(field, bound.value());
        plain.put(field.path, bound.plain());
      }
    }
    if (!certain) {
      ValueBinder lenient = new ValueBinder(faults, true);
      index.unshared().forEach(f -> lenient.field(f, merged.find(f.path), f.name(), draft.at()));
    }
    if (partial || draft.identifier == null) {
      return null;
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
  private Stream<String> certainNames(Listing goals, Listing actions, Node.Mapping profile) {
    List<String> certain = Stream.concat(goals.unambiguous(), actions.unambiguous()).toList();
    if (!certain.isEmpty() || profile.get(CoreFields.DOMAINS) != null) {
      return certain.stream();
    }
    List<FieldDef<?>> given =
        index.unshared().stream().filter(field -> profile.find(field.path) != null).toList();
    return Stream.concat(goals.candidates(), actions.candidates())
        .filter(
            name -> fieldsOf(Set.of(Catalogue.domainOf(name))).stream().anyMatch(given::contains));
  }

  private static int minDetail(Node.Mapping profile, Faults faults) {
    Node node = profile.get(CoreFields.MIN_DETAIL);
    Integer chosen =
        node == null ? null : new Scalars(faults).choice(node, "'min_detail'", DETAILS);
    return chosen == null ? DETAILS.indexOf("background") : chosen;
  }

  private List<FieldDef<?>> fieldsOf(Set<String> domains) {
    return domains.stream()
        .flatMap(domain -> schema.fieldsByDomain().getOrDefault(domain, List.of()).stream())
        .filter(field -> !FieldIndex.isReserved(field))
        .distinct()
        .toList();
  }
}
