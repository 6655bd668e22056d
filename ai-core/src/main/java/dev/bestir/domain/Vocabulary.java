package dev.bestir.domain;

import dev.bestir.fact.Field;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Service;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Where a {@link Domain} registers what it brings. The library implements this; users don't. It is
 * valid only during {@link Domain#declare}, as are the builders that it returns. Faults, a bad name
 * among them, are reported together when the engine is built.
 *
 * <p>An archetype has the senses, drives, keys and cells of every domain that its profile draws on.
 * A key that a goal, an action or a tree's condition names needs no declaring, and is a belief
 * unless a sense, a drive, a setting or the host is declared to write it.
 */
public interface Vocabulary {
  /**
   * Gives every archetype of this domain the other's senses, drives and keys too. The other is
   * added to the engine unless one of its name is there.
   */
  void uses(Domain other);

  /** Makes every archetype use this domain, whatever its profile lists. */
  void appliesToEveryArchetype();

  /** Declares a goal. */
  GoalBuilder goal(String name);

  /** Declares an action. */
  ActionBuilder action(String name);

  /**
   * Changes another domain's action, such as its tree or cost, for archetypes that use this one.
   */
  void amendAction(String qualifiedAction, Consumer<ActionBuilder> change);

  /**
   * Changes another domain's goal, such as when it is available, for archetypes that use this one.
   * A priority in a profile still comes first.
   */
  void amendGoal(String qualifiedGoal, Consumer<GoalBuilder> change);

  /**
   * Sets how failures for this reason are backed off in archetypes that use this domain, where
   * neither the action nor the goal has a policy. Of two domains that do so, the later wins.
   */
  void backoff(Reason reason, Backoff policy);

  /** Declares a tree for {@link Trees#subtree}. */
  void tree(String name, Tree tree);

  /**
   * Declares a sense, which runs as often as the agent perceives unless it is given an interval.
   */
  SenseBuilder sense(String name, Consumer<Context> sense);

  /** Declares a fact that rises or falls with time. The key needs an initial value. */
  DriveBuilder drive(RealKey key);

  /**
   * Makes the key a permanent fact, set by the profile field of this dotted name. The key's range
   * limits the field, and its initial value, if it has one, is the default.
   */
  void setting(String field, Key<?> key);

  /** As {@link #setting(String, Key)}, with a {@linkplain Field#describedAs description}. */
  void setting(String field, Key<?> key, String description);

  /** Declares profile fields, which leaves and senses read by {@link Context#field}. */
  void fields(Field<?>... fields);

  /** Declares kinds of named data, which every agent of the engine may read. */
  void data(NamedData<?>... kinds);

  /**
   * Checks entries of named data against each other, at each load in which every entry is sound by
   * itself.
   */
  void checksData(Consumer<NamedData.Loaded> check);

  /** Declares beliefs that leaves write, beyond the effects of actions. */
  void beliefs(Key<?>... keys);

  /** Declares keys that only the host writes. */
  void hostWrites(Key<?>... keys);

  /** Declares per-agent and per-zone cells. */
  void cells(Cell... cells);

  /** Declares kinds of memory. */
  void memories(Memory... kinds);

  /** Declares kinds of claim that leaves take, beyond those that actions name. */
  void claims(Claim... kinds);

  /** Declares kinds of group, beyond those that share a key. */
  void groups(Group... kinds);

  /** Declares services without which an archetype of this domain can't be run. */
  void needs(Service<?>... services);

  /** Declares services that are used if the host has them. */
  void mayUse(Service<?>... services);

  /**
   * Checks one of this domain's fields against the others in each archetype's profile. To refuse a
   * profile, the check throws {@link IllegalArgumentException}, whose message is reported at that
   * field's line.
   */
  void checks(Field<?> field, Consumer<Field.Values> check);

  /** Has boot give a warning if an archetype uses this domain and none of the services is there. */
  void warnsWithout(String warning, Service<?>... anyOf);

  /**
   * Supplies a service where the host doesn't. Each engine calls the factory once, with the zone's
   * context, in the order of declaration. What it makes must keep its state in cells.
   */
  <T> void provides(Service<T> service, Function<Context, T> factory);

  /**
   * Puts something in front of a service that the host supplies, for every domain of the engine.
   * Each engine that has the service calls the adapter once, with the zone's context, before any
   * factory of {@link #provides}. It may return the service itself.
   */
  <T> void adapts(Service<T> service, BiFunction<Context, T, T> adapter);

  /**
   * Adds an item that another module collects by the key, such as a dialogue capability, through
   * {@code Engine.contributions}.
   */
  <T> void contributes(Service<T> kind, T item);

  /**
   * Runs code for each new agent, and for one whose new archetype brings this domain. It may write
   * beliefs. Not for one restored or imported.
   */
  void onAttach(Consumer<Context> code);

  /**
   * Runs code for each agent that is detached, or whose new archetype lacks this domain, after its
   * plan has been cancelled.
   */
  void onDetach(Consumer<Context> code);

  /**
   * Runs code for an agent whose running step was dropped by a load or an import, because its tree
   * had changed, or its goal or a planned action was gone. No leaf was cancelled, so undo here what
   * their {@code cancel} would have, such as a per-agent cell that they set. It runs on the agent's
   * next turn, before its senses.
   */
  void onStepLost(Consumer<Context> code);

  /** Runs code with the zone's context on every tick, after the inbox and before any agent. */
  void everyTick(String name, Consumer<Context> code);

  /** Runs code with the zone's context after a snapshot is loaded, to rebuild what is derived. */
  void onRestore(Consumer<Context> code);

  /** Describes a sense. The library implements this; users don't. */
  interface SenseBuilder {
    /** Adds keys that the sense writes. It may write no others, and only senses may write these. */
    SenseBuilder writes(Key<?>... keys);

    /**
     * Sets the interval at FULL detail, 1 ms or more. Such a sense runs after perception, and not
     * when the agent is merely woken.
     */
    SenseBuilder every(Duration interval);

    /**
     * Declares what can change the sense's answer, so that the agent can skip the turns before. The
     * code is called after the agent has sensed, thought or acted, and must change no fact. A sense
     * without triggers runs on every turn, or at its interval; one can't have both.
     */
    SenseBuilder triggers(BiConsumer<Context, Triggers> code);
  }

  /**
   * Describes a drive. Rates are per second of game time, and start at 0. The library implements
   * this; users don't.
   */
  interface DriveBuilder {
    /** Sets the rate. */
    DriveBuilder rate(double perSecond);

    /** Sets the rate to what the code answers. It may read the agent, and must change nothing. */
    DriveBuilder rate(ToDoubleFunction<Context> perSecond);

    /** Sets the rate that holds instead during a step with this posture. */
    DriveBuilder rateWhile(Posture posture, double perSecond);

    /** Sets the rate that holds instead during a step with this posture. */
    DriveBuilder rateWhile(Posture posture, ToDoubleFunction<Context> perSecond);

    /** Starts each agent at a random value, so that a crowd doesn't get hungry together. */
    DriveBuilder startsBetween(double low, double high);

    /**
     * Says that the code of its rates reads only these keys, the profile, and whether the agent is
     * moving. Without this, an agent whose drive has such code is never {@linkplain Triggers
     * dormant}.
     */
    DriveBuilder ratesRead(Key<?>... keys);
  }
}
