package dev.bestir.creatures;

import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import java.util.List;

/**
 * One entry of a profile's {@code attacks}.
 *
 * @param ownRange 0 for the profile's {@code melee_range}
 */
record AttackSpec(String id, double ownRange, double cost, long cooldownMillis, Cooldown cooldown) {
  private static final RealKey MELEE_RANGE =
      Key.ofReal("melee_range").between(0.5, 64).initially(1.2);
  private static final Field<String> ID = Field.ofText("id");
  private static final Field<Double> RANGE = Field.ofReal("range", 0, 64).orElse(0.0);
  private static final Field<Double> COST = Field.ofReal("base_cost", 0, 1000).orElse(1.0);
  private static final Field<Double> COOLDOWN =
      Field.ofReal("cooldown_seconds", 0, 86_400).orElse(1.0);
  private static final Field<List<AttackSpec>> ALL =
      Field.ofList(
              "attacks",
              Field.ofRecord(
                  "attack",
                  values ->
                      of(values.get(ID), values.get(RANGE), values.get(COST), values.get(COOLDOWN)),
                  ID,
                  RANGE,
                  COST,
                  COOLDOWN))
          .orElse(List.of());

  /** What a creature fights with when its profile lists no attacks. */
  private static final AttackSpec DEFAULT = of("melee", 0, 1, 1);

  private static AttackSpec of(String id, double range, double cost, double cooldownSeconds) {
    if (id.isBlank()) {
      throw new IllegalArgumentException("an attack's id can't be blank");
    }
    return new AttackSpec(
        id, range, cost, Math.round(cooldownSeconds * 1000), Cooldown.of("creatures:attack:" + id));
  }

  static void declare(Vocabulary words) {
    words.setting("melee_range", MELEE_RANGE);
    words.fields(ALL);
  }

  /** Returns the cheapest attack that is ready, or else the one that will be ready first. */
  static AttackSpec next(Context agent) {
    List<AttackSpec> weapons = agent.field(ALL);
    AttackSpec best = weapons.isEmpty() ? DEFAULT : weapons.get(0);
    for (int i = 1; i < weapons.size(); i++) {
      AttackSpec other = weapons.get(i);
      long sooner = best.cooldown.readyAt(agent) - other.cooldown.readyAt(agent);
      if (sooner > 0 || (sooner == 0 && other.cost < best.cost)) {
        best = other;
      }
    }
    return best;
  }

  static double nextRange(Context agent) {
    return next(agent).range(agent);
  }

  double range(Context agent) {
    return ownRange > 0 ? ownRange : agent.get(MELEE_RANGE);
  }
}
