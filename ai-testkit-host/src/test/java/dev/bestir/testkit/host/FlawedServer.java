package dev.bestir.testkit.host;

import static java.time.Duration.ofMillis;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.world.Bodies;
import dev.bestir.world.BodyEvents;
import dev.bestir.world.Combat;
import dev.bestir.world.Navigation;
import dev.bestir.world.Pose;
import dev.bestir.world.Segments;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Move;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;

/**
 * A server with every port, 64 cells square. Without flaws it is awkward but legal: moves take
 * effect a tick late, physics stops every third stride, blows and routes take several ticks, and
 * ids are reused.
 */
final class FlawedServer implements TestHost, Bodies, Combat {
  private final Set<HostFlaw> flaws;
  private final Map<Long, Body> bodies = new TreeMap<>();
  private final Map<Long, Body> removed = new TreeMap<>();
  private final TreeMap<Long, List<Runnable>> later = new TreeMap<>();
  private final Set<Long> striking = new HashSet<>();
  final FlawedLand land = new FlawedLand(this);
  private final FlawedSegments segments = new FlawedSegments(this);
  private final FlawedNavigator navigator = new FlawedNavigator(this);
  private Engine engine;
  BodyEvents events;
  double ticksARound = 1;
  private double owed;
  private long ticks;
  private int strides;
  private int hitboxes;
  private Iterator<Long> cursor;

  static final class Body {
    double x;
    double z;
    double firstX;
    double firstZ;
    boolean hasWalked;
    double facingX = 1;
    double facingZ;
    double health = 100;
    String faction;
  }

  FlawedServer(HostFlaw... flaws) {
    this.flaws = Set.of(flaws);
  }

  boolean has(HostFlaw flaw) {
    return flaws.contains(flaw);
  }

  static void failIf(boolean fails) {
    if (fails) {
      throw new IllegalStateException("broken");
    }
  }

  Body body(long entity) {
    return bodies.get(entity);
  }

  boolean isEmpty() {
    return bodies.isEmpty() && land.isEmpty();
  }

  void after(int delay, Runnable work) {
    later.computeIfAbsent(ticks + delay, tick -> new ArrayList<>()).add(work);
  }

  void put(long entity, double x, double z, boolean reported) {
    Body body = bodies.get(entity);
    double fromX = body.x;
    double fromZ = body.z;
    body.x = x;
    body.z = z;
    if (reported) {
      events.moved(entity, fromX, 0, fromZ, x, 0, z);
    }
  }

  @Override
  public Engine start(EngineBuilder builder) {
    failIf(has(HostFlaw.START_THROWS));
    engine =
        builder
            .host(this)
            .host(land)
            .host(navigator)
            .service(Navigation.SERVICE, Navigation.builtIn().then(navigator))
            .detail(
                new DetailPolicy() {
                  @Override
                  public Detail choose(long entity, Detail current) {
                    failIf(has(HostFlaw.DETAIL_THROWS));
                    return Detail.BACKGROUND;
                  }
                })
            .build();
    events = BodyEvents.of(engine.context());
    return engine;
  }

  @Override
  public long spawn(String archetype, double x, double y, double z) {
    long entity =
        LongStream.iterate(1, id -> id + 1)
            .filter(id -> !bodies.containsKey(id))
            .findFirst()
            .orElseThrow();
    Body body = new Body();
    body.x = x;
    body.firstX = x;
    body.z = z;
    body.firstZ = z;
    body.faction = archetype;
    bodies.put(entity, body);
    removed.remove(entity);
    if (!has(HostFlaw.SPAWNS_ARE_NOT_REPORTED)) {
      events.changed(entity);
    }
    if (!has(HostFlaw.SPAWNS_NO_AGENT)) {
      after(3, () -> engine.attach(entity, archetype));
    }
    return entity;
  }

  @Override
  public void remove(long entity) {
    after(
        5,
        () -> {
          removed.put(entity, bodies.remove(entity));
          segments.forget(entity);
          if (has(HostFlaw.DETACHES_THE_REMOVED)) {
            engine.agent(entity).detach();
          } else {
            engine.gone(entity);
          }
        });
  }

