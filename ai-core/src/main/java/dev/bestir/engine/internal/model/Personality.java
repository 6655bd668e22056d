package dev.bestir.engine.internal.model;

import dev.bestir.domain.Trait;
import dev.bestir.fact.internal.FieldDef;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The profile fields that every archetype has: the ranges that an agent's traits are drawn from.
 */
public final class Personality {
  public static final String FIELD_PREFIX = "personality.";
  public static final List<FieldDef<FieldDef.Range>> TRAITS =
      Arrays.stream(Trait.values())
          .map(
              trait ->
                  FieldDef.range(fieldName(trait), 0, 1, 0.25, 0.75).describedAs(describe(trait)))
          .toList();
  public static final FieldDef<FieldDef.Range> REACTION =
      FieldDef.range(FIELD_PREFIX + "reaction_seconds", 0, 60, 0.2, 0.6)
          .describedAs("The delay in reacting to sights and sounds. Each agent draws its own.");

  private Personality() {}

  public static String fieldName(Trait trait) {
    return FIELD_PREFIX + trait.name().toLowerCase(Locale.ROOT);
  }

  private static String describe(Trait trait) {
    return "The %s of an agent, which weights goals. Each agent draws its own."
        .formatted(trait.name().toLowerCase(Locale.ROOT));
  }
}
