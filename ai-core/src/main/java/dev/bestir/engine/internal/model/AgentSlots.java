package dev.bestir.engine.internal.model;

import dev.bestir.engine.Agent;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.ValueType;
import dev.bestir.tree.Detail;
import dev.bestir.tree.internal.runtime.TreeAgent;
import dev.bestir.tree.internal.store.RecordLayout;
import dev.bestir.tree.internal.store.Slot;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The engine's own slots in every agent's record. They are constants, so that the JIT compiler
 * folds their positions. Wide ones come first, and the narrow ones fill the gaps.
 *
 * <p>The quoted names are part of the save format, which is why some differ from their constants.
 */
public final class AgentSlots {
  static final RecordLayout LAYOUT = TreeAgent.LAYOUT.copy();

  /** What the traits are drawn from. */
  public static final Slot SEED = LAYOUT.add("seed", ValueType.INT);

  public static final Slot STEP_ENTITY = LAYOUT.add("step_entity", ValueType.ENTITY);
  public static final Slot STEP_VALUE = LAYOUT.add("step_value", ValueType.PLACE);
  public static final Slot STEP_COST = LAYOUT.add("step_cost", ValueType.INT);

  /** A hash of the facts that the step's effects add to, as they were when it started. */
  public static final Slot EFFECT_BASELINE = LAYOUT.add("promised_from", ValueType.INT);

  public static final Slot LAST_TURN = LAYOUT.add("last_turn", ValueType.TIME);

  /** How far the drives have been integrated; while its time stands still, the agent's own time. */
  public static final Slot DRIVES_UPDATED_AT = LAYOUT.add("driven_to", ValueType.TIME);

  /** When to sense and think, out of turn. */
  public static final Slot WAKE_AT = LAYOUT.add("alarm", ValueType.TIME);

  /** When to tick the running step's tree. */
  public static final Slot ACT_AT = LAYOUT.add("wake", ValueType.TIME);

  /** Before when it takes no periodic turn. Empty while it polls, and during its visits. */
  public static final Slot DORMANT_UNTIL = LAYOUT.add("dormant_until", ValueType.TIME);

  public static final Slot ENGAGED_UNTIL = LAYOUT.add("engaged_until", ValueType.TIME);
  public static final Slot PLANNED_AT = LAYOUT.add("planned_at", ValueType.TIME);

  /** When the step started, or once its effects are being confirmed, when it succeeded. */
  public static final Slot STEP_SINCE = LAYOUT.add("step_since", ValueType.TIME);

  public static final Slot ALIVE_AT = LAYOUT.add("alive_at", ValueType.TIME);

  public static final StepEndSlots LAST_FAILURE = StepEndSlots.in(LAYOUT, "failure");
  public static final List<StepEndSlots> RECENT_STEPS =
      IntStream.range(0, 3).mapToObj(age -> StepEndSlots.in(LAYOUT, "ended" + age)).toList();

  public static final Slot GOAL = LAYOUT.add("goal", ValueType.SYMBOL);
  public static final Slot ACTION = LAYOUT.add("action", ValueType.SYMBOL);

  /** Which of the failed action's conditions or effects was at fault. */
  public static final Slot FAILURE_NOTE = LAYOUT.add("failure_note", ValueType.SHORT);

  public static final Slot STATE =
      LAYOUT.add("state", ValueType.ENUM, namesOf(Agent.State.values()));

  /** Empty until the first turn. */
  public static final Slot TIER = LAYOUT.add("tier", ValueType.ENUM, namesOf(Detail.values()));

  public static final Slot THROTTLEABLE = flag("throttleable");
  public static final Slot HAS_SENSED = flag("looked");
  public static final Slot URGENT = flag("urgent");
  public static final Slot STIRRED = flag("stirred");
  public static final Slot POLLS = flag("polls");
  public static final Slot AWAITS_BUDGET = flag("awaits_budget");

  /** It waits for the budget with an order or an emergency, or after being woken. */
  public static final Slot AWAITS_URGENTLY = flag("awaits_urgently");

  /** The step has succeeded, and its expected effects are being waited for. */
  public static final Slot CONFIRMING = flag("settling");

  public static final Slot PROGRESSED = flag("progressed");
  public static final Slot TARGET_GONE = flag("target_gone");

  /** A change of goal is waiting for an uninterruptible stretch to end. */
  public static final Slot INTERRUPT_DEFERRED = flag("held_off");

  /** The plan serves the present order. */
  public static final Slot ON_ORDER = flag("on_order");

  /** The plan served an order that has ended. */
  public static final Slot ORDER_ENDED = flag("order_over");

  /** A sense or a drive has thrown, so it may be backing off. */
  public static final Slot HAS_FAULTED = flag("faulty");

  /** The plan was too long to queue whole. */
  public static final Slot PLAN_CUT = flag("plan_cut");

  /** A load dropped its running step, and the domains have yet to hear of that. */
  public static final Slot STEP_LOST = flag("step_lost");

  /** The last failure was of a step that had been running, and then had to wait. */
  public static final Slot STOPPED_TO_WAIT = flag("stopped_to_wait");

  /** It is dormant and knows of an entity, so it is visited to find out whether that is gone. */
  public static final Slot HOLDS_ENTITY = flag("holds_entity");

  /** A fact has lost its entity since the agent last sensed. */
  public static final Slot FORGOT_ENTITY = flag("forgot_entity");

  /**
   * Its running tree was loaded from a save, and may hold slots that the tree's own end doesn't
   * clear. This isn't saved, so that a loaded run has the digest of an unbroken one.
   */
  public static final Slot RESTORED = LAYOUT.addUnsavedFlag("restored");

  /** The bits of the profile fields that the running step has read. */
  public static final Slot FIELDS_READ = LAYOUT.addCount("fields_read", (1 << FieldDef.BITS) - 1);

  /** This and the next three are why it has its goal. Empty if that wasn't recorded. */
  public static final Slot CAUSE_ENDING =
      LAYOUT.add("cause_ending", ValueType.ENUM, namesOf(GoalEnding.values()));

  public static final Slot CAUSE_PREVIOUS = LAYOUT.add("cause_previous", ValueType.SYMBOL);
  public static final Slot CAUSE_RIVAL = LAYOUT.add("cause_rival", ValueType.SYMBOL);
  public static final Slot CAUSE_DETAIL = LAYOUT.addCount("cause_detail", (1 << 12) - 2);

  private AgentSlots() {}

  private static Slot flag(String name) {
    return LAYOUT.addCount(name, 0);
  }

  private static List<String> namesOf(Enum<?>[] constants) {
    return Arrays.stream(constants).map(Enum::name).toList();
  }
}
