package dev.bestir.dialogue;

import dev.bestir.fact.Key;
import java.util.List;

/** Runs a player's own command at once: a move in their game, or one capability. */
final class PlayerCommands {
  private final CapabilityCatalog catalog;
  private final RequestFactory requests;
  private final RequestValidator validator;
  private final CapabilityRunner runner;
  private final MatchRunner matches;

  PlayerCommands(
      CapabilityCatalog catalog,
      RequestFactory requests,
      RequestValidator validator,
      CapabilityRunner runner,
      MatchRunner matches) {
    this.catalog = catalog;
    this.requests = requests;
    this.validator = validator;
    this.runner = runner;
    this.matches = matches;
  }

  Outcome run(long actor, String line) {
    if (line.length() > PlainText.LONGEST_LINE) {
      return Outcome.refused("A command is " + PlainText.LONGEST_LINE + " characters at most.");
    }
    Outcome moved = matches.move(actor, Key.NONE, line);
    if (moved != null) {
      return moved;
    }
    try {
      List<RequestStep> steps =
          new EnglishParser(catalog, requests.withoutArguments(actor, actor)).read(line).steps();
      return steps.size() == 1 && steps.get(0) instanceof RequestStep.Call call
          ? runner.run(validator.check(call, actor, actor, ""), actor, actor).outcome()
          : Outcome.refused("That isn't one command that you can give.");
    } catch (RefusalException refusal) {
      return Outcome.refused(refusal.reason());
    }
  }
}
