package dev.bestir.dialogue;

import dev.bestir.dialogue.internal.game.NoughtsAndCrosses;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a game in which two sides take turns. A domain registers it with {@code
 * words.contributes(Game.SERVICE, game)}. A position is text of up to 500 characters, which the
 * engine keeps and saves, so a game has no state of its own.
 */
public interface Game {
  /** The key under which domains contribute games. */
  Service<Game> SERVICE = Service.of(Game.class);

  /** Whose turn it is, or how the game ended. */
  enum Standing {
    FIRST_TO_MOVE,
    SECOND_TO_MOVE,
    FIRST_WON,
    SECOND_WON,
    DRAWN
  }

  /** Returns noughts and crosses. A move is a square from 1 to 9, or words such as "top left". */
  static Game noughtsAndCrosses() {
    return new NoughtsAndCrosses();
  }

  /** Returns what players call it. Saves know it by the first name. */
  List<String> names();

  /** Returns the opening position. */
  String start();

  /** Returns how the position stands. */
  Standing standing(String position);

  /** Returns the legal moves of the side to move, of which there is at least one. */
  List<String> moves(String position);

  /** Returns the position after a legal move. */
  String play(String position, String move);

  /** Returns the position as one line for a player to read. */
  String show(String position);

  /** Returns the move that a player's line names, legal or not, or null if the line is no move. */
  @Nullable String read(String line);

  /** Returns an NPC's move: by default a random legal one. */
  default String choose(String position, Context npc) {
    List<String> moves = moves(position);
    return moves.get((int) (npc.random() * moves.size()));
  }
}