  @Override
  public void tick(Engine ticked) {
    for (owed += ticksARound; owed >= 1; owed--) {
      tickOnce();
    }
  }

  private void tickOnce() {
    failIf(has(HostFlaw.LOOP_THROWS));
    if (has(HostFlaw.SEGMENTS_RUN_EARLY)) {
      segments.advance(engine.now() + 50);
    }
    engine.tick(ofMillis(has(HostFlaw.CLOCK_STANDS_STILL) ? 0 : 50));
    Objects.requireNonNullElse(later.remove(ticks), List.<Runnable>of()).forEach(Runnable::run);
    ticks++;
  }

  @Override
  public boolean push(long entity, double x, double y, double z) {
    if (!has(HostFlaw.PUSH_IS_NOT_SHOWN)) {
      put(entity, x, z, !has(HostFlaw.PUSHES_ARE_NOT_REPORTED));
    }
    return true;
  }

  @Override
  public boolean hurt(long entity) {
    bodies.get(entity).health -= 10;
    if (!has(HostFlaw.HEALTH_IS_NOT_REPORTED)) {
      events.healthChanged(entity);
    }
    return true;
  }

  @Override
  public boolean setWall(double x, double y, double z, boolean present) {
    land.setWall((int) x, (int) z, present);
    return true;
  }

  @Override
  public boolean setDoor(double x, double y, double z, boolean present) {
    land.setDoor((int) x, (int) z, present);
    return true;
  }

  @Override
  public boolean locate(long entity, Pose into) {
    failIf(has(HostFlaw.LOCATE_THROWS));
    Body body =
        bodies.getOrDefault(
            entity, has(HostFlaw.LOCATE_FINDS_THE_REMOVED) ? removed.get(entity) : null);
    if (body == null || has(HostFlaw.LOCATE_FINDS_NOBODY)) {
      return false;
    }
    double length = has(HostFlaw.FACING_IS_LONG) ? 2 : 1;
    boolean swaps = has(HostFlaw.LOCATE_SWAPS_AXES);
    into.set(
        body.x,
        swaps ? body.z : 0,
        swaps ? 0 : body.z,
        length * body.facingX,
        length * body.facingZ);
    return true;
  }

  @Override
  public void near(double x, double y, double z, double radius, Visitor visitor) {
    Map<Long, Body> all = new TreeMap<>(bodies);
    if (has(HostFlaw.NEAR_SHOWS_THE_REMOVED)) {
      all.putAll(removed);
    }
    Iterator<Long> own = all.keySet().iterator();
    cursor = own;
    while ((has(HostFlaw.NEAR_SHARES_A_CURSOR) ? cursor : own).hasNext()) {
      long entity = (has(HostFlaw.NEAR_SHARES_A_CURSOR) ? cursor : own).next();
      Body body = all.get(entity);
      if (has(HostFlaw.NEAR_READS_ONE_CHUNK) && (int) body.x / 16 != (int) x / 16) {
        continue;
      }
      boolean stale =
          has(HostFlaw.NEAR_IS_STALE) || (has(HostFlaw.NEAR_MISSES_STRIDES) && body.hasWalked);
      boolean more =
          visitor.visit(entity, stale ? body.firstX : body.x, 0, stale ? body.firstZ : body.z);
      if (more && has(HostFlaw.NEAR_REPEATS)) {
        more = visitor.visit(entity, body.x, 0, body.z);
      }
      if (!more && !has(HostFlaw.NEAR_NEVER_STOPS)) {
        break;
      }
    }
    cursor = Collections.emptyIterator();
  }

  @Override
  public void enemiesNear(
      long entity, double x, double y, double z, double radius, Visitor visitor) {
    near(
        x,
        y,
        z,
        radius,
        (other, atX, atY, atZ) ->
            isHostile(entity, other) == has(HostFlaw.ENEMIES_ARE_FRIENDS)
                || visitor.visit(other, atX, atY, atZ));
  }

