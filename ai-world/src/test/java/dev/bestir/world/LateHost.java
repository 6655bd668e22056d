package dev.bestir.world;

import dev.bestir.engine.Engine;
import dev.bestir.tree.Reason;
import dev.bestir.world.route.Move;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * A host with no grid that owns its bodies, navigation and combat, and does nothing at once: a move
 * shows on the next tick, and a route or an attack takes several. Call {@link #step} after each of
 * the engine's ticks. Its ids are sparse.
 */
final class LateHost implements Bodies, Combat {
  private static final int DELAY_TICKS = 4;

  /** The host's own navigator, which an engine gets only if a test gives it. */
  final Mesh mesh = new Mesh();

  /** Where bodies can't go, which the library isn't told. */
  BiPredicate<Double, Double> wall = (x, z) -> false;

  private final Map<Long, Thing> things = new LinkedHashMap<>();
  private final List<Runnable> nextTick = new ArrayList<>();
  private long nextId = 7_000_000_000L;

  private static final class Thing {
    final Pose pose = new Pose();
    String faction;
    double health = 100;
    long victim;
    int windUp;
  }

  long spawn(String faction, double x, double z) {
    Thing thing = new Thing();
    thing.faction = faction;
    thing.pose.set(x, 0, z, 1, 0);
    nextId += 977;
    things.put(nextId, thing);
    return nextId;
  }

  void step(Engine engine) {
    nextTick.forEach(Runnable::run);
    nextTick.clear();
    mesh.step();
    things.forEach(
        (entity, thing) -> {
          if (thing.windUp > 0 && --thing.windUp == 0) {
            things.get(thing.victim).health -= 25;
            engine.inbox().postFact(thing.victim, WorldDomain.ATTACKER, entity);
          }
        });
  }

  @Override
  public boolean locate(long entity, Pose into) {
    Thing thing = things.get(entity);
    if (thing != null) {
      into.set(
          thing.pose.x(),
          thing.pose.y(),
          thing.pose.z(),
          thing.pose.facingX(),
          thing.pose.facingZ());
    }
    return thing != null;
  }

  @Override
  public void near(double x, double y, double z, double radius, Visitor visitor) {
    for (Map.Entry<Long, Thing> entry : things.entrySet()) {
      Pose pose = entry.getValue().pose;
      if (!visitor.visit(entry.getKey(), pose.x(), pose.y(), pose.z())) {
        return;
      }
    }
  }

  @Override
  public void move(long entity, Pose to, Move how) {
    Pose pose = things.get(entity).pose;
    Pose kept = new Pose();
    Pose where = wall.test(to.x(), to.z()) ? pose : to;
    kept.set(where.x(), where.y(), where.z(), to.facingX(), to.facingZ());
    nextTick.add(() -> pose.set(kept.x(), kept.y(), kept.z(), kept.facingX(), kept.facingZ()));
  }

  @Override
  public double health(long entity) {
    return things.containsKey(entity) ? things.get(entity).health : 0;
  }

  @Override
  public String faction(long entity) {
    return things.containsKey(entity) ? things.get(entity).faction : "";
  }

  @Override
  public void attack(long attacker, long target, String attack) {
    things.get(attacker).victim = target;
    things.get(attacker).windUp = DELAY_TICKS;
  }

  @Override
  public Reason attackOutcome(long attacker) {
    return things.get(attacker).windUp > 0 ? null : Reason.DONE;
  }

  /** Thinks for a few ticks, and then slides the body straight there. */
  final class Mesh implements Navigator {
    final Map<Long, Request> requests = new LinkedHashMap<>();
    int starts;

    /** If set, the answer to every request once it has been thought about. */
    Reason verdict;

    static final class Request {
      double x;
      double z;
      double range;
      double speed;
      int thinking = DELAY_TICKS;
      Reason answer;
    }

    @Override
    public void startWalk(long entity, double x, double y, double z, double range, double speed) {
      Request request = new Request();
      request.x = x;
      request.z = z;
      request.range = range;
      request.speed = speed;
      requests.put(entity, request);
      starts++;
    }

    @Override
    public Reason walkOutcome(long entity) {
      return requests.containsKey(entity) ? requests.get(entity).answer : NOT_STARTED;
    }

    @Override
    public void cancelWalk(long entity) {
      requests.remove(entity);
    }

    private void step() {
      requests.forEach(
          (entity, request) -> {
            if (request.answer == null && --request.thinking < 0) {
              request.answer = verdict != null ? verdict : slide(things.get(entity).pose, request);
            }
          });
    }

    private Reason slide(Pose pose, Request request) {
      double dx = request.x - pose.x();
      double dz = request.z - pose.z();
      double distance = Math.hypot(dx, dz);
      if (distance <= request.range + 0.01) {
        return Reason.DONE;
      }
      double share =
          Math.min(distance - request.range, request.speed * Scene.TICK_MILLIS / 1000) / distance;
      if (!wall.test(pose.x() + dx * share, pose.z() + dz * share)) {
        pose.set(pose.x() + dx * share, 0, pose.z() + dz * share, dx / distance, dz / distance);
      }
      return null;
    }
  }
}
