package dev.bestir.creatures;

import dev.bestir.combat.Weapon;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import java.util.List;

/** A profile's {@code attacks}, as weapons. */
final class Attacks {
  private static final RealKey MELEE_RANGE =
      Key.ofReal("melee_range").between(0.5, 64).initially(1.2);
  private static final Field<String> ID =
      Field.ofText("id")
          .describedAs("The name that the host is given. The host decides the damage.");
  private static final Field<Double> RANGE =
      Field.ofReal("range", 0, 64)
          .orElse(0.0)
          .describedAs("Its reach in cells. 0 means melee_range.");
  private static final Field<Double> COST =
      Field.ofReal("base_cost", 0, 1000)
          .orElse(1.0)
          .describedAs("The cheapest attack that is ready and in range is used.");
  private static final Field<Double> COOLDOWN =
      Field.ofReal("cooldown_seconds", 0, 86_400)
          .orElse(1.0)
          .describedAs("The seconds before it can be used again.");
  private static final Field<List<Weapon>> ALL =
      Field.ofList(
              "attacks",
              Field.ofRecord(
                  "attack",
                  values ->
                      weapon(
                          values.get(ID),
                          values.get(RANGE),
                          values.get(COST),
                          values.get(COOLDOWN)),
                  ID,
                  RANGE,
                  COST,
                  COOLDOWN))
          .orElse(List.of())
          .describedAs("The creature's attacks. With none, it has one whose id is melee.");

  /** What a creature fights with when its profile lists no attacks. */
  private static final List<Weapon> DEFAULT = List.of(weapon("melee", 0, 1, 1));

  private Attacks() {}

  /** A range of 0 is the profile's {@code melee_range}. */
  private static Weapon weapon(String id, double range, double cost, double cooldownSeconds) {
    if (id.isBlank()) {
      throw new IllegalArgumentException("an attack's id can't be blank");
    }
    return Weapon.of(
        agent -> id,
        agent -> range > 0 ? range : agent.get(MELEE_RANGE),
        cost,
        Cooldown.of("creatures:attack:" + id),
        Math.round(cooldownSeconds * 1000));
  }

  static void declare(Vocabulary words) {
    words.setting(
        "melee_range", MELEE_RANGE, "The reach of an attack that gives no range, in cells.");
    words.fields(ALL);
  }

  static boolean isCreature(Context agent) {
    return agent.has(ALL);
  }

  static List<Weapon> of(Context agent) {
    List<Weapon> own = agent.field(ALL);
    return own.isEmpty() ? DEFAULT : own;
  }
}
