package dev.bestir.profile.internal;

import dev.bestir.fact.internal.Names;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The domains of one profile: those that it names or lists something of, and all that they use. */
final class UsedDomains {
  private final Set<String> direct = new TreeSet<>();
  private final Set<String> all = new TreeSet<>();
  private boolean understood = true;

  UsedDomains(
      ProfileSchema schema, Stream<String> listed, YamlNode.Mapping profile, ProfileFaults faults) {
    listed.map(Names::domainOf).forEach(direct::add);
    YamlNode named = profile.get(CoreFields.DOMAINS);
    if (named instanceof YamlNode.Sequence list) {
      List<String> known = schema.domainNames();
      list.items().forEach(item -> add(item, known, faults));
    } else if (named != null) {
      understood = false;
      faults.mustBe(named, "'domains'", "a list ([name, ...], or [] for none)");
    }
    all.add(CoreFields.DOMAIN);
    all.addAll(direct);
    List.copyOf(all).forEach(d -> all.addAll(schema.domainsUsedBy().getOrDefault(d, Set.of())));
  }

  /** Returns them all, sorted by name. */
  Set<String> all() {
    return Collections.unmodifiableSet(all);
  }

  /** Tells whether every entry under {@code domains} named a domain. */
  boolean isUnderstood() {
    return understood;
  }

  /** Keeps the names from domains used directly or, if there is none, from those used at all. */
  List<String> nearest(List<String> qualified) {
    List<String> near = within(direct, qualified);
    return near.isEmpty() ? within(all, qualified) : near;
  }

  private void add(YamlNode item, List<String> known, ProfileFaults faults) {
    Integer index = new ScalarReader(faults).choice(item, "each of 'domains'", known);
    if (index == null) {
      understood = false;
    } else {
      direct.add(known.get(index));
    }
  }

  private static List<String> within(Set<String> domains, List<String> qualified) {
    return qualified.stream().filter(name -> domains.contains(Names.domainOf(name))).toList();
  }
}
