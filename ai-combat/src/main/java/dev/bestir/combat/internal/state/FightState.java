package dev.bestir.combat.internal.state;

import dev.bestir.combat.EvadeCause;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;

/**
 * An agent's state in a fight. It is the one row of a table, so it takes no room between fights.
 * The row is opened by the first hit, sighting or call, and closed by the sense once nothing is
 * left to remember. The accessors need an open row unless they say otherwise.
 */
public final class FightState {
  /** Where a fight stands. */
  public enum Stage {
    /** It may know of foes, and has not gone for any. */
    CALM,
    FIGHTING,
    EVADING,
    /** A fight is over, and its anchor is kept so that the next can't lead the agent further. */
    RESTING
  }

  /** What the fight's tree is doing. */
  public enum Intent {
    WAIT,
    /** Getting within {@link #RANGE} of the target. */
    CHASE,
    /** As that, to where a target that is out of sight last was. */
    SEEK,
    /** Getting within {@link #RANGE} of {@link #SPOT}. */
    GO,
    /** This and the next two wait for the position query of their name. */
    KITE,
    LINE_OF_FIRE,
    FLANK,
    /** About to use {@link #ABILITY} on {@link #SUBJECT}. */
    USE,
    /** Casting or channelling until {@link #DUE}. */
    WIND_UP,
    /** Waiting for the host's outcome, since {@link #DUE}. */
    STRIKE,
    /** Waiting to see whether the blow that landed at {@link #DUE} has killed. */
    FOLLOW_THROUGH,
    /** Interrupted, with the ability locked until {@link #DUE}. */
    BROKEN
  }

  /** Whether the row is open, which is cheaper to read than the table's size. */
  public static final Cell.OfBool ALERTED = Cell.ofBool("alerted").perAgent();

  /**
   * Whether the last look found it trading blows with nothing about to change. Whatever could
   * change its target clears this. Until then most looks only note where the target is.
   */
  public static final Cell.OfBool STEADY = Cell.ofBool("steady").perAgent();

  /** From when a blow is made until its result is known. */
  public static final Cell.OfBool STRIKING = Cell.ofBool("striking").perAgent();

  /** The centre of the leash. */
  public static final Cell.OfLong ANCHOR = Cell.ofPlace("anchor");

  public static final Cell.OfInt LEASH = Cell.ofShort("leash");

  /** Since when it has had foes, and no way to any. */
  public static final Cell.OfLong STALLED_AT = Cell.ofTime("stalled_at");

  /** Whether the fight began since the last look. */
  public static final Cell.OfBool JUST_ENGAGED = Cell.ofBool("just_engaged");

  /** When an evade or a rest ends, or a fight does for want of contact. */
  public static final Cell.OfLong DEADLINE = Cell.ofTime("deadline");

  /** When something that it couldn't fight last hurt it. */
  public static final Cell.OfLong HARMED_AT = Cell.ofTime("harmed_at");

  /** What it runs from while it is harmed or feared, or none for any way. */
  public static final Cell.OfLong HARM_PLACE = Cell.ofPlace("harm_place");

  /** Lost health that no hit explains yet, in hundredths of a percent. */
  public static final Cell.OfInt UNEXPLAINED = Cell.ofShort("unexplained");

  /** Whether the host reports amounts. */
  public static final Cell.OfBool REPORTED = Cell.ofBool("reported");

  /** Whether it was hit since its friends were last told. */
  public static final Cell.OfBool NEWS = Cell.ofBool("news");

  /** Whether it has called for help, or came on another's call, and so may not call. */
  public static final Cell.OfBool CALL_SPENT = Cell.ofBool("call_spent");

  /** Whether it was an assisting pet at its last look. */
  public static final Cell.OfBool ASSISTING = Cell.ofBool("assisting");

  /** Whether it has yet to bring its pack, after a call for help or a new phase. */
  public static final Cell.OfBool ANSWERING = Cell.ofBool("answering");

  /** Whether a tree of this module is pursuing the target. */
  public static final Cell.OfBool PURSUING = Cell.ofBool("pursuing");

  public static final Cell.OfBool CONTROLLED = Cell.ofBool("controlled");

  /** The speed that a slow leaves, and the host's own speed factor, in percent. */
  public static final Cell.OfInt SLOWED_TO = Cell.ofShort("slowed_to");

  public static final Cell.OfInt USUAL_SPEED = Cell.ofShort("usual_speed");

  /** The factor that the controls last set, so that a change by the host can be told from it. */
  public static final Cell.OfInt SET_SPEED = Cell.ofShort("set_speed");

  public static final Cell.OfInt PHASES_PASSED = Cell.ofShort("phases_passed");
  public static final Cell.OfBool ENRAGED = Cell.ofBool("enraged");

  /** The index of the ability that is being used. */
  public static final Cell.OfInt ABILITY = Cell.ofShort("ability");

  public static final Cell.OfLong SUBJECT = Cell.ofEntity("subject");

  /** Where it is going or running from, or in a steady fight where it stands. */
  public static final Cell.OfLong SPOT = Cell.ofPlace("spot");

  /** This and {@link #KEEP} are {@linkplain #distance distances}. */
  public static final Cell.OfInt RANGE = Cell.ofShort("range");

  /** The least distance from the target at which a spot is wanted. */
  public static final Cell.OfInt KEEP = Cell.ofShort("keep");

  /** The time up to which threat has decayed. */
  public static final Cell.OfLong AGED_AT = Cell.ofTime("aged_at");

  /** When it may next call its friends. */
  public static final Cell.OfLong CALLS_AT = Cell.ofTime("calls_at");

