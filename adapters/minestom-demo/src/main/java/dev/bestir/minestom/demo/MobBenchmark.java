package dev.bestir.minestom.demo;

import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.minestom.MinestomAi;
import dev.bestir.minestom.MinestomOptions;
import dev.bestir.profile.Profiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.GameMode;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;

/**
 * Times whole server ticks of 5,000 mobs with no AI, with Minestom's and with Bestir's. Every mob
 * strolls, and one in ten chases the others and strikes them harmlessly. The variants take turns,
 * round after round, each on a new copy of the same world.
 */
public final class MobBenchmark {
  static final EntityType PREY = EntityType.PIG;
  static final double STROLL_SPEED = 2;
  static final double CHASE_SPEED = 4;
  static final double REACH = 1.5;
  static final int STROLL_RADIUS = 8;
  static final int REST_SECONDS = 3;
  static final int SIGHT = 10;

  private static final int WARM_UP_TICKS = 200;
  private static final int TIMED_TICKS = 300;

  enum Variant {
    NO_AI,
    MINESTOM,
    BESTIR_FULL,
    BESTIR_TIERS
  }

  /** Times are of one tick, in ms. The work done is for each second. */
  record Result(double mean, double first, double worst, double blocksWalked, double blows) {}

  private MobBenchmark() {}

  /** Prints each round. The first warms the JVM up. */
  public static void main(String[] args) {
    System.out.println(
        "round variant        ms/tick  added  of Minestom's   first   worst  blocks/s  blows/s");
    for (int round = 0; round < Integer.getInteger("rounds", 4); round++) {
      List<Result> results = new ArrayList<>();
      for (Variant variant : Variant.values()) {
        Result result = run(variant, 5_000, 32);
        results.add(result);
        double idle = results.getFirst().mean();
        double share =
            results.size() < 2 ? 0 : (result.mean() - idle) / (results.get(1).mean() - idle);
        System.out.printf(
            Locale.ROOT,
            "%5d %-13s %8.2f %6.2f %14.2f %7.1f %7.1f %9.0f %8.0f%n",
            round,
            variant,
            result.mean(),
            result.mean() - idle,
            share,
            result.first(),
            result.worst(),
            result.blocksWalked(),
            result.blows());
      }
    }
    System.exit(0);
  }

  static Result run(Variant variant, int count, int chunksASide) {
    InstanceContainer world = HeadlessServer.flatWorld(chunksASide);
    List<EntityCreature> mobs = populate(world, count, 16 * chunksASide);
    // The first tick only takes the new entities in.
    HeadlessServer.tick();
    giveAi(variant, world, mobs);
    LongAdder blows = new LongAdder();
    world.eventNode().addListener(EntityAttackEvent.class, _ -> blows.increment());
    System.gc();
    double first = timeTick();
    double worst = 0;
    for (int tick = 1; tick < WARM_UP_TICKS; tick++) {
      worst = Math.max(worst, timeTick());
    }
    blows.reset();
    double total = 0;
    double walked = 0;
    for (int second = 0; second < TIMED_TICKS / 20; second++) {
      List<Pos> before = mobs.stream().map(Entity::getPosition).toList();
      for (int tick = 0; tick < 20; tick++) {
        double millis = timeTick();
        total += millis;
        worst = Math.max(worst, millis);
      }
      for (int i = 0; i < count; i++) {
        walked += mobs.get(i).getDistance(before.get(i));
      }
    }
    HeadlessServer.remove(world);
    double seconds = TIMED_TICKS / 20.0;
    return new Result(total / TIMED_TICKS, first, worst, walked / seconds, blows.sum() / seconds);
  }

  private static double timeTick() {
    long start = System.nanoTime();
    HeadlessServer.tick();
    return (System.nanoTime() - start) / 1e6;
  }

  /** Adds a pillar to one column in 30, four players and the mobs. */
  private static List<EntityCreature> populate(Instance world, int count, int side) {
    Random random = new Random(1);
    for (int i = 0; i < side * side / 30; i++) {
      int x = random.nextInt(side);
      int z = random.nextInt(side);
      world.setBlock(x, 0, z, Block.STONE, false);
      world.setBlock(x, 1, z, Block.STONE, false);
    }
    for (int i = 0; i < 4; i++) {
      HeadlessServer.addPlayer(
              world, new Pos(side * (0.25 + 0.5 * (i & 1)), 2, side * (0.25 + 0.5 * (i >> 1))))
          .setGameMode(GameMode.CREATIVE);
    }
    List<EntityCreature> mobs = new ArrayList<>();
    while (mobs.size() < count) {
      Pos at = new Pos(random.nextInt(16, side - 16) + 0.5, 0, random.nextInt(16, side - 16) + 0.5);
      if (world.getBlock(at).isAir()) {
        EntityCreature mob = new EntityCreature(mobs.size() % 10 == 0 ? EntityType.WOLF : PREY);
        mob.setInstance(world, at).join();
        mobs.add(mob);
      }
    }
    return mobs;
  }

  private static void giveAi(Variant variant, Instance world, List<EntityCreature> mobs) {
    if (variant == Variant.MINESTOM) {
      mobs.forEach(mob -> MinestomGoals.give(mob, !mob.getEntityType().equals(PREY)));
    } else if (variant != Variant.NO_AI) {
      MinestomOptions options = MinestomOptions.DEFAULT.withoutAttackDamage();
      MinestomAi ai =
          MinestomAi.attach(
              world, engine(), variant == Variant.BESTIR_FULL ? options.withoutTiers() : options);
      mobs.forEach(
          mob -> {
            var _ = ai.add(mob, mob.getEntityType().equals(PREY) ? "prey" : "hunter");
          });
    }
  }

  /** Creatures stroll at 0.6 times their speed, and chase at 1.6 times. */
  private static EngineBuilder engine() {
    String prey =
        """
        {identifier: prey, faction: prey, body: {speed: %s}, wander_radius: %s, restless_threshold: %s,
         aggression: 0, flee_threshold_pct: 0, goals: [Wander], actions: [wander]}
        """
            .formatted(STROLL_SPEED / 0.6, STROLL_RADIUS, REST_SECONDS);
    String hunter =
        """
        {identifier: hunter, extends: prey, faction: hunters, body: {speed: %s}, melee_range: %s,
         aggression: 100, perception: {sight_radius: %s, cone_cosine: -1},
         goals: [KillEnemy, Wander], actions: [approachTarget, attack, wander]}
        """
            .formatted(CHASE_SPEED / 1.6, REACH, SIGHT);
    return Engine.builder()
        .domain(new Creatures())
        .profiles(Profiles.ofText("prey.yaml", prey))
        .profiles(Profiles.ofText("hunter.yaml", hunter));
  }
}
