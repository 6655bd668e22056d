package example.ecs;

import static java.lang.Math.toIntExact;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.utils.IntBag;
import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.tree.Reason;
import dev.bestir.world.Bodies;
import dev.bestir.world.Combat;
import dev.bestir.world.Pose;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.route.Move;
import example.ecs.Components.Brain;
import example.ecs.Components.Life;
import example.ecs.Components.Position;

/** All of the glue between Artemis and Bestir. An entity has the same id in both. */
final class MindSystem extends BaseEntitySystem implements Bodies, Combat {
  private static final int POINTS_A_BLOW = 8;

  final Engine engine;

  // Artemis fills these in.
  private ComponentMapper<Position> positions;
  private ComponentMapper<Life> lives;
  private ComponentMapper<Brain> brains;
  private DamageSystem damage;

  MindSystem(EngineBuilder setup) {
    super(Aspect.all(Position.class));
    engine = setup.domain(new Creatures()).profiles(Creatures.profiles()).host(this).build();
  }

  @Override
  protected void initialize() {
    damage.onBlow(this::tellVictim);
  }

  /** A blow may land after its attacker was removed, and that id must not be named again. */
  private void tellVictim(DamageSystem.Blow blow) {
    if (getSubscription().getActiveEntityIds().get(blow.attacker())) {
      engine.inbox().postFact(blow.victim(), WorldDomain.ATTACKER, blow.attacker());
    }
  }

  @Override
  protected void inserted(int entity) {
    if (brains.has(entity)) {
      engine.attach(entity, brains.get(entity).archetype);
    }
  }

  /** Artemis calls this some time after a delete, and before it gives the id out again. */
  @Override
  protected void removed(int entity) {
    engine.gone(entity);
  }

  @Override
  protected void processSystem() {
    engine.tickNanos(Math.round(world.getDelta() * 1e9));
  }

  @Override
  public boolean locate(long entity, Pose into) {
    Position at = positions.get(toIntExact(entity));
    if (at != null) {
      into.set(at.x, 0, at.z, at.facingX, at.facingZ);
    }
    return at != null;
  }

  @Override
  public void near(double x, double y, double z, double radius, Visitor visitor) {
    // The library ignores those that are too far. A large world would ask its spatial index.
    IntBag all = getEntityIds();
    for (int i = 0; i < all.size(); i++) {
      Position at = positions.get(all.get(i));
      if (!visitor.visit(all.get(i), at.x, 0, at.z)) {
        return;
      }
    }
  }

  @Override
  public void move(long entity, Pose to, Move how) {
    Position at = positions.get(toIntExact(entity));
    at.x = to.x();
    at.z = to.z();
    at.facingX = to.facingX();
    at.facingZ = to.facingZ();
  }

  @Override
  public double health(long entity) {
    Life life = lives.get(toIntExact(entity));
    return life == null ? 0 : 100.0 * life.points / Life.WHOLE;
  }

  @Override
  public String faction(long entity) {
    Life life = lives.get(toIntExact(entity));
    return life == null ? "" : life.faction;
  }

  @Override
  public void attack(long attacker, long target, String attack) {
    damage.strike(toIntExact(attacker), toIntExact(target), POINTS_A_BLOW);
  }

  /** The slain are deleted at once, so only this lets an attacker tell a kill from a despawn. */
  @Override
  public Reason attackOutcome(long attacker) {
    return damage.isStriking(toIntExact(attacker)) ? null : Reason.DONE;
  }
}
