package dev.bestir.world;

import dev.bestir.domain.ActionBuilder;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.internal.body.BodyTurner;
import dev.bestir.world.internal.body.WorldGeometry;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * A leaf that faces a target, makes one attack through {@link Combat}, and waits up to 10 s for the
 * outcome. It succeeds on a hit or a miss; {@link Combat#health} tells whether the target died.
 * Give an action that must see its kill {@link ActionBuilder#outlivesTarget}.
 */
public final class Attack implements Leaf {
  /** The target is too far off, or behind a wall. */
  public static final Reason OUT_OF_RANGE = Reason.of("out of range");

  private static final Cell.OfLong STRUCK_AT = Cell.ofTime("struck_at");
  private static final long LONGEST_WAIT = 10_000;

  private final EntityKey target;
  private final Function<Context, String> name;
  private final ToDoubleFunction<Context> range;

  private Attack(
      EntityKey target, Function<Context, String> name, ToDoubleFunction<Context> range) {
    this.target = target;
    this.name = name;
    this.range = range;
  }

  /** Returns an attack with a fixed name and range. */
  public static Attack on(EntityKey target, String name, double range) {
    return on(target, agent -> name, agent -> range);
  }

  /** Returns an attack whose name and range depend on the agent, or on its step's parameter. */
  public static Attack on(
      EntityKey target, Function<Context, String> name, ToDoubleFunction<Context> range) {
    return new Attack(target, name, range);
  }

  /** Returns whether an entity is within range of an agent now, with no wall between. */
  public static boolean reaches(Context agent, long entity, double range) {
    return WorldGeometry.of(agent).reachesEntity(agent, entity, range);
  }

  /** Turns an agent towards a place by a tick's worth, as a blow does. */
  public static void face(Context agent, long place) {
    BodyTurner.of(agent).turnTo(agent, place);
  }

  /** Returns this leaf as a tree. */
  public Tree tree() {
    return Trees.leaf("attack", this);
  }

  @Override
  public Status tick(Context agent) {
    Combat combat = agent.service(Combat.SERVICE);
    if (STRUCK_AT.get(agent) == Key.NONE) {
      long victim = agent.get(target);
      if (victim == Key.NONE || combat.health(victim) <= 0) {
        return agent.fail(Reason.TARGET_GONE);
      }
      agent.engage(victim);
      if (!reaches(agent, victim, range.applyAsDouble(agent))) {
        return agent.fail(OUT_OF_RANGE);
      }
      Noticing.reveal(agent, victim);
      BodyTurner.of(agent).turnTo(agent, Noticing.lastSensed(agent, victim));
      STRUCK_AT.set(agent, agent.now());
      combat.attack(agent.entity(), victim, name.apply(agent));
    }
    Reason outcome = combat.attackOutcome(agent.entity());
    if (outcome == null) {
      return agent.now() - STRUCK_AT.get(agent) < LONGEST_WAIT
          ? Status.RUNNING
          : agent.fail(Reason.TIMED_OUT);
    }
    return outcome.equals(Reason.DONE) ? agent.succeedWithTimeLeft(0) : agent.fail(outcome);
  }

  @Override
  public List<Cell> cells() {
    return List.of(STRUCK_AT);
  }
}
