package dev.bestir.combat;

import static java.util.Objects.requireNonNull;

import dev.bestir.combat.internal.ability.FightStyle;
import dev.bestir.combat.internal.action.CombatPositioning;
import dev.bestir.combat.internal.action.FightTrees;
import dev.bestir.combat.internal.sense.DangerFilter;
import dev.bestir.combat.internal.sense.FightSense;
import dev.bestir.combat.internal.sense.FriendCalls;
import dev.bestir.combat.internal.state.CombatFields;
import dev.bestir.combat.internal.state.FightState;
import dev.bestir.domain.ActionBuilder;
import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.tree.Tree;
import dev.bestir.world.Noticing;
import dev.bestir.world.Walk;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * How one domain's agents fight: the sense that keeps their threat and picks their target, and the
 * trees for the domain's own goals and actions. {@link MobDomain} is a small example. Immutable.
 */
public final class Fighter {
  /** How much an agent looks about it. Later releases may add constants. */
  public enum Alertness {
    /** It sees nothing, and only feels hits. */
    ASLEEP,
    /** It watches the foes that it has, and looks for no more. */
    AWAKE,
    /** It looks for enemies. */
    WATCHFUL
  }

  private final FightStyle style;

  private Fighter(FightStyle style) {
    this.style = style;
  }

  /** Returns a fighter that uses these weapons where a profile has no {@code combat.abilities}. */
  public static Fighter of(Function<Context, List<Weapon>> weapons) {
    return new Fighter(new FightStyle(weapons, Noticing.ENEMY, 40, 1.6, false, null));
  }

  /** Sets whom it takes for an enemy on sight: {@link Noticing#ENEMY} by default. */
  public Fighter withEnemies(Noticing.Filter enemies) {
    return new Fighter(
        new FightStyle(
            style.attacks, enemies, style.leash, style.pace, style.holdsPost, style.conduct));
  }

  /**
   * Sets the leash for profiles that give none, 40 cells by default.
   *
   * @throws IllegalArgumentException unless it is from 1 to 10,000
   */
  public Fighter withLeash(int cells) {
    if (cells < 1 || cells > CombatFields.LONGEST_LEASH) {
      throw new IllegalArgumentException("A leash is from 1 to 10,000 cells, not " + cells);
    }
    return new Fighter(
        new FightStyle(
            style.attacks, style.enemies, cells, style.pace, style.holdsPost, style.conduct));
  }

  /** Sets the {@linkplain Walk#atPace pace} of its chases and flights, 1.6 by default. */
  public Fighter withPace(double factor) {
    return new Fighter(
        new FightStyle(
            style.attacks, style.enemies, style.leash, factor, style.holdsPost, style.conduct));
  }

  /** Makes it bring its friends for a mere sighting, and evade after every fight, won or not. */
  public Fighter withMobRules() {
    return new Fighter(
        new FightStyle(style.attacks, style.enemies, style.leash, style.pace, true, style.conduct));
  }

  /**
   * Has a fight that it starts at BACKGROUND settled in one visit, if the host {@linkplain
   * dev.bestir.world.Combat#attacksAtOnce allows that} and both packs are BACKGROUND agents with
   * only weapons.
   */
  public Fighter withUnseenFights(UnseenConduct conduct) {
    return new Fighter(
        new FightStyle(
            style.attacks,
            style.enemies,
            style.leash,
            style.pace,
            style.holdsPost,
            requireNonNull(conduct)));
  }

  /** Declares a sense whose code calls {@link #sense}, and so writes the keys of combat. */
  public static Vocabulary.SenseBuilder declareSense(
      Vocabulary words, String name, Consumer<Context> code) {
    return words.sense(name, code).writes(FightSense.keys());
  }

  /**
   * Brings the agent's fight up to date, and writes the keys of {@link CombatDomain}.
   *
   * @param afraid whether it would rather flee. It then doesn't evade, and its target is the
   *     nearest danger.
   */
  public void sense(Context agent, Alertness alertness, boolean afraid) {
    FightSense.sense(agent, style, alertness, afraid);
  }

  /**
   * Names the triggers of {@link #sense}: it polls while the agent has a foe in mind, or is
   * watchful and has an enemy near. Name what else decides the arguments of that call.
   */
  public void triggers(Context agent, Alertness alertness, Triggers triggers) {
    if (FightState.ALERTED.get(agent)) {
      triggers.poll();
    } else if (alertness == Alertness.WATCHFUL) {
      Noticing.watch(agent, style.enemies, triggers);
    }
  }

  /**
   * Tells an agent of a foe that a friend is fighting at a place. Call it before {@link #sense}.
   */
  public static void assist(Context agent, long foe, long place) {
    FriendCalls.tell(agent, foe, place);
  }

  /**
   * Returns the nearest foe that passes the filter, can get at the agent, and that it has seen or
   * been hit by within this time. That is {@link Key#NONE} if there is none.
   */
  public static long danger(Context agent, long millis, Noticing.Filter filter) {
    return DangerFilter.recent(agent, millis, filter);
  }

  /** Returns a tree that closes in until the target is {@link CombatDomain#IN_REACH}. */
  public Tree approach() {
    return FightTrees.approach(style);
  }

  /**
   * Returns a tree that fights whoever is the target, and succeeds when its own blow has killed
   * one. Give an action that runs it {@link ActionBuilder#outlivesTarget}.
   */
  public Tree fight() {
    return FightTrees.fight(style);
  }

  /** Returns one run of up to a distance away from an entity, which stays within the leash. */
  public Walk dashFrom(EntityKey danger, double distance) {
    return Walk.to(agent -> CombatPositioning.awayFromEntity(agent, agent.get(danger), distance))
        .atPace(style.pace);
  }
}
