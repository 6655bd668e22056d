package dev.bestir.profile.internal;

import dev.bestir.domain.NamedData;
import dev.bestir.fact.internal.FieldDef;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * What the domains let a profile say.
 *
 * @param goals qualified names, such as "creatures:Sleep"
 * @param actions qualified names
 * @param domainsUsedBy for each domain, all that come with it: itself, and those that it uses
 *     directly or not
 * @param data for each kind of named data, the field of an entry
 */
public record ProfileSchema(
    List<String> goals,
    List<String> actions,
    Map<String, List<FieldDef<?>>> fieldsByDomain,
    Map<String, Set<String>> domainsUsedBy,
    List<FieldDef<?>> data,
    List<Consumer<NamedData.Loaded>> dataChecks,
    List<FieldDef.Check> checks,
    Set<String> implicitGoals) {

  /** Returns the names that {@code domains} may list, sorted. */
  public List<String> domainNames() {
    Set<String> known = new TreeSet<>(domainsUsedBy.keySet());
    known.addAll(fieldsByDomain.keySet());
    known.add(CoreFields.DOMAIN);
    return List.copyOf(known);
  }
}
