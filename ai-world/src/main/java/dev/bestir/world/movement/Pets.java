package dev.bestir.world.movement;

import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import dev.bestir.world.Bodies;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.Spots;
import dev.bestir.world.Walk;
import dev.bestir.world.WorldDomain;
import dev.bestir.world.route.Move;

/**
 * Pets: agents with an owner and the goal {@code FollowOwner}. A pet always knows where its owner
 * is, and its {@link WorldDomain#HOME} is there, or where it was told to stay. The methods that
 * read take any agent, and those that change one throw IllegalStateException unless its archetype
 * uses {@link MovementDomain}.
 */
public final class Pets {
  /** What a pet has been told. The constants' names are saved. Later releases may add constants. */
  public enum Mode {
    /** It follows its owner, and joins in the owner's fights. */
    ASSIST,
    /** It follows its owner. */
    FOLLOW,
    /** It keeps to the place where it was told so. */
    STAY
  }

  private static final Field<Mode> FIRST_MODE =
      Field.ofEnum("pet.mode", Mode.class)
          .orElse(Mode.ASSIST)
          .describedAs("The mode that a new owner finds it in.");
  private static final Field<Double> DISTANCE =
      Field.ofReal("pet.follow_distance", 1, 32)
          .orElse(2.0)
          .describedAs("How near it keeps to its owner, in cells.");
  private static final Field<Double> CATCH_UP =
      Field.ofReal("pet.catch_up_distance", 0, 10_000)
          .orElse(24.0)
          .describedAs(
              "More cells behind than this, it teleports to its owner. With 0 it never does.");

  private static final Cell.OfLong OWNER = Cell.ofEntity("owner").perAgent();
  private static final Cell.OfEnum<Mode> MODE = Cell.ofEnum("pet_mode", Mode.class).perAgent();
  private static final Cell.OfLong STAYS_AT = Cell.ofPlace("stays_at").perAgent();

  private static final double NEAR_STAY = 0.5;
  private static final double HURRY_BEYOND = 4;

  /** Above what a follower's distance wanders by, so that no pet teleports where it stands. */
  private static final double LEAST_CATCH_UP = 2;

  private static final Follower FOLLOWER =
      new Follower("pet", pet -> MODE.get(pet) == Mode.STAY ? NEAR_STAY : pet.field(DISTANCE));

  private Pets() {}

  /** Gives a pet an owner, or with {@link Key#NONE} none, and puts it in its profile's mode. */
  public static void setOwner(Context pet, long owner) {
    setMode(pet, requirePet(pet).field(FIRST_MODE));
    OWNER.set(pet, owner);
  }

  /** Returns an agent's owner, or {@link Key#NONE}. An owner that is gone is forgotten. */
  public static long owner(Context agent) {
    return agent.has(OWNER) ? OWNER.get(agent) : Key.NONE;
  }

  /** Tells a pet what to do. */
  public static void setMode(Context pet, Mode mode) {
    MODE.set(requirePet(pet), mode);
    STAYS_AT.set(pet, mode == Mode.STAY ? WorldDomain.here(pet) : Key.NONE);
    pet.wake();
  }

  /** Returns what a pet was last told, which means nothing for an agent without an owner. */
  public static Mode mode(Context agent) {
    return agent.has(MODE) ? MODE.get(agent) : Mode.ASSIST;
  }

  /**
   * Returns whose fights an agent joins: its owner's in {@link Mode#ASSIST}, or {@link Key#NONE}.
   */
  public static long assisted(Context agent) {
    return mode(agent) == Mode.ASSIST ? owner(agent) : Key.NONE;
  }

  static void declare(Vocabulary words) {
    words.fields(FIRST_MODE, DISTANCE, CATCH_UP);
    words.cells(OWNER, MODE, STAYS_AT);
    words
        .sense("owner", Pets::sense)
        .writes(FOLLOWER.spot, FOLLOWER.gait, WorldDomain.HOME)
        .triggers(Pets::triggers);
    // The wait gives the host time to move the body, and the sense time to see that.
    Tree catchUp =
        Trees.sequence(
            Trees.require("catch up", Pets::teleport, Walk.NO_ROUTE), Trees.waitFor(ofSeconds(1)));
    FOLLOWER
        .follows(words.goal("FollowOwner"), walk -> Trees.selector(walk.tree(), catchUp), catchUp)
        .priority(40);
  }

  private static Context requirePet(Context pet) {
    if (!pet.has(OWNER)) {
      throw new IllegalStateException("A pet's profile must list the goal FollowOwner");
    }
    return pet;
  }

  private static void sense(Context pet) {
    long owner = OWNER.get(pet);
    long spot =
        owner != Key.NONE && MODE.get(pet) == Mode.STAY
            ? STAYS_AT.get(pet)
            : Follower.groundUnder(pet, Follower.locate(pet, owner));
    if (spot != Key.NONE) {
      pet.set(WorldDomain.HOME, spot);
    }
    double teleportBeyond =
        spot != Key.NONE && mayTeleport(pet)
            ? Math.max(pet.field(CATCH_UP), pet.field(DISTANCE) + LEAST_CATCH_UP)
            : Follower.NEVER;
    FOLLOWER.aim(pet, spot, HURRY_BEYOND, teleportBeyond);
  }

  private static void triggers(Context pet, Triggers triggers) {
    if (OWNER.get(pet) != Key.NONE) {
      triggers.poll();
    }
  }

  private static boolean mayTeleport(Context pet) {
    return MODE.get(pet) != Mode.STAY
        && pet.field(CATCH_UP) > 0
        && WorldDomain.speedFactor(pet) > 0;
  }

  /** Puts the pet on the ground next to its owner, on the same side of any wall. */
  private static boolean teleport(Context pet) {
    long owner = Follower.groundUnder(pet, Follower.locate(pet, OWNER.get(pet)));
    if (!mayTeleport(pet) || !Spots.canStand(pet, owner)) {
      return false;
    }
    Pose pose = pet.service(MovementDomain.POSE);
    double facingX = pose.facingX();
    double facingZ = pose.facingZ();
    long behind = Follower.beside(pet, owner, -facingX, -facingZ);
    long spot = behind == Key.NONE ? owner : behind;
    pose.set(Places.x(spot), Places.y(spot), Places.z(spot), facingX, facingZ);
    pet.service(Bodies.SERVICE).move(pet.entity(), pose, Move.TELEPORT);
    pet.wake();
    return true;
  }
}
