package dev.bestir.dialogue.internal.game;

import dev.bestir.dialogue.Game;
import dev.bestir.dialogue.internal.text.NumberWords;
import dev.bestir.dialogue.internal.text.Tokenizer;
import dev.bestir.domain.Trait;
import dev.bestir.tree.Context;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The built-in game. A position is nine characters, one for each square: X, O, or the number of a
 * free square.
 */
public final class NoughtsAndCrosses implements Game {
  private static final int[][] LINES = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
  };
  private static final Set<String> PADDING =
      Tokenizer.setOf(
          "i ill take play put go pick choose move my x o it on in at the square corner number please");
  private static final Set<String> SIDES =
      Tokenizer.setOf("top bottom left right middle centre center");

  @Override
  public List<String> names() {
    return List.of("noughts and crosses", "tic-tac-toe");
  }

  @Override
  public String start() {
    return "123456789";
  }

  @Override
  public Standing standing(String position) {
    if (hasLine(position, 'X')) {
      return Standing.FIRST_WON;
    }
    if (hasLine(position, 'O')) {
      return Standing.SECOND_WON;
    }
    if (moves(position).isEmpty()) {
      return Standing.DRAWN;
    }
    return mark(position) == 'X' ? Standing.FIRST_TO_MOVE : Standing.SECOND_TO_MOVE;
  }

  @Override
  public List<String> moves(String position) {
    return position.chars().filter(Character::isDigit).mapToObj(Character::toString).toList();
  }

  @Override
  public String play(String position, String move) {
    return position.replace(move.charAt(0), mark(position));
  }

  @Override
  public String show(String position) {
    return position.replaceAll("(.)(.)(.)", "[$1 $2 $3] ").strip();
  }

  @Override
  public @Nullable String read(String line) {
    List<String> tokens =
        Tokenizer.wordTokens(line).stream().filter(word -> !PADDING.contains(word)).toList();
    String number = tokens.size() == 1 ? NumberWords.digitsOf(tokens.get(0)) : null;
    if (number != null || tokens.isEmpty() || !SIDES.containsAll(tokens)) {
      return number;
    }
    int row = tokens.contains("top") ? 0 : tokens.contains("bottom") ? 2 : 1;
    int column = tokens.contains("left") ? 0 : tokens.contains("right") ? 2 : 1;
    return Integer.toString(3 * row + column + 1);
  }

  /**
   * Takes a win if there is one. A more cautious NPC is more likely to block, and none looks ahead
   * for forks.
   */
  @Override
  public String choose(String position, Context npc) {
    char own = mark(position);
    boolean alert = npc.random() < 0.5 + Trait.CAUTION.of(npc) / 2;
    return completing(position, own)
        .or(() -> alert ? completing(position, own == 'X' ? 'O' : 'X') : Optional.empty())
        .orElseGet(() -> Game.super.choose(position, npc));
  }

  private Optional<String> completing(String position, char mark) {
    return moves(position).stream()
        .filter(move -> hasLine(position.replace(move.charAt(0), mark), mark))
        .findFirst();
  }

  private char mark(String position) {
    return moves(position).size() % 2 == 1 ? 'X' : 'O';
  }

  private static boolean hasLine(String position, char mark) {
    return Stream.of(LINES)
        .anyMatch(line -> IntStream.of(line).allMatch(square -> position.charAt(square) == mark));
  }
}
