package dev.bestir.profile.internal;

import dev.bestir.fact.internal.FieldDef;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * One valid archetype, with inheritance applied.
 *
 * @param line the line of its identifier
 * @param minDetail 0 for full, 1 for reduced, 2 for background
 * @param domains sorted by name
 * @param values every field of its domains, with defaults filled in
 * @param resolved the whole profile in the shape of a file, as ordered maps, lists, strings,
 *     numbers and booleans
 */
public record Profile(
    String identifier,
    String file,
    int line,
    int minDetail,
    List<Listed> goals,
    List<Listed> actions,
    Set<String> domains,
    Map<FieldDef<?>, Object> values,
    Map<String, Object> resolved) {

  /**
   * A listed goal or action.
   *
   * @param name qualified by its domain
   * @param number a goal's base priority or an action's cost factor, if the profile sets it
   */
  public record Listed(String name, OptionalDouble number, String file, int line) {}
}
