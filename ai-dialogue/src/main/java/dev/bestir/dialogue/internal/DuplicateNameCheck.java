package dev.bestir.dialogue.internal;

import dev.bestir.dialogue.Capability;
import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.Game;
import dev.bestir.dialogue.internal.text.Tokenizer;
import dev.bestir.profile.SetupException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses capabilities, or games, whose names a player couldn't tell apart. */
final class DuplicateNameCheck {
  private DuplicateNameCheck() {}

  static void run(List<Capability> capabilities, List<Game> games) {
    requireDistinct(
        "capability",
        Stream.concat(Stream.of(DialogueHost.STOP), capabilities.stream().map(Capability::name)));
    requireDistinct("game", games.stream().flatMap(game -> game.names().stream()));
  }

  private static void requireDistinct(String kind, Stream<String> names) {
    Set<List<String>> seen = new HashSet<>();
    List<SetupException.Problem> problems =
        names
            .filter(name -> !seen.add(Tokenizer.wordTokens(name)))
            .map(name -> SetupException.Problem.of("The " + kind + " name '" + name + "' is taken"))
            .toList();
    if (!problems.isEmpty()) {
      throw new SetupException(problems);
    }
  }
}
