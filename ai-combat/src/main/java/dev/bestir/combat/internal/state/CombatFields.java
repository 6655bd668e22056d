package dev.bestir.combat.internal.state;

import dev.bestir.combat.Control;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Field;
import dev.bestir.tree.Context;
import java.util.List;

/** The profile's fields under {@code combat}, but for its abilities and its squad. */
public final class CombatFields {
  public static final int LONGEST_LEASH = 10_000;

  public static final Field<Double> HALF_LIFE =
      seconds("threat.half_life_seconds", 30)
          .describedAs("The seconds in which threat halves. With 0 it doesn't decay.");
  public static final Field<Double> MARGIN_IN_REACH =
      real("threat.margin_in_reach", 10, 0.1)
          .describedAs(
              "The lead in threat that a foe in reach needs to become the target. 0.1 is 10%.");
  public static final Field<Double> MARGIN_AT_RANGE =
      real("threat.margin_at_range", 10, 0.3)
          .describedAs(
              "The lead in threat that a foe out of reach needs to become the target. 0.3 is 30%.");
  public static final Field<Double> HEALING_SHARE =
      real("threat.healing", 100, 0.5).describedAs("The threat for each unit of healing.");
  public static final Field<Double> PROXIMITY =
      real("threat.proximity_per_second", 1e6, 0)
          .describedAs("The threat that the nearest enemy in sight gains each second.");

  /** 0 leaves it to the domain. */
  public static final Field<Integer> LEASH =
      Field.ofInt("combat.leash.radius", 0, LONGEST_LEASH)
          .orElse(0)
          .describedAs("How far a fight may lead it, in cells. 0 leaves it to the domain.");

  public static final Field<Double> CONTACT =
      seconds("leash.contact_seconds", 20)
          .describedAs(
              "It gives up a fight after this many seconds without contact. 0 is no limit.");
  public static final Field<Double> KEEP_AWAY =
      seconds("leash.keep_away_seconds", 15)
          .describedAs("How long it keeps away from a foe that it gave up on, in seconds.");

  public static final Field<Double> LINK_RADIUS =
      real("link_radius", 512, 24).describedAs("Pack mates within this many cells join its fight.");
  public static final Field<Double> HELP_RADIUS =
      real("help_radius", 64, 0)
          .describedAs("Once in a fight, it calls the allies within this many cells.");
  public static final Field<Double> NOISE_RADIUS =
      real("noise_radius", 512, 10)
          .describedAs("How far the noise of its fight carries, in cells.");
  public static final Field<Double> KEEP_DISTANCE =
      real("keep_distance", 32, 0)
          .describedAs("It steps back from a target that comes nearer than this many cells.");

  public static final Field<List<Control>> IMMUNE =
      Field.ofList("combat.immune", Field.ofEnum("control", Control.class))
          .orElse(List.of())
          .describedAs("The controls that never take hold.");
  public static final Field<Double> IMMUNITY =
      seconds("immunity_seconds", 3)
          .describedAs(
              "The seconds after a control ends in which the same kind doesn't take hold.");

  public static final Field<Double> ENERGY =
      real("energy.max", 1e6, 100).describedAs("The size of the pool that pays for abilities.");
  public static final Field<Double> ENERGY_RATE =
      Field.ofReal("combat.energy.per_second", 0.001, 1e6)
          .orElse(5.0)
          .describedAs("How fast the pool refills.");

  public static final Field<Double> ENRAGE =
      seconds("enrage_seconds", 0)
          .describedAs("The seconds of fighting after which it is enraged. With 0 it never is.");

  private static final Field<Double> PHASE_HEALTH =
      Field.ofReal("health_below", 0, 100)
          .describedAs("The phase starts under this percent of health.");
  private static final Field<List<String>> ADDS =
      Field.ofList("adds", Field.ofText("archetype"))
          .orElse(List.of())
          .describedAs("The names that the host is asked to summon when the phase starts.");

  /** The phases after the first. */
  public static final Field<List<PhaseSpec>> PHASES =
      Field.ofList(
              "combat.phases",
              Field.ofRecord(
                  "phase",
                  values -> new PhaseSpec(values.get(PHASE_HEALTH), values.get(ADDS)),
                  PHASE_HEALTH,
                  ADDS))
          .orElse(List.of())
          .describedAs("The phases of a fight after the first.");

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
