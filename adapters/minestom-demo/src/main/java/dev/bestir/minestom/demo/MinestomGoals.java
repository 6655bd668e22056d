package dev.bestir.minestom.demo;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.ai.GoalSelector;
import net.minestom.server.entity.ai.goal.MeleeAttackGoal;
import net.minestom.server.entity.ai.target.ClosestEntityTarget;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.pathfinding.PPath;
import org.jspecify.annotations.Nullable;

/**
 * The benchmark's mobs, written with Minestom's goals and navigator. Two stock classes are made
 * cheaper, as a careful server would: RandomStrollGoal searches for points in the air and under the
 * ground, and ClosestEntityTarget looks on every tick.
 */
final class MinestomGoals {
  private static final int LOOK_TICKS = 10;

  private MinestomGoals() {}

  static void give(EntityCreature mob, boolean hunts) {
    mob.getAttribute(Attribute.MOVEMENT_SPEED)
        .setBaseValue((hunts ? MobBenchmark.CHASE_SPEED : MobBenchmark.STROLL_SPEED) / 20);
    GoalSelector stroll = new GroundStrollGoal(mob);
    mob.addAIGroup(
        hunts
            ? List.of(new MeleeAttackGoal(mob, MobBenchmark.REACH, Duration.ofSeconds(1)), stroll)
            : List.of(stroll),
        hunts ? List.of(new NearestPreyTarget(mob)) : List.of());
  }

  /** Rests, and then walks to a point on the ground near home. */
  private static final class GroundStrollGoal extends GoalSelector {
    private final Pos home;
    private final Random random;
    private int restTicks;

    GroundStrollGoal(EntityCreature mob) {
      super(mob);
      home = mob.getPosition();
      random = new Random(home.hashCode());
      restTicks = random.nextInt(20 * MobBenchmark.REST_SECONDS);
    }

    @Override
    public boolean shouldStart() {
      return --restTicks <= 0;
    }

    @Override
    public void start() {
      double angle = random.nextDouble(2 * Math.PI);
      double distance = MobBenchmark.STROLL_RADIUS * Math.sqrt(random.nextDouble());
      entityCreature
          .getNavigator()
          .setPathTo(home.add(distance * Math.cos(angle), 0, distance * Math.sin(angle)));
    }

    @Override
    public void tick(long time) {}

    @Override
    public boolean shouldEnd() {
      return entityCreature.getNavigator().getState() == PPath.State.INVALID;
    }

    @Override
    public void end() {
      restTicks = 20 * MobBenchmark.REST_SECONDS;
    }
  }

  /** Looks twice a second, as a FULL agent does, and keeps its prey while that is in sight. */
  private static final class NearestPreyTarget extends ClosestEntityTarget {
    private @Nullable Entity prey;

    NearestPreyTarget(EntityCreature mob) {
      super(mob, MobBenchmark.SIGHT, other -> other.getEntityType().equals(MobBenchmark.PREY));
    }

    @Override
    public @Nullable Entity findTarget() {
      if ((entityCreature.getAliveTicks() + entityCreature.getEntityId()) % LOOK_TICKS == 0
          && (prey == null || entityCreature.getDistance(prey) > MobBenchmark.SIGHT)) {
        prey = super.findTarget();
      }
      return prey;
    }
  }
}
