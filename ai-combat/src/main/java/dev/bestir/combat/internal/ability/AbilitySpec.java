package dev.bestir.combat.internal.ability;

import dev.bestir.combat.Control;
import dev.bestir.combat.Weapon;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.CombatPorts;
import dev.bestir.combat.internal.state.ControlEffects;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.combat.internal.state.Role;
import dev.bestir.fact.Field;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.world.Attack;
import dev.bestir.world.WorldDomain;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a profile's {@code combat.abilities}, or a domain's weapon.
 *
 * @param rank the lowest is preferred, and among equals the first in the list
 */
public record AbilitySpec(
    Function<Context, String> name,
    ToDoubleFunction<Context> maxRange,
    double minRange,
    boolean needsSight,
    TargetRule rule,
    Timing timing,
    double cost,
    boolean spell,
    boolean interruptible,
    Thresholds thresholds,
    double rank)
    implements Weapon {

  /** How long it takes, and how soon it can be used again. A channel has one pulse or more. */
  public record Timing(
      long castMillis,
      int pulses,
      long pulseMillis,
      Cooldown cooldown,
      long cooldownMillis,
      @Nullable Cooldown shared,
      long sharedMillis) {

    public long totalMillis() {
      return castMillis + pulses * pulseMillis;
    }
  }

  /** When it may be used. An empty list allows every phase, and no role allows all. */
  public record Thresholds(
      double healthBelow,
      double targetHealthBelow,
      List<Integer> phases,
      boolean enraged,
      Role role) {
    static final Thresholds NONE =
        new Thresholds(ANY_HEALTH, ANY_HEALTH, List.of(), false, Role.NONE);
  }

  private static final double ANY_HEALTH = 101;

  /** Spent energy is kept as the time until the pool is full again, so nothing has to refill it. */
  private static final Cooldown ENERGY_FULL = Cooldown.of("combat:energy");

  private static final Field<String> ID =
      Field.ofText("id")
          .describedAs("The name that the host is given. Abilities with one id share a cooldown.");
  private static final Field<Double> RANGE =
      Field.ofReal("range", 0.5, 64)
          .orElse(1.5)
          .describedAs("The greatest distance to the target, in cells.");
  private static final Field<Double> MIN_RANGE =
      Field.ofReal("min_range", 0, 32)
          .orElse(0.0)
          .describedAs("The least distance to the target, in cells.");
  private static final Field<Boolean> SIGHT =
      Field.ofBool("line_of_sight").orElse(true).describedAs("Whether a wall stops it.");
  private static final Field<TargetRule> RULE =
      Field.ofEnum("target", TargetRule.class)
          .orElse(TargetRule.TOP_THREAT)
          .describedAs("Whom it is used on.");
  private static final Field<Double> CAST =
      Field.ofReal("cast_seconds", 0, 600).orElse(0.0).describedAs("The wind-up, in seconds.");
  private static final Field<Double> CHANNEL =
      Field.ofReal("channel_seconds", 0, 600)
          .orElse(0.0)
          .describedAs("How long it goes on after the wind-up, in seconds.");
  private static final Field<Double> PULSE =
      Field.ofReal("pulse_seconds", 0.25, 600)
          .orElse(1.0)
          .describedAs("The seconds between the pulses of a channel.");
  private static final Field<Double> COOLDOWN =
      Field.ofReal("cooldown_seconds", 0, 86_400)
          .orElse(1.0)
          .describedAs("The seconds before it can be used again.");
  private static final Field<String> SHARED =
      Field.ofText("shared_cooldown")
          .orElse("")
          .describedAs("The name of a cooldown that it shares with other abilities.");
  private static final Field<Double> SHARED_SECONDS =
      Field.ofReal("shared_seconds", 0, 86_400)
          .orElse(1.5)
          .describedAs("How long it starts the shared cooldown for.");
  private static final Field<Double> COST =
      Field.ofReal("cost", 0, 1e6).orElse(0.0).describedAs("The energy that it uses.");
  private static final Field<Boolean> SPELL =
      Field.ofBool("spell").orElse(false).describedAs("Whether a silence stops it.");
  private static final Field<Boolean> INTERRUPTIBLE =
      Field.ofBool("interruptible")
          .orElse(true)
          .describedAs("Whether a control can break the cast.");
  private static final Field<Double> HEALTH =
      Field.ofReal("health_below", 0, ANY_HEALTH)
          .orElse(ANY_HEALTH)
          .describedAs(
              "It is used only while the agent is under this percent of its health. 101 is no limit.");
  private static final Field<Double> TARGET_HEALTH =
      Field.ofReal("target_health_below", 0, ANY_HEALTH)
          .orElse(ANY_HEALTH)
          .describedAs(
              "It is used only while the target is under this percent of its health. 101 is no limit.");
  private static final Field<List<Integer>> PHASES =
      Field.ofList("phases", Field.ofInt("phase", 1, 100))
          .orElse(List.of())
          .describedAs("It is used only in these phases. An empty list is no limit.");
  private static final Field<Boolean> ENRAGED =
      Field.ofBool("enraged")
          .orElse(false)
          .describedAs("Whether it is used only once the agent is enraged.");
  private static final Field<Role> ROLE =
      Field.ofEnum("role", Role.class)
          .orElse(Role.NONE)
          .describedAs("It is used only in this squad role.");

  public static final Field<List<AbilitySpec>> ALL =
      Field.ofList(
              "combat.abilities",
              Field.ofRecord(
                  "ability",
                  AbilitySpec::read,
                  ID,
                  RANGE,
                  MIN_RANGE,
                  SIGHT,
                  RULE,
                  CAST,
                  CHANNEL,
                  PULSE,
                  COOLDOWN,
                  SHARED,
                  SHARED_SECONDS,
                  COST,
                  SPELL,
                  INTERRUPTIBLE,
                  HEALTH,
                  TARGET_HEALTH,
                  PHASES,
                  ENRAGED,
                  ROLE))
          .orElse(List.of())
          .describedAs("The attacks and spells that it fights with.");

  /** Returns an instant attack on the target. */
  public static AbilitySpec plain(
      Function<Context, String> name,
      ToDoubleFunction<Context> range,
      double rank,
      Cooldown cooldown,
      long millis) {
    Timing timing = new Timing(0, 1, 0, cooldown, millis, null, 0);
    return new AbilitySpec(
        name, range, 0, true, TargetRule.TOP_THREAT, timing, 0, false, true, Thresholds.NONE, rank);
  }

  /** Refuses an ability that the rest of its profile would never let be used. */
  public static void checkAll(Field.Values profile) {
    int phases = 1 + profile.get(CombatFields.PHASES).size();
    List<AbilitySpec> all = profile.get(ALL);
    for (int i = 0; i < all.size(); i++) {
      Thresholds needs = all.get(i).thresholds;
      String ability = "ability " + (i + 1);
      if (all.get(i).cost > profile.get(CombatFields.ENERGY)) {
        throw new IllegalArgumentException(ability + " costs more than combat.energy.max");
      }
      if (needs.phases.stream().anyMatch(phase -> phase > phases)) {
        throw new IllegalArgumentException(ability + " names a phase after the last, " + phases);
      }
      if (needs.enraged && profile.get(CombatFields.ENRAGE) == 0) {
        throw new IllegalArgumentException(
            ability + " is for when it is enraged, but there is no combat.enrage_seconds");
      }
    }
  }

  private static AbilitySpec read(Field.Values values) {
    String id = values.get(ID);
    double range = values.get(RANGE);
    if (id.isBlank()) {
      throw new IllegalArgumentException("an ability's id can't be blank");
    }
    if (values.get(MIN_RANGE) >= range) {
      throw new IllegalArgumentException("the min_range of '" + id + "' must be under its range");
    }
    int pulses = (int) Math.max(1, Math.round(values.get(CHANNEL) / values.get(PULSE)));
    String shared = values.get(SHARED);
    return new AbilitySpec(
        agent -> id,
        agent -> range,
        values.get(MIN_RANGE),
        values.get(SIGHT),
        values.get(RULE),
        new Timing(
            millis(values.get(CAST)),
            pulses,
            millis(values.get(CHANNEL) / pulses),
            Cooldown.of("combat:ability:" + id),
            millis(values.get(COOLDOWN)),
            shared.isEmpty() ? null : Cooldown.of("combat:shared:" + shared),
            millis(values.get(SHARED_SECONDS))),
        values.get(COST),
        values.get(SPELL),
        values.get(INTERRUPTIBLE),
        new Thresholds(
            values.get(HEALTH),
            values.get(TARGET_HEALTH),
            values.get(PHASES),
            values.get(ENRAGED),
            values.get(ROLE)),
        0);
  }

  public String id(Context agent) {
    return name.apply(agent);
  }

  public double range(Context agent) {
    return maxRange.applyAsDouble(agent);
  }

  /** Returns whether the agent's health, phase, role and pool allow it. The fight must be open. */
  public boolean isAllowed(Context agent) {
    return (thresholds.healthBelow > 100 || agent.get(WorldDomain.HEALTH) < thresholds.healthBelow)
        && (thresholds.phases.isEmpty() || thresholds.phases.contains(FightState.phase(agent)))
        && (!thresholds.enraged || FightState.is(agent, FightState.ENRAGED))
        && (thresholds.role == Role.NONE || thresholds.role == Role.of(agent))
        && (cost == 0 || cost <= agent.field(CombatFields.ENERGY));
  }

  /** Returns when its cooldowns, its cost and any silence will all let it be used. */
  public long readyAt(Context agent) {
    long ready = timing.cooldown.readyAt(agent);
    if (timing.shared != null) {
      ready = Math.max(ready, timing.shared.readyAt(agent));
    }
    if (cost > 0) {
      long spare = refillMillis(agent, agent.field(CombatFields.ENERGY) - cost);
      ready = Math.max(ready, ENERGY_FULL.readyAt(agent) - spare);
    }
    return spell ? Math.max(ready, ControlEffects.end(agent, Control.SILENCE)) : ready;
  }

  /** Returns whether an entity is alive, and hurt enough. */
  public boolean suits(Context agent, long entity) {
    double health = CombatPorts.of(agent).health(entity);
    return health > 0 && health < thresholds.targetHealthBelow;
  }

  /** Returns whether an entity is within its range now, and in sight if it has to be. */
  public boolean reaches(Context agent, long entity) {
    return entity == agent.entity()
        || (needsSight
            ? Attack.reaches(agent, entity, range(agent))
            : CombatPorts.of(agent).distance(agent.entity(), entity) <= range(agent) + 0.1);
  }

  public boolean isTooNear(Context agent, long entity) {
    return minRange > 0 && CombatPorts.of(agent).distance(agent.entity(), entity) < minRange;
  }

  /** Starts its cooldowns and pays its cost. Only an ability that takes effect does this. */
  public void spend(Context agent) {
    timing.cooldown.start(agent, timing.cooldownMillis);
    if (timing.shared != null) {
      timing.shared.start(agent, timing.sharedMillis);
    }
    if (cost > 0) {
      ENERGY_FULL.start(
          agent, ENERGY_FULL.readyAt(agent) - agent.now() + refillMillis(agent, cost));
    }
  }

  public void refresh(Context agent) {
    timing.cooldown.clear(agent);
    if (timing.shared != null) {
      timing.shared.clear(agent);
    }
    ENERGY_FULL.clear(agent);
  }

  private static long refillMillis(Context agent, double energy) {
    return millis(energy / agent.field(CombatFields.ENERGY_RATE));
  }

  private static long millis(double seconds) {
    return Math.round(seconds * 1000);
  }
}
