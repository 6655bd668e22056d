package dev.bestir.world;

import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.route.Hitbox;
import dev.bestir.world.route.Move;
import org.jspecify.annotations.Nullable;

/** The one port that every host implements: where its entities are. Called during ticks. */
public interface Bodies {
  /** The key of this port. */
  Service<Bodies> SERVICE = Service.of(Bodies.class);

  /** Fills in an entity's pose, or returns false if it has no body now. */
  boolean locate(long entity, Pose into);

  /**
   * Shows the visitor every body within the radius, until it returns false. Bodies further off are
   * ignored, so a host may show whole chunks. The visitor may read ports, and changes no body.
   */
  void near(double x, double y, double z, double radius, Visitor visitor);

  /**
   * As {@link #near}, but may leave out bodies to which the entity isn't {@linkplain
   * Combat#isHostile hostile}. A host that can do that cheaply speeds up the commonest look.
   */
  default void enemiesNear(
      long entity, double x, double y, double z, double radius, Visitor visitor) {
    near(x, y, z, radius, visitor);
  }

  /**
   * As {@link #near}, but may leave out a body unless it or the entity is hostile to the other.
   * Only a host that {@linkplain #reportsTo reports} is asked.
   */
  default void opponentsNear(
      long entity, double x, double y, double z, double radius, Visitor visitor) {
    near(x, y, z, radius, visitor);
  }

  /**
   * Returns whether the host makes every call of {@link BodyEvents} to the engine of this zone. Its
   * agents can then skip the turns in which nothing has changed. Asked on each tick.
   */
  default boolean reportsTo(Context zone) {
    return false;
  }

  /**
   * Returns the port through which the engine of this zone may hand over straight walks, or null
   * for a {@link #move} on each tick. Asked on each tick, and should return the same object.
   */
  default @Nullable Segments segmentsFor(Context zone) {
    return null;
  }

  /**
   * Returns the box that an entity's body fills, and should return constants. By default it is not
   * known, and a box of the profile's {@code body.width} and {@code body.height} is kept clear.
   */
  default @Nullable Hitbox hitbox(long entity) {
    return null;
  }

  /**
   * Moves and turns a body, now or by the next tick. The host may stop a {@linkplain Move#isStride
   * stride} short. A jump, a drop or a portal is one call with the far end, and may take time. A
   * teleport has been checked against the terrain, and must not be swept.
   *
   * @param to valid only during the call
   */
  void move(long entity, Pose to, Move how);

  /**
   * Says that an entity has got to a place while it, or that place, was unloaded. A host that keeps
   * unloaded bodies has it appear there, now or when that place loads. By default nothing happens,
   * and the body is teleported when it is next seen.
   */
  default void moveUnloaded(long entity, Pose to) {}

  /** Is shown bodies. */
  @FunctionalInterface
  interface Visitor {
    /** Takes a body, and returns whether it wants more. */
    boolean visit(long entity, double x, double y, double z);
  }
}
