package dev.bestir.minestom;

import dev.bestir.domain.Posture;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Locomotion;
import dev.bestir.world.route.Move;
import java.util.Set;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.LivingEntity;
import org.jspecify.annotations.Nullable;

/** An entity that was given an archetype, and what the adapter keeps for it. */
final class Mob {
  /** A jump or a drop under way. It crosses at the height {@code top}, and arcs above that. */
  record Leap(Vec landing, double top, double length, double arc, double speed) {}

  final LivingEntity entity;
  final Facing facing = new Facing();

  /** Its place in the {@link MobRegistry}'s list. */
  int index;

  /** Its hitbox, and the far corner of the entity's box that it was made from. */
  @Nullable Hitbox hitbox;

  @Nullable Point corner;

  /** Set by whichever thread unloads its chunk. */
  volatile boolean unloaded;

  /** The posture that its viewers were last shown. */
  Posture shown = Posture.IDLE;

  /** The latest move that went anywhere, and the physics tick that it was made in. */
  Move lastMove = Move.TELEPORT;

  long lastMoveTick = -1_000;

  @Nullable Leap leap;

  /** Whether {@link MobPhysics} looks at it on every tick. */
  boolean watched;

  /** Whether the adapter has turned its gravity off. */
  boolean hovering;

  private String faction = "";
  private Set<Locomotion> locomotion = Set.of();

  Mob(LivingEntity entity) {
    this.entity = entity;
  }

  /** It is looked up each time, since a server may detach it or import another. */
  @Nullable Agent agent(Engine engine) {
    return engine.agent(entity.getEntityId());
  }

  /** Reads what the host needs from its profile, which a reload or a new archetype may change. */
  void readProfile(Engine engine, String archetype) {
    faction = engine.field(archetype, WorldDomain.FACTION);
    locomotion = WorldDomain.abilities(engine, archetype).locomotion();
  }

  String faction() {
    return faction;
  }

  boolean can(Locomotion way) {
    return locomotion.contains(way);
  }
}
