package dev.bestir.profile.internal;

import dev.bestir.fact.internal.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The goals, or the actions, that profiles may list. */
public final class ListableNames {
  public final String field;
  public final String noun;
  public final String numberName;
  public final double numberMax;
  public final List<String> names;
  private final Set<String> implicit;
  private final Map<String, List<String>> byFoldedName = new HashMap<>();

  private ListableNames(
      String field,
      String noun,
      String numberName,
      double numberMax,
      List<String> names,
      Set<String> implicit) {
    this.implicit = implicit;
    this.field = field;
    this.noun = noun;
    this.numberName = numberName;
    this.numberMax = numberMax;
    this.names = names.stream().distinct().toList();
    for (String name : this.names) {
      for (String form : List.of(name, Names.unqualified(name))) {
        byFoldedName.computeIfAbsent(UserText.fold(form), k -> new ArrayList<>()).add(name);
      }
    }
  }

  public static ListableNames ofGoals(List<String> names, Set<String> implicit) {
    return new ListableNames(CoreFields.GOALS, "goal", "base_priority", 100, names, implicit);
  }

  public static ListableNames ofActions(List<String> names) {
    return new ListableNames(
        CoreFields.ACTIONS, "action", "cost_factor", Double.MAX_VALUE, names, Set.of());
  }

  /** Returns the qualified names that a written one may mean. */
  List<String> matches(String written) {
    List<String> all = byFoldedName.getOrDefault(UserText.fold(written), List.of());
    // A library may add an implicit goal, and must not make an older profile's name ambiguous.
    List<String> found =
        implicit.containsAll(all)
            ? all
            : all.stream().filter(name -> !implicit.contains(name)).toList();
    List<String> exact =
        found.stream()
            .filter(n -> Names.unqualified(n).equals(Names.unqualified(written)))
            .toList();
    // Letter case only tells apart the names of one domain.
    return found.stream()
        .filter(
            n ->
                exact.contains(n)
                    || exact.stream().noneMatch(e -> Names.domainOf(e).equals(Names.domainOf(n))))
        .toList();
  }

  /** Returns every name, qualified only if the written one is. */
  List<String> spelledLike(String written) {
    return written.contains(":") ? names : names.stream().map(Names::unqualified).toList();
  }
}
