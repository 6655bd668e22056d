package dev.bestir.dialogue;

import dev.bestir.engine.Agent;
import dev.bestir.tree.Context;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One use of a {@link Capability}, with its arguments resolved and clamped. Use it only during the
 * call that it was passed to.
 */
public final class Request {
  private final DialogueWiring desk;
  private final long actor;
  private final long asker;
  private final Map<Argument, Topic.Known> values = new HashMap<>();

  Request(DialogueWiring desk, long actor, long asker) {
    this.desk = desk;
    this.actor = actor;
    this.asker = asker;
  }

  void put(Argument argument, Topic.Known value) {
    values.put(argument, value);
  }

  /** Returns who is to act: an NPC, or a player giving a command. */
  public long actor() {
    return actor;
  }

  /** Returns who asked, which for a player's own command is the actor. */
  public long asker() {
    return asker;
  }

  /** Returns the actor's agent, or null if it has none. */
  public @Nullable Agent agent() {
    return desk.engine.agent(actor);
  }

  /** Returns the actor's context, or the zone's if the actor has no agent. */
  public Context context() {
    Context own = desk.zone().other(actor);
    return own == null ? desk.zone() : own;
  }

  /** Returns the dialogue that the request came through. */
  public Dialogue dialogue() {
    return desk.dialogue;
  }

  /** Returns the host's name for an entity, or "". */
  public String nameOf(long entity) {
    return PlainText.name(desk.host.nameOf(entity));
  }

  /** Returns whether the argument was given. */
  public boolean has(Argument argument) {
    return values.containsKey(argument);
  }

  /**
   * Returns a number, or the position of one of {@link Topic#ofNames}. Throws as {@link #value}
   * does.
   */
  public int number(Argument argument) {
    return Math.toIntExact(value(argument));
  }

  /**
   * Returns the entity, place or number that the argument stands for.
   *
   * @throws IllegalArgumentException if it wasn't given
   */
  public long value(Argument argument) {
    return known(argument).value();
  }

  /**
   * Returns the argument's name as the actor knows it, whatever was typed. Throws as {@link #value}
   * does.
   */
  public String name(Argument argument) {
    return known(argument).name();
  }

  private Topic.Known known(Argument argument) {
    Topic.Known known = values.get(argument);
    if (known == null) {
      throw new IllegalArgumentException("The request has no argument '" + argument + "'");
    }
    return known;
  }
}
