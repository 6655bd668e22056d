package dev.bestir.townsfolk;

import dev.bestir.fact.Key;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Service;

/**
 * The port for beds and seats. A villager walks to a piece's anchor and asks to be mounted; the
 * library never places a body. Called during ticks.
 */
public interface Furniture {
  /** The key of this port. */
  Service<Furniture> SERVICE = Service.of(Furniture.class);

  /** Somebody else is on the piece. */
  Reason OCCUPIED = Reason.of("occupied");

  /** The host took the body off the piece, or never put it on. */
  Reason UNSEATED = Reason.of("no longer on the furniture");

  /** Returns the place from which a piece is mounted, or {@link Key#NONE} if it is gone. */
  long anchor(long piece);

  /** Returns the only entity that may use a bed, or {@link Key#NONE} if anyone may claim it. */
  long owner(long piece);

  /** Puts a body on a piece, within 1 s. Returns {@link Reason#DONE}, or why it won't. */
  Reason mount(long entity, long piece);

  /** Takes a body off whatever it is on, if anything. The entity may be gone. */
  void dismount(long entity);

  /** Returns the piece that a body is on, or {@link Key#NONE}. */
  long mountedOn(long entity);
}
