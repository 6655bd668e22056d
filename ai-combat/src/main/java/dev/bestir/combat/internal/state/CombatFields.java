package dev.bestir.combat.internal.state;

import dev.bestir.combat.Control;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Field;
import dev.bestir.tree.Context;
import java.util.List;

/** The profile's fields under {@code combat}, but for its abilities and its squad. */
public final class CombatFields {
  public static final int LONGEST_LEASH = 10_000;

  public static final Field<Double> HALF_LIFE = seconds("threat.half_life_seconds", 30);
  public static final Field<Double> MARGIN_IN_REACH = real("threat.margin_in_reach", 10, 0.1);
  public static final Field<Double> MARGIN_AT_RANGE = real("threat.margin_at_range", 10, 0.3);
  public static final Field<Double> HEALING_SHARE = real("threat.healing", 100, 0.5);
  public static final Field<Double> PROXIMITY = real("threat.proximity_per_second", 1e6, 0);

  /** 0 leaves it to the domain. */
  public static final Field<Integer> LEASH =
      Field.ofInt("combat.leash.radius", 0, LONGEST_LEASH).orElse(0);

  public static final Field<Double> CONTACT = seconds("leash.contact_seconds", 20);
  public static final Field<Double> KEEP_AWAY = seconds("leash.keep_away_seconds", 15);

  public static final Field<Double> LINK_RADIUS = real("link_radius", 512, 24);
  public static final Field<Double> HELP_RADIUS = real("help_radius", 64, 0);
  public static final Field<Double> NOISE_RADIUS = real("noise_radius", 512, 10);
  public static final Field<Double> KEEP_DISTANCE = real("keep_distance", 32, 0);

  public static final Field<List<Control>> IMMUNE =
      Field.ofList("combat.immune", Field.ofEnum("control", Control.class)).orElse(List.of());
  public static final Field<Double> IMMUNITY = seconds("immunity_seconds", 3);

  public static final Field<Double> ENERGY = real("energy.max", 1e6, 100);
  public static final Field<Double> ENERGY_RATE =
      Field.ofReal("combat.energy.per_second", 0.001, 1e6).orElse(5.0);

  public static final Field<Double> ENRAGE = seconds("enrage_seconds", 0);

  private static final Field<Double> PHASE_HEALTH = Field.ofReal("health_below", 0, 100);
  private static final Field<List<String>> ADDS =
      Field.ofList("adds", Field.ofText("archetype")).orElse(List.of());

  /** The phases after the first. */
  public static final Field<List<PhaseSpec>> PHASES =
      Field.ofList(
              "combat.phases",
              Field.ofRecord(
                  "phase",
                  values -> new PhaseSpec(values.get(PHASE_HEALTH), values.get(ADDS)),
                  PHASE_HEALTH,
                  ADDS))
          .orElse(List.of());

  /** One entry of {@link #PHASES}. */
  public record PhaseSpec(double healthBelow, List<String> adds) {}

  private CombatFields() {}

  public static void declare(Vocabulary words) {
    words.fields(HALF_LIFE, MARGIN_IN_REACH, MARGIN_AT_RANGE, HEALING_SHARE, PROXIMITY);
    words.fields(LEASH, CONTACT, KEEP_AWAY, LINK_RADIUS, HELP_RADIUS, NOISE_RADIUS, KEEP_DISTANCE);
    words.fields(IMMUNE, IMMUNITY, ENERGY, ENERGY_RATE, ENRAGE, PHASES);
    words.checks(PHASES, CombatFields::checkPhases);
  }

  public static long millis(Context agent, Field<Double> seconds) {
    return Math.round(agent.field(seconds) * 1000);
  }

  private static void checkPhases(Field.Values profile) {
    List<PhaseSpec> phases = profile.get(PHASES);
    for (int i = 1; i < phases.size(); i++) {
      if (phases.get(i).healthBelow >= phases.get(i - 1).healthBelow) {
        throw new IllegalArgumentException(
            "each phase's health_below must be under the one before");
      }
    }
  }

  private static Field<Double> seconds(String name, double usual) {
    return real(name, 86_400, usual);
  }

  private static Field<Double> real(String name, double most, double usual) {
    return Field.ofReal("combat." + name, 0, most).orElse(usual);
  }
}