  /** Whether it was driven from its anchor, and has yet to go back. */
  public static final Cell.OfBool DISPLACED = Cell.ofBool("displaced");

  public static final Cell.OfLong DUE = Cell.ofTime("due");
  public static final Cell.OfInt PULSES = Cell.ofShort("pulses");
  public static final Cell.OfBool CASTING = Cell.ofBool("casting");
  public static final Cell.OfBool UNBREAKABLE = Cell.ofBool("unbreakable");

  /** Whether the target was in another place at the last look. */
  public static final Cell.OfBool TARGET_MOVED = Cell.ofBool("target_moved");

  /** The target on which it holds a turn to attack. */
  public static final Cell.OfLong TURN_ON = Cell.ofEntity("turn_on");

  public static final Cell.OfEnum<Role> ROLE = Cell.ofEnum("role", Role.class);
  public static final Cell.OfEnum<EvadeCause> CAUSE = Cell.ofEnum("cause", EvadeCause.class);
  private static final Cell.OfEnum<Stage> STAGE = Cell.ofEnum("stage", Stage.class);
  private static final Cell.OfEnum<Intent> INTENT = Cell.ofEnum("intent", Intent.class);

  public static final Table TABLE =
      Table.of(
              "fight",
              1,
              ANCHOR,
              HARM_PLACE,
              SUBJECT,
              SPOT,
              TURN_ON,
              CALLS_AT,
              AGED_AT,
              DEADLINE,
              HARMED_AT,
              DUE,
              STALLED_AT,
              RANGE,
              KEEP,
              SET_SPEED,
              LEASH,
              UNEXPLAINED,
              SLOWED_TO,
              USUAL_SPEED,
              PHASES_PASSED,
              ABILITY,
              PULSES,
              DISPLACED,
              JUST_ENGAGED,
              REPORTED,
              NEWS,
              CALL_SPENT,
              ASSISTING,
              ANSWERING,
              PURSUING,
              CONTROLLED,
              ENRAGED,
              CASTING,
              UNBREAKABLE,
              TARGET_MOVED,
              ROLE,
              CAUSE,
              STAGE,
              INTENT)
          .perAgent();

  private FightState() {}

  public static boolean isOpen(Context agent) {
    return TABLE.size(agent) > 0;
  }

  /** Opens the row, if it isn't open. */
  public static void open(Context agent) {
    if (!isOpen(agent)) {
      TABLE.add(agent);
      ALERTED.set(agent, true);
      agent.senseAgain();
      set(agent, AGED_AT, agent.now());
      set(agent, ANCHOR, WorldDomain.here(agent));
      set(agent, LEASH, CombatFields.LONGEST_LEASH);
    }
  }

  /** Has the next look be a full one. The row may be closed. */
  public static void unsettle(Context agent) {
    STEADY.set(agent, false);
  }

  public static void close(Context agent) {
    TABLE.clear(agent);
    ALERTED.set(agent, false);
  }

  /** The row may be closed. */
  public static Stage stage(Context agent) {
    return isOpen(agent) ? TABLE.get(agent, 0, STAGE) : Stage.CALM;
  }

  public static void setStage(Context agent, Stage stage, long deadline) {
    TABLE.set(agent, 0, STAGE, stage);
    set(agent, DEADLINE, deadline);
  }

  /** Notes that it has a foe within reach at this time, which keeps a fight going. */
  public static void noteContact(Context agent, long time) {
    if (stage(agent) == Stage.FIGHTING) {
      set(agent, DEADLINE, time + CombatFields.millis(agent, CombatFields.CONTACT));
    }
  }

  /** The row may be closed. */
  public static Intent intent(Context agent) {
    return isOpen(agent) ? TABLE.get(agent, 0, INTENT) : Intent.WAIT;
  }

  public static void setIntent(Context agent, Intent intent) {
    TABLE.set(agent, 0, INTENT, intent);
  }

  /** The row may be closed. */
  public static int phase(Context agent) {
    return isOpen(agent) ? 1 + get(agent, PHASES_PASSED) : 1;
  }

  /** The row may be closed. */
  public static boolean isCasting(Context agent) {
    return is(agent, CASTING) && intent(agent) != Intent.BROKEN;
  }

  /** Returns whether a place is within the leash. The row may be closed. */
  public static boolean isWithinLeash(Context agent, long place) {
    long anchor = isOpen(agent) ? get(agent, ANCHOR) : Key.NONE;
    return anchor == Key.NONE || Places.distance(anchor, place) <= get(agent, LEASH);
  }

  /** The row may be closed. */
  public static boolean is(Context agent, Cell.OfBool flag) {
    return isOpen(agent) && TABLE.get(agent, 0, flag);
  }

  public static long get(Context agent, Cell.OfLong column) {
    return TABLE.get(agent, 0, column);
  }

  public static int get(Context agent, Cell.OfInt column) {
    return TABLE.get(agent, 0, column);
  }

  /** Reads a column that holds hundredths of a cell. */
  public static double distance(Context agent, Cell.OfInt column) {
    return get(agent, column) / 100.0;
  }

  public static void set(Context agent, Cell.OfBool column, boolean value) {
    TABLE.set(agent, 0, column, value);
  }

  public static void set(Context agent, Cell.OfLong column, long value) {
    TABLE.set(agent, 0, column, value);
  }

  public static void set(Context agent, Cell.OfInt column, int value) {
    TABLE.set(agent, 0, column, value);
  }

  public static void setDistance(Context agent, Cell.OfInt column, double cells) {
    set(agent, column, (int) (Math.min(cells, 256) * 100 + 1e-6));
  }
}
