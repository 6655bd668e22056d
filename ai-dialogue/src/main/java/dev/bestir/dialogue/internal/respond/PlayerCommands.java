package dev.bestir.dialogue.internal.respond;

import dev.bestir.dialogue.Outcome;
import dev.bestir.dialogue.internal.capability.CapabilityCatalog;
import dev.bestir.dialogue.internal.capability.CapabilityRunner;
import dev.bestir.dialogue.internal.capability.RequestFactory;
import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.capability.RequestValidator;
import dev.bestir.dialogue.internal.game.MatchRunner;
import dev.bestir.dialogue.internal.parse.EnglishParser;
import dev.bestir.dialogue.internal.parse.ParsedLine;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.fact.Key;
import java.util.List;

/** Runs a player's own command at once: a move in their game, or one capability. */
public final class PlayerCommands {
  private final CapabilityCatalog catalog;
  private final RequestFactory requests;
  private final RequestValidator validator;
  private final CapabilityRunner runner;
  private final MatchRunner matches;

  public PlayerCommands(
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

  public Outcome run(long actor, String line) {
    if (line.length() > PlainText.LONGEST_LINE) {
      return Outcome.refused("A command is " + PlainText.LONGEST_LINE + " characters at most.");
    }
    Outcome moved = matches.move(actor, Key.NONE, line);
    if (moved != null) {
      return moved;
    }
    try {
      ParsedLine parsed =
          new EnglishParser(catalog, requests.withoutArguments(actor, actor)).read(line);
      if (!parsed.toConfirm().isEmpty()) {
        return Outcome.refused("That command is unclear. Say only what is to be done now.");
      }
      List<RequestStep> steps = parsed.intent().steps();
      return steps.size() == 1 && steps.get(0) instanceof RequestStep.Call call
          ? runner.run(validator.check(call, actor, actor, ""), actor, actor).outcome()
          : Outcome.refused("That isn't one command that you can give.");
    } catch (RefusalException refusal) {
      return Outcome.refused(refusal.reason());
    }
  }
}
