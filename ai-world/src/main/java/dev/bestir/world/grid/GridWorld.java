package dev.bestir.world.grid;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Lens;
import dev.bestir.engine.SnapshotException;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Service;
import dev.bestir.world.Biome;
import dev.bestir.world.Biomes;
import dev.bestir.world.Bodies;
import dev.bestir.world.Combat;
import dev.bestir.world.DistanceDetail;
import dev.bestir.world.Ground;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.Segments;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.route.FlatTerrain;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Move;
import dev.bestir.world.route.RouteMap;
import dev.bestir.world.route.VoxelTerrain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A ready host: terrain, bodies, health and observers, with every port that agents need. Give it to
 * an engine as {@code host(world).detail(world.detail())}, and then {@link #connect} that engine.
 * One caller at a time, who is also the engine's.
 *
 * <p>The world gives out the entity ids, from 1, and one that was removed stays invalid. A host
 * with ids of its own implements the ports instead. A call about an entity that has no body does
 * nothing. A point outside the terrain throws IllegalArgumentException. On flat terrain y is always
 * 0.
 */
public final class GridWorld implements Bodies, Combat, Ground, Biomes {
  private final GridTerrain terrain;
  private final BodyStore bodies;
  private final BiomeMap biomes;
  private final CombatRules rules = new CombatRules();
  private final Map<String, String> factionByArchetype = new HashMap<>();
  private double fullRadius = 32;
  private double reducedRadius = 64;
  private DistanceDetail detail = new DistanceDetail(this, fullRadius, reducedRadius);
  private Deaths deaths = (victim, killer) -> {};
  private final GridReports reports;
  private final GridSegments segments;
  private @Nullable Engine engine;

  /** Hears of deaths. */
  @FunctionalInterface
  public interface Deaths {
    /**
     * A body's health reached 0. The listener may remove it. The killer may be {@link Key#NONE}.
     */
    void died(long victim, long killer);
  }

  /** Makes a world of grassland on a flat terrain, which the host may go on editing. */
  public GridWorld(FlatTerrain terrain) {
    this(GridTerrain.of(terrain));
  }

  /** Makes a world of grassland among voxels, which the host may go on editing. */
  public GridWorld(VoxelTerrain terrain) {
    this(GridTerrain.of(terrain));
  }

  private GridWorld(GridTerrain terrain) {
    this.terrain = terrain;
    bodies = new BodyStore(terrain.sizeX(), terrain.sizeZ(), terrain.map().terrain().isFlat());
    reports = new GridReports(bodies);
    segments = new GridSegments(bodies, reports);
    biomes = new BiomeMap(terrain.sizeX(), terrain.sizeZ());
  }

  /**
   * Makes the world that {@link #save} described. It has no engine and no listener yet.
   *
   * @throws SnapshotException if the bytes are damaged or of a newer version
   */
  public static GridWorld restore(byte[] saved) {
    try {
      return read(new GridSaveFormat.Reader(saved));
    } catch (IllegalArgumentException refusal) {
      throw new SnapshotException(requireNonNull(refusal.getMessage()));
    }
  }

  private static GridWorld read(GridSaveFormat.Reader in) {
    GridWorld world = new GridWorld(GridTerrain.restore(in));
    world.biomes.restore(in);
    world.rules.restore(in);
    world.bodies.restore(in, world.rules.factions());
    world.setDetailRadii(in.readDouble(), in.readDouble());
    for (long observer : in.readLongs()) {
      world.setObserver(observer, true);
    }
    in.finish();
    return world;
  }

  /**
   * Returns the whole world as bytes. The same calls give the same bytes, so their hash is a
   * digest. Hits that wait in the engine's inbox are in neither this nor the engine's snapshot, so
   * {@linkplain Engine#drain drain} it first.
   */
  public byte[] save() {
    GridSaveFormat.Writer out = new GridSaveFormat.Writer();
    terrain.save(out);
    biomes.save(out);
    rules.save(out);
    bodies.save(out);
    out.writeDouble(fullRadius);
    out.writeDouble(reducedRadius);
    out.writeLongs(detail.observers());
    return out.finish();
  }

  /** Names the engine that is told of hits, deaths and removals, in place of any before. */
  public void connect(Engine connected) {
    if (!connected.equals(engine)) {
      disconnect();
    }
    engine = connected;
    reports.connect(connected);
    factionByArchetype.clear();
  }

  /** Lets go of the connected engine, for a world that is kept after its engine is dropped. */
  public void disconnect() {
    engine = null;
    reports.disconnect();
    segments.stopAll();
  }

  /** Returns true for the connected engine, unless that gets health or biomes from elsewhere. */
  @Override
  public boolean reportsTo(Context zone) {
    return isConnected(zone) && supplies(zone, Combat.SERVICE) && supplies(zone, Biomes.SERVICE);
  }

  /** Returns {@link #segments} for the connected engine, and null for any other. */
  @Override
  public @Nullable Segments segmentsFor(Context zone) {
    return isConnected(zone) ? segments : null;
  }

  /** Returns the world's timed segments, which aren't saved. A connected engine advances them. */
  public Segments segments() {
    return segments;
  }

  private boolean isConnected(Context zone) {
    return engine != null && engine.context().equals(zone);
  }

  private boolean supplies(Context zone, Service<?> port) {
    return !zone.has(port) || equals(zone.service(port));
  }

  /** Returns the number of cells along x. */
  public int sizeX() {
    return terrain.sizeX();
  }

  /** Returns the number of cells along z. */
  public int sizeZ() {
    return terrain.sizeZ();
  }

  /** Returns the number of bodies, living or dead. */
  public int bodyCount() {
    return bodies.count();
  }

  /** Adds a body with no agent, such as a player's, and returns its id. It faces along x. */
  public long spawn(String faction, double x, double y, double z) {
    long entity = bodies.add(rules.numberOf(faction), x, y, z);
    reports.spawned(entity);
    return entity;
  }

  /**
   * Adds a body with an agent that may fall to BACKGROUND. Its faction is the one that the profile
   * had when this world first spawned the archetype for this engine.
   *
   * @throws IllegalStateException if no engine is connected
   * @throws IllegalArgumentException if there is no such archetype
   */
  public Agent spawnAgent(String archetype, double x, double y, double z) {
    Engine connected = engine;
    if (connected == null) {
      throw new IllegalStateException("Connect an engine to the world before spawning agents");
    }
    String faction = factionByArchetype.get(archetype);
    if (faction == null) {
      faction = Objects.toString(connected.profile(archetype).get(WorldDomain.FACTION.name()), "");
      factionByArchetype.put(archetype, faction);
    }
    Agent agent = connected.attach(spawn(faction, x, y, z), archetype);
    agent.setThrottleable(true);
    return agent;
  }

  /** Removes a body, and tells the engine that its entity is gone. */
  public void remove(long entity) {
    int body = bodies.find(entity);
    if (body != 0) {
      segments.stopBody(body);
      bodies.remove(body);
      detail.setObserver(entity, false);
      if (engine != null) {
        engine.gone(entity);
      }
    }
  }

  /** Returns whether an entity has a body. */
  public boolean contains(long entity) {
    return bodies.find(entity) != 0;
  }

  /** Puts a body at a point, whatever is there or in the way. */
  public void move(long entity, double x, double y, double z) {
    int body = bodies.find(entity);
    if (body != 0) {
      reports.move(body, x, y, z, false);
      segments.stopBody(body);
    }
  }

  /** Returns {@link Hitbox#POINT}, since nothing here stops a body. */
  @Override
  public Hitbox hitbox(long entity) {
    return Hitbox.POINT;
  }

  @Override
  public void move(long entity, Pose to, Move how) {
    int body = bodies.find(entity);
    if (body != 0) {
      reports.move(body, to.x(), to.y(), to.z(), false);
      segments.stopBody(body);
      bodies.face(body, to.facingX(), to.facingZ());
    }
  }

  /** Turns a body in a direction of any length. With (0, 0) it sees all round. */
  public void face(long entity, double x, double z) {
    int body = bodies.find(entity);
    if (body != 0) {
      double length = Math.max(Double.MIN_NORMAL, Math.sqrt(x * x + z * z));
      bodies.face(body, x / length, z / length);
    }
  }

  @Override
  public boolean locate(long entity, Pose into) {
    int body = bodies.find(entity);
    if (body != 0) {
      bodies.read(body, into);
    }
    return body != 0;
  }

  @Override
  public void near(double x, double y, double z, double radius, Visitor visitor) {
    bodies.visit(x - radius, z - radius, x + radius, z + radius, BodyStore.ALL_FACTIONS, visitor);
  }

  @Override
  public void enemiesNear(
      long entity, double x, double y, double z, double radius, Visitor visitor) {
    int enemies = rules.enemiesOf(bodies.faction(bodies.find(entity)));
    bodies.visit(x - radius, z - radius, x + radius, z + radius, enemies, visitor);
  }

  @Override
  public void opponentsNear(
      long entity, double x, double y, double z, double radius, Visitor visitor) {
    int opponents = rules.opponentsOf(bodies.faction(bodies.find(entity)));
    if (opponents != 0) {
      bodies.visit(x - radius, z - radius, x + radius, z + radius, opponents, visitor);
    }
  }

  /** Shows the bodies in a rectangle, edges included, to a visitor that moves and removes none. */
  public void bodiesIn(double minX, double minZ, double maxX, double maxZ, Visitor visitor) {
    bodies.visit(minX, minZ, maxX, maxZ, BodyStore.ALL_FACTIONS, visitor);
  }

  /** Returns the {@linkplain Places places} that an entity's agent has yet to pass on its walk. */
  public long[] routeOf(long entity) {
    Context agent = engine == null ? null : engine.context().other(entity);
    return agent == null ? new long[0] : Walk.routeOf(agent);
  }

  @Override
  public RouteMap routeMap() {
    return terrain.map();
  }

  /** Returns the biome at a point, which is barren outside the world. */
  @Override
  public Biome biomeAt(double x, double y, double z) {
    return biomes.at(x, z);
  }

  /**
   * Sets the biome of each patch of 4 by 4 cells that a rectangle touches, both corners included.
   */
  public void setBiome(int minX, int minZ, int maxX, int maxZ, Biome biome) {
    biomes.fill(minX, minZ, maxX, maxZ, biome);
    reports.worldChanged();
  }

  /** Returns the policy that chooses tiers by the distance to this world's observers. */
  public DetailPolicy detail() {
    class Current implements DetailPolicy, Lens {
      @Override
      public Detail choose(long entity, Detail current) {
        return detail.choose(entity, current);
      }

      @Override
      public boolean mayChange(Detail current) {
        return current != Detail.BACKGROUND;
      }

      @Override
      public void promote(long fromMillis, long toMillis, Promotions agents) {
        detail.promote(fromMillis, toMillis, agents);
      }

      @Override
      public List<Shape> landmarks(Context zone, Area area) {
        return detail.landmarks(zone, area);
      }
    }
    return new Current();
  }

  /**
   * Sets the radii of FULL and REDUCED detail, 32 and 64 at first, as {@link DistanceDetail} takes
   * them.
   */
  public void setDetailRadii(double full, double reduced) {
    DistanceDetail changed = new DistanceDetail(this, full, reduced);
    for (long observer : detail.observers()) {
      changed.setObserver(observer, true);
    }
    detail = changed;
    fullRadius = full;
    reducedRadius = reduced;
  }

  /** Says whether agents near a body are given more detail, as near a player. */
  public void setObserver(long entity, boolean observing) {
    detail.setObserver(entity, observing && contains(entity));
  }

  /** Returns a copy of the observers, in ascending order. */
  public long[] observers() {
    return detail.observers();
  }

  @Override
  public String faction(long entity) {
    return rules.nameOf(bodies.faction(bodies.find(entity)));
  }

  @Override
  public boolean isHostile(long entity, long other) {
    return rules.isHostile(bodies.faction(bodies.find(entity)), bodies.faction(bodies.find(other)));
  }

  /** Sets whether one faction counts another as an enemy, one way. At first all that differ do. */
  public void setHostile(String faction, String towards, boolean hostile) {
    rules.setHostile(rules.numberOf(faction), rules.numberOf(towards), hostile);
    reports.worldChanged();
  }

  @Override
  public double health(long entity) {
    return bodies.health(bodies.find(entity));
  }

  /** Gives a living body health back, up to 100 percent. Throws as {@link #damage} does. */
  public void heal(long entity, double percent) {
    int body = bodies.find(entity);
    double health = Math.min(100, bodies.health(body) + CombatRules.checked(percent));
    if (bodies.health(body) > 0) {
      reports.setHealth(body, health);
    }
  }

  /**
   * Sets what divides the damage that a body takes, 1 at first.
   *
   * @throws IllegalArgumentException unless it is from 0.001 to 1,000,000
   */
  public void setToughness(long entity, double toughness) {
    if (!(toughness >= 0.001 && toughness <= 1e6)) {
      throw new IllegalArgumentException("Toughness is from 0.001 to 1,000,000, not " + toughness);
    }
    if (contains(entity)) {
      bodies.setToughness(bodies.find(entity), toughness);
    }
  }

  /**
   * Sets the percent of health that an attack takes, 10 at first. Throws as {@link #damage} does.
   */
  public void setDamage(String attack, double percent) {
    rules.setDamage(attack, percent);
  }

  /**
   * Makes an attack give its target this percent of health, in place of any damage, as a healer's
   * ability does. With 0 it does nothing at all. Throws as {@link #damage} does.
   */
  public void setHealing(String attack, double percent) {
    rules.setHealing(attack, percent);
  }

  @Override
  public void attack(long attacker, long target, String attack) {
    double percent = rules.damageOf(attack);
    if (CombatRules.heals(percent)) {
      heal(target, -percent);
    } else {
      damage(target, percent, attacker);
    }
  }

  @Override
  public boolean attacksAtOnce() {
    return true;
  }

  /**
   * Hurts a living body, and tells its agent by whom. At 0 the agent is dying, and the listener
   * hears of it; the body stays until it is removed.
   *
   * @param attacker an entity, or {@link Key#NONE}
   * @throws IllegalArgumentException if the percent is negative or not finite
   */
  public void damage(long victim, double percent, long attacker) {
    CombatRules.checked(percent);
    int body = bodies.find(victim);
    if (bodies.health(body) <= 0) {
      return;
    }
    reports.setHealth(body, Math.max(0, bodies.health(body) - percent / bodies.toughness(body)));
    if (bodies.health(body) > 0) {
      tell(victim, attacker);
      return;
    }
    Agent agent = engine == null ? null : engine.agent(victim);
    if (agent != null) {
      agent.setState(Agent.State.DYING);
    }
    deaths.died(victim, attacker);
  }

  /** Sets who hears of deaths, in place of any listener before. */
  public void onDeath(Deaths listener) {
    deaths = listener;
  }

  private void tell(long victim, long attacker) {
    if (engine == null
        || (attacker != Key.NONE
            && engine.inbox().postFact(victim, WorldDomain.ATTACKER, attacker))) {
      return;
    }
    // With no attacker, or no room in the inbox, the victim still feels it at once.
    Context agent = engine.context().other(victim);
    if (agent != null) {
      agent.wake();
    }
  }
}
