package dev.bestir.townsfolk;

import static java.time.Duration.ofSeconds;

import dev.bestir.combat.CombatDomain;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Posture;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Lens;
import dev.bestir.engine.Order;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.profile.Profiles;
import dev.bestir.townsfolk.internal.RoutineSense;
import dev.bestir.townsfolk.internal.VillageLens;
import dev.bestir.townsfolk.internal.needs.DangerBehaviour;
import dev.bestir.townsfolk.internal.needs.EatBehaviour;
import dev.bestir.townsfolk.internal.needs.LeisureBehaviour;
import dev.bestir.townsfolk.internal.needs.SleepBehaviour;
import dev.bestir.townsfolk.internal.needs.WarmUpBehaviour;
import dev.bestir.townsfolk.internal.social.Relationships;
import dev.bestir.townsfolk.internal.social.SocialBehaviour;
import dev.bestir.townsfolk.internal.state.NeedRates;
import dev.bestir.townsfolk.internal.work.DeliveryOrders;
import dev.bestir.townsfolk.internal.work.HearthBehaviour;
import dev.bestir.townsfolk.internal.work.HuntBehaviour;
import dev.bestir.townsfolk.internal.work.StoreBehaviour;
import dev.bestir.townsfolk.internal.work.TradeBehaviour;
import dev.bestir.tree.Context;
import dev.bestir.world.Combat;
import dev.bestir.world.WorldDomain;
import java.util.stream.Stream;

/**
 * The domain of villagers, who eat, sleep, keep warm, work and make friends. Besides what {@link
 * WorldDomain} needs, the host supplies {@link Sites}, {@link Inventories} and {@link Furniture};
 * hunters, guards and fear need {@link Combat}.
 *
 * <p>A step includes the walk to its site, so its posture is the one to show while the body isn't
 * {@linkplain Agent#isMoving moving}.
 */
public final class Townsfolk implements Domain {
  /** A villager's neighbours. It joins the one that {@link Sites#village} names. */
  public static final Group VILLAGE = Group.of("village");

  /** From 0, just fed, to 100, starving. Above 75 it interrupts work. */
  public static final RealKey HUNGER = need("hunger", 0);

  /** From 100, rested, to 0. At 10 the villager takes a nap. */
  public static final RealKey ENERGY = need("energy", 100);

  /** From 100 to 0, freezing. Under 35 the villager looks for a fire. */
  public static final RealKey WARMTH = need("warmth", 100);

  /** From 100 to 0, lonely. */
  public static final RealKey COMPANY = need("company", 100);

  /** From 100 to 0, bored. */
  public static final RealKey FUN = need("fun", 100);

  /** Whether it is asleep. A belief, which is withdrawn if the host takes it out of its bed. */
  public static final BoolKey ASLEEP =
      Key.ofBool("asleep").worded("it is asleep", "it is awake").initially(false);

  /** Whether it is in its working hours, or finishing a job begun in them. Sensed. */
  public static final BoolKey WORKING_HOURS =
      Key.ofBool("working_hours").worded("it is on duty", "it is off duty");

  /** Whom it has agreed to meet, until they part. Sensed. */
  public static final EntityKey MEETING =
      Key.ofEntity("meeting").worded("it has agreed to meet someone", "it has nobody to meet");

  /** The danger that it saw, or was hit by, in the last 5 s. Sensed. */
  public static final EntityKey THREAT =
      Key.ofEntity("threat")
          .worded("it has seen a danger", "it has seen no danger")
          .expiresAfter(ofSeconds(5));

  /** In a bed or on the ground. */
  public static final Posture SLEEPING = Posture.of("sleeping");

  /** At a meal. */
  public static final Posture EATING = Posture.of("eating");

  /** At a {@link Job}, on watch, or handling goods. */
  public static final Posture WORKING = Posture.of("working");

  /** With the one that {@link #MEETING} names. */
  public static final Posture TALKING = Posture.of("talking");

  /** At a pastime or a fire. */
  public static final Posture RELAXING = Posture.of("relaxing");

  /** Makes the domain. All instances are alike. */
  public Townsfolk() {}

  /** Returns the profiles farmer, hunter, woodcutter, baker, guard and idler. */
  public static Profiles profiles() {
    return Profiles.onClasspath(
        Townsfolk.class,
        Stream.of("baker", "farmer", "guard", "hunter", "idler", "woodcutter")
            .map(name -> "profiles/" + name + ".yaml")
            .toArray(String[]::new));
  }

  /**
   * Returns a step for {@link Agent#setPlan}: walk to a site and take this much. It takes all or
   * nothing, and leaves what the policy keeps and what others have claimed.
   *
   * @throws IllegalArgumentException if the amount is under 1, or the site is {@link Key#NONE}
   */
  public static Order.Step take(long site, Good good, int amount) {
    return DeliveryOrders.fetch(site, good, amount);
  }

  /**
   * Returns a step for {@link Agent#setPlan}: walk to a site or a person and hand over this much,
   * all or nothing.
   *
   * @throws IllegalArgumentException if the amount is under 1, or the recipient is {@link Key#NONE}
   */
  public static Order.Step give(long recipient, Good good, int amount) {
    return DeliveryOrders.give(recipient, good, amount);
  }

  /**
   * Returns how a villager feels about another, from -1 to 1, and 0 about a stranger.
   *
   * @param villager as {@link Context#other} gives it
   */
  public static double liking(Context villager, long other) {
    return Relationships.liking(villager, other);
  }

  @Override
  public void declare(Vocabulary words) {
    words.uses(new CombatDomain());
    words.needs(Sites.SERVICE, Inventories.SERVICE, Furniture.SERVICE);
    words.groups(VILLAGE);
    words.contributes(Lens.SERVICE, new VillageLens());
    // Senses run in the order of these declarations, and digests depend on it.
    NeedRates.declare(words);
    RoutineSense.declare(words);
    StoreBehaviour.declare(words);
    EatBehaviour.declare(words);
    SleepBehaviour.declare(words);
    WarmUpBehaviour.declare(words);
    HearthBehaviour.declare(words);
    TradeBehaviour.declare(words);
    HuntBehaviour.declare(words);
    DangerBehaviour.declare(words);
    SocialBehaviour.declare(words);
    LeisureBehaviour.declare(words);
    DeliveryOrders.declare(words);
  }

  private static RealKey need(String name, double initially) {
    return Key.ofReal(name).between(0, 100).initially(initially);
  }
}
