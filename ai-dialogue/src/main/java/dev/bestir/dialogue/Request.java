package dev.bestir.dialogue;

import dev.bestir.dialogue.internal.capability.KnownName;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.engine.Agent;
import dev.bestir.tree.Context;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One use of a {@link Capability}, with its arguments resolved and clamped. Use it only during the
 * call that it was passed to.
 */
public final class Request {
  private final Dialogue dialogue;
  private final NpcLookup npcs;
  private final DialogueHost host;
  private final long actor;
  private final long asker;
  private final Map<Argument, KnownName> values;

  Request(
      Dialogue dialogue,
      NpcLookup npcs,
      DialogueHost host,
      long actor,
      long asker,
      Map<Argument, KnownName> values) {
    this.dialogue = dialogue;
    this.npcs = npcs;
    this.host = host;
    this.actor = actor;
    this.asker = asker;
    this.values = values;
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
    return npcs.agent(actor);
  }

  /** Returns the actor's context, or the zone's if the actor has no agent. */
  public Context context() {
    Context own = npcs.zone().other(actor);
    return own == null ? npcs.zone() : own;
  }

  /** Returns the dialogue that the request came through. */
  public Dialogue dialogue() {
    return dialogue;
  }

  /** Returns the host's name for an entity, or "". */
  public String nameOf(long entity) {
    return PlainText.cleanName(host.nameOf(entity));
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

  private KnownName known(Argument argument) {
    KnownName known = values.get(argument);
    if (known == null) {
      throw new IllegalArgumentException("The request has no argument '" + argument + "'");
    }
    return known;
  }
}