  @Override
  public void opponentsNear(
      long entity, double x, double y, double z, double radius, Visitor visitor) {
    if (has(HostFlaw.OPPONENTS_ARE_ONE_WAY)) {
      enemiesNear(entity, x, y, z, radius, visitor);
    } else {
      near(x, y, z, radius, visitor);
    }
  }

  @Override
  public boolean reportsTo(Context zone) {
    return true;
  }

  @Override
  public Segments segmentsFor(Context zone) {
    return has(HostFlaw.SEGMENTS_ARE_NEW) ? new FlawedSegments(this) : segments;
  }

  @Override
  public Hitbox hitbox(long entity) {
    return Hitbox.of(has(HostFlaw.HITBOX_VARIES) && hitboxes++ % 2 == 0 ? 0.5 : 0.6, 1.8);
  }

  @Override
  public void move(long entity, Pose given, Move how) {
    Body body = bodies.get(entity);
    Pose to = has(HostFlaw.MOVE_KEEPS_THE_POSE) ? given : new Pose();
    to.set(given.x(), given.y(), given.z(), given.facingX(), given.facingZ());
    if (!has(HostFlaw.MOVE_KEEPS_THE_SEGMENT)) {
      segments.forget(entity);
    }
    double fromX = body.x;
    double fromZ = body.z;
    boolean stopped =
        how.isStride()
            ? has(HostFlaw.STRIDES_ARE_IGNORED) || strides++ % 3 == 0
            : (how == Move.JUMP && has(HostFlaw.JUMPS_ARE_IGNORED))
                || (has(HostFlaw.TELEPORT_IS_SWEPT)
                    && !land.isClear(body.x, body.z, to.x(), to.z()));
    double share = how.isStride() && has(HostFlaw.STRIDES_OVERSHOOT) ? 20 : 1;
    double shareZ = how.isStride() && has(HostFlaw.STRIDES_VEER) ? 0 : share;
    after(
        has(HostFlaw.MOVE_IS_LATE) ? 4 : 1,
        () -> {
          boolean walks = how.isStride() && (to.x() != fromX || to.z() != fromZ);
          body.hasWalked |= walks;
          if (!has(HostFlaw.MOVE_DOES_NOT_TURN) && !(walks && has(HostFlaw.STRIDES_DO_NOT_TURN))) {
            body.facingX = to.facingX();
            body.facingZ = to.facingZ();
          }
          if (!stopped) {
            put(
                entity,
                fromX + share * (to.x() - fromX),
                fromZ + shareZ * (to.z() - fromZ),
                !has(HostFlaw.MOVES_ARE_NOT_REPORTED));
          }
        });
  }

  @Override
  public double health(long entity) {
    Body body = bodies.get(entity);
    return body == null
        ? (has(HostFlaw.THE_REMOVED_ARE_WHOLE) ? 100 : 0)
        : body.health / (has(HostFlaw.HEALTH_IS_A_FRACTION) ? 100 : 1);
  }

  @Override
  public String faction(long entity) {
    Body body =
        bodies.getOrDefault(
            entity, has(HostFlaw.THE_REMOVED_HAVE_A_FACTION) ? removed.get(entity) : null);
    return has(HostFlaw.FACTION_IS_NULL) ? null : body == null ? "" : body.faction;
  }

  /** Hostility goes one way. */
  @Override
  public boolean isHostile(long entity, long other) {
    return "check_red".equals(faction(entity)) && "check_blue".equals(faction(other));
  }

  @Override
  public void attack(long attacker, long target, String attack) {
    striking.add(attacker);
    after(
        8,
        () -> {
          striking.remove(attacker);
          hurt(has(HostFlaw.ATTACKS_HURT_THE_ATTACKER) ? attacker : target);
          if (!has(HostFlaw.HITS_ARE_NOT_POSTED)) {
            engine.inbox().postFact(target, WorldDomain.ATTACKER, attacker);
          }
        });
  }

  @Override
  public Reason attackOutcome(long attacker) {
    return striking.contains(attacker) || has(HostFlaw.ATTACKS_NEVER_END) ? null : Reason.DONE;
  }

  @Override
  public boolean attacksAtOnce() {
    return has(HostFlaw.CLAIMS_TO_ATTACK_AT_ONCE);
  }
}
