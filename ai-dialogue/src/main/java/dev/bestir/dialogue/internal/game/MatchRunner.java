package dev.bestir.dialogue.internal.game;

import dev.bestir.dialogue.Game;
import dev.bestir.dialogue.Outcome;
import dev.bestir.dialogue.internal.game.MatchTable.Match;
import dev.bestir.dialogue.internal.state.WorkflowTable;
import dev.bestir.dialogue.internal.support.DeferredFault;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.talk.NpcSpeech;
import dev.bestir.dialogue.internal.talk.TalkController;
import dev.bestir.dialogue.internal.text.Phrasing;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.domain.Rank;
import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs any game between any two actors. An active agent chooses its own moves, and anyone else says
 * theirs in a line. A match is removed from the {@link MatchTable} for each move and stored again
 * after it, so if the game's code throws, the match is over.
 */
public final class MatchRunner {
  private static final long NPC_MOVE_MILLIS = 1000;
  private static final long PLAYER_MOVE_MILLIS = 120_000;

  private final List<Game> games;
  private final NpcLookup npcs;
  private final TalkController talks;
  private final NpcSpeech speech;
  private final DeferredFault faults;
  private long dueAt;

  public MatchRunner(
      List<Game> games,
      NpcLookup npcs,
      TalkController talks,
      NpcSpeech speech,
      DeferredFault faults) {
    this.games = games;
    this.npcs = npcs;
    this.talks = talks;
    this.speech = speech;
    this.faults = faults;
  }

  public boolean isPlaying(long actor) {
    return MatchTable.rowOf(npcs.zone(), actor) >= 0;
  }

  /** Forgets the cached time of the next move, after a load has replaced the table. */
  public void forgetDueTime() {
    dueAt = 0;
  }

  private @Nullable Game find(String name) {
    return games.stream()
        .filter(
            game ->
                game.names().stream().map(PlainText::cleanName).anyMatch(name::equalsIgnoreCase))
        .findFirst()
        .orElse(null);
  }

  public Outcome start(String name, long first, long second) {
    Game game = find(name);
    if (game == null) {
      return Outcome.refused("There is no game called '" + PlainText.cleanName(name) + "'.");
    }
    if (first == second || first == Key.NONE || second == Key.NONE) {
      return Outcome.refused("A game takes two.");
    }
    if (isPlaying(first)
        || isPlaying(second)
        || MatchTable.ROWS.size(npcs.zone()) == MatchTable.ROWS.capacity()) {
      return Outcome.refused("Another game must end first.");
    }
    if (!isFree(first) || !isFree(second)) {
      return Outcome.refused("There's no time for a game just now.");
    }
    Match match = new Match(PlainText.cleanName(game.names().get(0)), game.start(), first, second);
    awaitNextMove(game, match);
    return Outcome.done(
        "Let's play "
            + match.game()
            + ". "
            + game.show(match.position())
            + (npcs.active(mover(game, match)) == null ? " Your move." : ""));
  }

  private boolean isFree(long actor) {
    Agent npc = npcs.agent(actor);
    if (npc == null || npc.state() == Agent.State.PLAYER_CONTROLLED) {
      return true;
    }

    return npc.state() == Agent.State.ACTIVE
        && npc.rank() != Rank.EMERGENCY
        && !WorkflowTable.has(npcs.contextOf(npc))
        && (!npc.hasOrder() || talks.isHeld(npc));
  }

  private static long mover(Game game, Match match) {
    return game.standing(match.position()) == Game.Standing.FIRST_TO_MOVE
        ? match.first()
        : match.second();
  }

  /** Stores the match, and holds its NPCs in a talk until the next move. */
  private void awaitNextMove(Game game, Match match) {
    long due =
        npcs.now()
            + (npcs.active(mover(game, match)) == null ? PLAYER_MOVE_MILLIS : NPC_MOVE_MILLIS);
    MatchTable.add(npcs.zone(), match, due);
    dueAt = Math.min(dueAt, due);
    for (long side : List.of(match.first(), match.second())) {
      Agent npc = npcs.active(side);
      if (npc != null && talks.open(npc, match.other(side))) {
        talks.extend(npc, match.other(side), PLAYER_MOVE_MILLIS);
      }
    }
  }

  /**
   * Makes the move that a line names, or returns null if it names none.
   *
   * @param opponent who the line was said to, or {@link Key#NONE} for anyone
   */
  public @Nullable Outcome move(long player, long opponent, String line) {
    int row = MatchTable.rowOf(npcs.zone(), player);
    if (row < 0) {
      return null;
    }
    Match match = MatchTable.get(npcs.zone(), row);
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
      return Outcome.refused("You can't play that. Try " + Phrasing.either(legal) + ".");
    }
    MatchTable.remove(npcs.zone(), row);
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
      awaitNextMove(game, match);
      announce(mover, other, "I play " + move + ". " + board);
      return board;
    }
    long winner =
        standing == Game.Standing.DRAWN
            ? Key.NONE
            : standing == Game.Standing.FIRST_WON ? match.first() : match.second();
    announce(mover, other, "I play " + move + ". " + board + " " + verdict(mover, winner));
    if (npcs.active(mover) == null) {
      announce(other, mover, board + " " + verdict(other, winner));
    }
    release(match);
    return board;
  }

  private static String verdict(long speaker, long winner) {
    return winner == Key.NONE ? "It's a draw." : winner == speaker ? "I win." : "You win.";
  }

  /** A player's move is announced only to another player, since an NPC has heard it already. */
  private void announce(long speaker, long listener, String line) {
    if (npcs.active(speaker) != null || npcs.active(listener) == null) {
      speech.tell(speaker, listener, line);
    }
  }

  /** Ends the talk at once between two NPCs. An NPC that played a player lingers as usual. */
  private void release(Match match) {
    for (long side : List.of(match.first(), match.second())) {
      Agent npc = npcs.active(side);
      if (npc != null && npcs.active(match.other(side)) != null) {
        talks.close(npc, match.other(side));
      } else if (npc != null) {
        talks.extend(npc, match.other(side), 0);
      }
    }
  }

  public void abandon(long actor) {
    int row = MatchTable.rowOf(npcs.zone(), actor);
    if (row >= 0) {
      release(MatchTable.remove(npcs.zone(), row));
    }
  }

  public void tick(Context zone) {
    if (zone.now() < dueAt) {
      return;
    }
    for (int row = MatchTable.ROWS.size(zone) - 1; row >= 0; row--) {
      if (row < MatchTable.ROWS.size(zone) && MatchTable.dueAt(zone, row) <= zone.now()) {
        Match match = MatchTable.remove(zone, row);
        try {
          takeTurn(match);
        } catch (RuntimeException fault) {
          faults.keepIfFirst(fault);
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
    Agent npc = npcs.active(mover);
    if (npc == null) {
      announce(match.other(mover), mover, "Let's leave the game there.");
      release(match);
      return;
    }
    String move = game.choose(match.position(), npcs.contextOf(npc));
    if (!game.moves(match.position()).contains(move)) {
      throw new IllegalStateException(match.game() + " chose the illegal move '" + move + "'");
    }
    play(game, match, move);
  }
}
