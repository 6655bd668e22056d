package dev.bestir.townsfolk.internal.state;

import dev.bestir.domain.Trait;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.tree.Context;

/**
 * The rates under {@code needs} in a profile, converted to changes per second, and the drives that
 * use them.
 */
public record NeedRates(
    double hunger,
    double tiring,
    double resting,
    double warming,
    double comfort,
    double loneliness,
    double boredom) {
  /** Above this hunger a villager drops its work, and is given rationed food. */
  public static final double URGENT_HUNGER = 75;

  public static final RealKey TEMPERATURE = Key.ofReal("temperature");

  private static final double STARVING = 95;
  private static final double FREEZING = 5;
  private static final double HUNGER_ASLEEP = 1.0 / 3;

  private static final Field<Double> HOUR =
      Field.ofReal("hour_seconds", 1, 3600)
          .orElse(50.0)
          .describedAs("The seconds of game time in one hour of the host's calendar.");
  private static final Field<Double> HUNGER =
      rate("hunger_per_hour", 7)
          .describedAs("Hunger gained. It rises a third as fast during sleep.");
  private static final Field<Double> TIRING =
      rate("tiring_per_hour", 4.5).describedAs("Energy lost while awake.");
  private static final Field<Double> RESTING =
      rate("resting_per_hour", 11).describedAs("Energy gained while asleep.");
  private static final Field<Double> WARMING =
      rate("warmth_per_degree_hour", 1.2)
          .describedAs(
              "How fast warmth changes, for each degree from the comfortable temperature.");
  private static final Field<Double> COMFORT =
      Field.ofReal("comfortable_at", -100, 100)
          .orElse(10.0)
          .describedAs("Warmth rises above this temperature, and falls below it.");
  private static final Field<Double> LONELINESS =
      rate("loneliness_per_hour", 6)
          .describedAs("Company lost while awake, multiplied by twice the sociability.");
  private static final Field<Double> BOREDOM =
      rate("boredom_per_hour", 5).describedAs("Fun lost while awake.");

  private static final Field<NeedRates> FIELD =
      Field.ofRecord(
              "needs",
              NeedRates::read,
              HOUR,
              HUNGER,
              TIRING,
              RESTING,
              WARMING,
              COMFORT,
              LONELINESS,
              BOREDOM)
          .describedAs("How fast needs change. Write {} to take all the defaults.");

  public static void declare(Vocabulary words) {
    words.fields(FIELD);
    words
        .drive(Townsfolk.HUNGER)
        .ratesRead()
        .startsBetween(20, 45)
        .rate(agent -> of(agent).hunger)
        .rateWhile(Townsfolk.SLEEPING, agent -> of(agent).hunger * HUNGER_ASLEEP);
    words
        .drive(Townsfolk.ENERGY)
        .ratesRead()
        .startsBetween(85, 100)
        .rate(agent -> -of(agent).tiring)
        .rateWhile(Townsfolk.SLEEPING, agent -> of(agent).resting);
    words.drive(Townsfolk.WARMTH).rate(NeedRates::warmthRate).ratesRead(TEMPERATURE);
    words
        .drive(Townsfolk.COMPANY)
        .ratesRead()
        .startsBetween(50, 100)
        .rate(agent -> -of(agent).loneliness * 2 * Trait.SOCIABILITY.of(agent))
        .rateWhile(Townsfolk.SLEEPING, 0);
    words
        .drive(Townsfolk.FUN)
        .ratesRead()
        .startsBetween(50, 100)
        .rate(agent -> -of(agent).boredom)
        .rateWhile(Townsfolk.SLEEPING, 0);
  }

  /** A host may hurt the starving and the freezing, and running from that would only prolong it. */
  public static void endureStarving(Vocabulary words) {
    words.amendGoal(
        "bestir_combat:AvoidHarm",
        goal ->
            goal.availableWhen(Townsfolk.HUNGER.below(STARVING), Townsfolk.WARMTH.above(FREEZING)));
  }

  private static double warmthRate(Context agent) {
    NeedRates needs = of(agent);
    return agent.knows(TEMPERATURE) ? (agent.get(TEMPERATURE) - needs.comfort) * needs.warming : 0;
  }

  private static NeedRates of(Context agent) {
    return agent.field(FIELD);
  }

  private static Field<Double> rate(String name, double usual) {
    return Field.ofReal(name, 0, 1000).orElse(usual);
  }

  private static NeedRates read(Field.Values values) {
    double hour = values.get(HOUR);
    return new NeedRates(
        values.get(HUNGER) / hour,
        values.get(TIRING) / hour,
        values.get(RESTING) / hour,
        values.get(WARMING) / hour,
        values.get(COMFORT),
        values.get(LONELINESS) / hour,
        values.get(BOREDOM) / hour);
  }
}
