package dev.bestir.world.movement;

import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Combat;
import dev.bestir.world.Pose;

/**
 * Formations. Each member with the goal {@code KeepFormation} keeps a slot that turns with the
 * leader, and the slots close up when a member leaves or dies.
 */
public final class Formations {
  /** The members of one formation. The host makes one by {@link Agent#join}. */
  public static final Group GROUP = Group.of("formation");

  /**
   * Who leads, a member or not. The host may write it through any member. While it is unknown or
   * dead, the first living member leads.
   */
  public static final EntityKey LEADER =
      Key.ofEntity("formation_leader")
          .worded("its formation has a leader", "its formation has no leader")
          .sharedBy(GROUP);

  private static final double NEAR_SLOT = 0.25;
  private static final double HURRY_BEYOND = 2;

  static final Follower FOLLOWER = new Follower("formation", agent -> NEAR_SLOT);

  private static final Field<Shape> SHAPE =
      Field.ofEnum("formation.shape", Shape.class)
          .orElse(Shape.WEDGE)
          .describedAs("The shape of the formation.");
  private static final Field<Double> SPACING =
      Field.ofReal("formation.spacing", 0.5, 16)
          .orElse(2.0)
          .describedAs("The cells between its members.");

  private enum Shape {
    COLUMN,
    LINE,
    WEDGE,
    BOX
  }

  private Formations() {}

  static void declare(Vocabulary words) {
    words.fields(SHAPE, SPACING);
    words.hostWrites(LEADER);
    words
        .sense("formation", Formations::sense)
        .writes(FOLLOWER.spot, FOLLOWER.gait)
        .triggers(Formations::triggers);
    FOLLOWER.follows(words.goal("KeepFormation")).priority(30);
  }

  private static void sense(Context agent) {
    long leader = agent.get(LEADER);
    leader = isAlive(agent, leader) ? leader : Key.NONE;
    int slot = 1;
    for (int i = 0; i < agent.memberCount(GROUP); i++) {
      long member = agent.member(GROUP, i);
      if (member == agent.entity()) {
        break;
      }
      if (member != leader && isAlive(agent, member)) {
        slot += leader == Key.NONE ? 0 : 1;
        leader = leader == Key.NONE ? member : leader;
      }
    }
    boolean follows = leader != Key.NONE && leader != agent.entity();
    Context leading = follows ? agent.other(leader) : null;
    if (leading != null) {
      RouteProgress.copy(leading, agent);
    }
    FOLLOWER.aim(
        agent, follows ? spot(agent, leader, slot) : Key.NONE, HURRY_BEYOND, Follower.NEVER);
  }

  private static void triggers(Context agent, Triggers triggers) {
    if (agent.group(GROUP) != Key.NONE) {
      triggers.poll();
    }
  }

  /** Returns whether an entity is alive, as all are on a host without combat. */
  static boolean isAlive(Context agent, long entity) {
    return entity != Key.NONE
        && (!agent.has(Combat.SERVICE) || agent.service(Combat.SERVICE).health(entity) > 0);
  }

  /**
   * Returns a slot's place. Where a wall is in the way, that is in single file behind the leader.
   */
  private static long spot(Context agent, long leader, int slot) {
    long place = Follower.locate(agent, leader);
    if (place == Key.NONE) {
      return Key.NONE;
    }
    Pose pose = agent.service(MovementDomain.POSE);
    double spacing = agent.field(SPACING);
    boolean facesNoWay = pose.facingX() == 0 && pose.facingZ() == 0;
    double aheadX = spacing * (facesNoWay ? 1 : pose.facingX());
    double aheadZ = spacing * pose.facingZ();
    int pair = (slot + 1) / 2;
    int side = slot % 2 == 1 ? 1 : -1;
    Shape shape = agent.field(SHAPE);
    double across =
        switch (shape) {
          case COLUMN -> 0;
          case LINE, WEDGE -> side * pair;
          case BOX -> side * 0.5;
        };
    int back =
        switch (shape) {
          case COLUMN -> slot;
          case LINE -> 0;
          case WEDGE, BOX -> pair;
        };
    long ground = Follower.groundUnder(agent, place);
    long spot =
        Follower.beside(
            agent, ground, -back * aheadX - across * aheadZ, -back * aheadZ + across * aheadX);
    for (int file = slot; spot == Key.NONE && file > 0; file /= 2) {
      spot = Follower.beside(agent, ground, -file * aheadX, -file * aheadZ);
    }
    return spot == Key.NONE ? ground : spot;
  }
}
