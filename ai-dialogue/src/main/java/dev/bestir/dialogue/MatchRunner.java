package dev.bestir.dialogue;

import dev.bestir.dialogue.MatchTable.Match;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Explanation;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs any game between any two actors. An active agent moves by itself, and anyone else by a line.
 * A match is taken off the table for each move and put back after it, so rules that throw end it.
 */
final class MatchRunner {
  private static final long THINK_MILLIS = 1000;
  private static final long PATIENCE_MILLIS = 120_000;

  private final DialogueWiring desk;
  private final List<Game> games;
  private long dueAt;

  MatchRunner(DialogueWiring desk, List<Game> games) {
    this.desk = desk;
    this.games = games;
  }

  boolean includes(long actor) {
    return MatchTable.rowOf(desk.zone(), actor) >= 0;
  }

  void lookAgain() {
    dueAt = 0;
  }

  private @Nullable Game find(String name) {
    return games.stream()
        .filter(game -> game.names().stream().map(PlainText::name).anyMatch(name::equalsIgnoreCase))
        .findFirst()
        .orElse(null);
  }

  Outcome start(String name, long first, long second) {
    Game game = find(name);
    if (game == null) {
      return Outcome.refused("There is no game called '" + PlainText.name(name) + "'.");
    }
    if (first == second || first == Key.NONE || second == Key.NONE) {
      return Outcome.refused("A game takes two.");
    }
    if (includes(first)
        || includes(second)
        || MatchTable.ROWS.size(desk.zone()) == MatchTable.ROWS.capacity()) {
      return Outcome.refused("Another game must end first.");
    }
    if (!isFree(first) || !isFree(second)) {
      return Outcome.refused("There's no time for a game just now.");
    }
    Match match = new Match(PlainText.name(game.names().get(0)), game.start(), first, second);
    proceed(game, match);
    return Outcome.done(
        "Let's play "
            + match.game()
            + ". "
            + game.show(match.position())
            + (desk.active(mover(game, match)) == null ? " Your move." : ""));
  }

  private boolean isFree(long actor) {
    Agent npc = desk.engine.agent(actor);
    if (npc == null || npc.state() == Agent.State.PLAYER_CONTROLLED) {
      return true;
    }
    Explanation why = npc.explain();
    return npc.state() == Agent.State.ACTIVE
        && !TalkController.isInDanger(why)
        && !WorkflowRunner.has(desk.mind(npc))
        && (why.order().isEmpty() || desk.talks.isHeld(npc));
  }

  private static long mover(Game game, Match match) {
    return game.standing(match.position()) == Game.Standing.FIRST_TO_MOVE
        ? match.first()
        : match.second();
  }

  /** Puts the match on the table, and keeps its NPCs there until the next move. */
  private void proceed(Game game, Match match) {
    long due =
        desk.engine.now()
            + (desk.active(mover(game, match)) == null ? PATIENCE_MILLIS : THINK_MILLIS);
    MatchTable.add(desk.zone(), match, due);
    dueAt = Math.min(dueAt, due);
    for (long side : List.of(match.first(), match.second())) {
      Agent npc = desk.active(side);
      if (npc != null && desk.talks.open(npc, match.other(side))) {
        desk.talks.extend(npc, match.other(side), PATIENCE_MILLIS);
      }
    }
  }

  /**
   * Makes the move that a line names, or returns null if it names none.
   *
   * @param opponent who the line was said to, or {@link Key#NONE} for anyone
   */
  @Nullable Outcome move(long player, long opponent, String line) {
    int row = MatchTable.rowOf(desk.zone(), player);
    if (row < 0) {
      return null;
    }
    Match match = MatchTable.get(desk.zone(), row);
    Game game = find(match.game());
    String move = game == null ? null : game.read(line);
    if (game == null || move == null || (opponent != Key.NONE && opponent != match.other(player))) {
      return null;
    }
    if (mover(game, match) != player) {
      return Outcome.refused("It isn't your turn.");
    }
    List<String> legal = game.moves(match.position());
    if (!legal.contains(move)) {
      return Outcome.refused("You can't play that. Try " + PlainText.either(legal) + ".");
    }
    MatchTable.remove(desk.zone(), row);
    return Outcome.done(play(game, match, move));
  }

  /** Makes a legal move, and returns the position for the mover to see. */
  private String play(Game game, Match before, String move) {
    long mover = mover(game, before);
    long other = before.other(mover);
    Match match =
        new Match(
            before.game(), game.play(before.position(), move), before.first(), before.second());
    String board = game.show(match.position());
    Game.Standing standing = game.standing(match.position());
    if (standing == Game.Standing.FIRST_TO_MOVE || standing == Game.Standing.SECOND_TO_MOVE) {
      proceed(game, match);
      announce(mover, other, "I play " + move + ". " + board);
      return board;
    }
    long winner =
        standing == Game.Standing.DRAWN
            ? Key.NONE
            : standing == Game.Standing.FIRST_WON ? match.first() : match.second();
    announce(mover, other, "I play " + move + ". " + board + " " + verdict(mover, winner));
    if (desk.active(mover) == null) {
      announce(other, mover, board + " " + verdict(other, winner));
    }
    release(match);
    return board;
  }

  private static String verdict(long speaker, long winner) {
    return winner == Key.NONE ? "It's a draw." : winner == speaker ? "I win." : "You win.";
  }

  /** An NPC heard the player's move, so a player speaks only to another player. */
  private void announce(long speaker, long listener, String line) {
    if (desk.active(speaker) != null || desk.active(listener) == null) {
      desk.tell(speaker, listener, line);
    }
  }

  /** Two NPCs part at once. One stays a while for a player. */
  private void release(Match match) {
    for (long side : List.of(match.first(), match.second())) {
      Agent npc = desk.active(side);
      if (npc != null && desk.active(match.other(side)) != null) {
        desk.talks.close(npc, match.other(side));
      } else if (npc != null) {
        desk.talks.extend(npc, match.other(side), 0);
      }
    }
  }

  void abandon(long actor) {
    int row = MatchTable.rowOf(desk.zone(), actor);
    if (row >= 0) {
      release(MatchTable.remove(desk.zone(), row));
    }
  }

  void tick(Context zone) {
    if (zone.now() < dueAt) {
      return;
    }
    for (int row = MatchTable.ROWS.size(zone) - 1; row >= 0; row--) {
      if (row < MatchTable.ROWS.size(zone) && MatchTable.dueAt(zone, row) <= zone.now()) {
        Match match = MatchTable.remove(zone, row);
        try {
          takeTurn(match);
        } catch (RuntimeException fault) {
          desk.report(fault);
          release(match);
        }
      }
    }
    dueAt = Long.MAX_VALUE;
    for (int row = 0; row < MatchTable.ROWS.size(zone); row++) {
      dueAt = Math.min(dueAt, MatchTable.dueAt(zone, row));
    }
  }

  private void takeTurn(Match match) {
    Game game = find(match.game());
    if (game == null || match.first() == Key.NONE || match.second() == Key.NONE) {
      release(match);
      return;
    }
    long mover = mover(game, match);
    Agent npc = desk.active(mover);
    if (npc == null) {
      announce(match.other(mover), mover, "Let's leave the game there.");
      release(match);
      return;
    }
    String move = game.choose(match.position(), desk.mind(npc));
    if (!game.moves(match.position()).contains(move)) {
      throw new IllegalStateException(match.game() + " chose the illegal move '" + move + "'");
    }
    play(game, match, move);
  }
}
